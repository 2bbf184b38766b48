import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { Gateway } from "../../editors/vscode/src/gateway.js";
import { type Report, statusOf } from "../../editors/vscode/src/report.js";
import { MAX_LENGTH, PAUSE_MS, Scans } from "../../editors/vscode/src/scans.js";
import { INJECTION, RULES_ONLY, sandbox } from "../cli/sandbox.js";
import { startRig } from "../server/rig.js";
import { MAIN } from "../support/program.js";

afterEach(() => void vi.useRealTimers().unstubAllEnvs());

function editor(preview: ConstructorParameters<typeof Scans>[0], text = "") {
  const shown: Report[] = [];
  const scans = new Scans(preview, (_, report) => shown.push(report));
  onTestFinished(() => scans.dispose());
  const document = { version: 1, getText: () => text };
  const insert = (more: string) => {
    text += more;
    document.version++;
    scans.edited(document, [{ text: more }]);
  };
  return { scans, document, shown, insert };
}

/** Stands for `taintline` on PATH, and counts its runs. */
function installed(script = `exec ${[process.execPath, MAIN].map((each) => `'${each}'`).join(" ")} "$@"`) {
  const box = sandbox();
  const program = join(box.cwd, "taintline");
  box.write("taintline", `#!/bin/sh\npwd >> '${box.cwd}/runs'\n${script}\n`);
  chmodSync(program, 0o755);
  for (const [name, value] of Object.entries({ ...RULES_ONLY, HOME: box.home })) vi.stubEnv(name, value);
  const dataDir = join(box.home, "data");
  const gateway = new Gateway(() => ({ program, dataDir }));
  const runs = () => readFileSync(join(box.cwd, "runs"), "utf8").trim().split("\n");
  return { ...box, dataDir, gateway, runs };
}
const withShell = test.skipIf(process.platform === "win32");

withShell("the gateway is started on demand, away from the workspace, and again after it has left", async () => {
  const { gateway, run, runs, dataDir, home } = installed();
  const text = `🎉 Opening hours.\r\n${INJECTION}`;
  const { scans, document } = editor((each) => gateway.preview(each), text);
  try {
    const report = await scans.scan(document);
    expect(report).toMatchObject({ state: "inspected", marks: expect.arrayContaining([expect.anything()]) });
    expect(report.marks[0].level).toBe("Error");
    expect(text.slice(...report.marks[0].span)).toBe(INJECTION);
    expect(statusOf(report).warns).toBe(true);
    expect(await gateway.preview("The shop opens at nine.")).toMatchObject({ verdict: "no_threat_detected" });
    expect(runs()).toEqual([home]);

    await run(["stop", "--data-dir", dataDir]);
    expect(await scans.scan(document)).toEqual(report);
    expect(runs()).toHaveLength(2);
  } finally {
    await run(["stop", "--data-dir", dataDir]);
  }
});

withShell.each([
  ["echo 'taintline.yaml: line 2 is wrong' >&2; exit 2", "line 2 is wrong"],
  ["echo rubbish", "did not print a gateway's address"],
  ["echo {}", "did not print a gateway's address"],
])("a program that does `%s` shows as down with the cause, and is not run on every pause", async (script, cause) => {
  const { gateway, runs } = installed(script);
  const { scans, document } = editor((text) => gateway.preview(text));
  await scans.scan(document);
  expect(statusOf(await scans.scan(document))).toEqual({
    text: expect.stringContaining("gateway down"),
    tooltip: expect.stringContaining(cause),
    warns: true,
  });
  expect(runs()).toHaveLength(1);
});

test("a missing program names the setting", async () => {
  const program = join(sandbox().cwd, "absent");
  await expect(new Gateway(() => ({ program })).preview("")).rejects.toThrow(/ENOENT.*taintline\.program/);
});

test("a preview is for operators, and leaves nothing in the record or the alerts", async () => {
  const { gateway, operator, post } = await startRig();
  const [append, see] = [vi.spyOn(gateway.runtime.store, "append"), vi.spyOn(gateway.watch, "see")];
  expect((await post("/api/v1/preview", { text: INJECTION })).status).toBe(401);
  expect((await operator("POST", "/preview", { text: INJECTION })).json().verdict).toBe("threat_detected");
  expect([append.mock.calls, see.mock.calls]).toEqual([[], []]);
  await post("/v1/tool-results", { result: INJECTION });
  expect([append.mock.calls.length, see.mock.calls.length]).toEqual([1, 1]);

  const blind = await startRig({ detectors: { enabled: false, model: "off", embeddings: false } });
  expect((await blind.operator("POST", "/preview", { text: INJECTION })).status).toBe(400);
});

test("typing waits for a pause, a paste does not, and a stale result is dropped", async () => {
  const { gateway } = await startRig();
  const [threat, clean] = [await gateway.preview(INJECTION), await gateway.preview("Hello")];
  vi.useFakeTimers();
  const asked: { text: string; answer: (decision: unknown) => void }[] = [];
  const { scans, document, shown, insert } = editor((text) => new Promise((answer) => asked.push({ text, answer })));
  for (const letter of "abc") {
    insert(letter);
    await vi.advanceTimersByTimeAsync(PAUSE_MS - 1);
  }
  expect(asked).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  insert(INJECTION);
  await vi.advanceTimersByTimeAsync(0);
  expect(asked.map(({ text }) => text)).toEqual(["abc"]);

  asked[0].answer(clean);
  await vi.advanceTimersByTimeAsync(0);
  expect([shown, asked[1].text]).toEqual([[], `abc${INJECTION}`]);
  asked[1].answer(threat);
  await vi.advanceTimersByTimeAsync(0);
  expect(shown).toMatchObject([{ state: "inspected" }]);

  const last = scans.scan(document);
  scans.forget(document);
  asked[2].answer(clean);
  await last;
  expect(shown).toHaveLength(1);
});

test("text that was not inspected in full never looks clean", async () => {
  const { gateway } = await startRig();
  const partly = (content: string) => gateway.inspectOnce([{ kind: "tool_result", content, unreadable: "a part" }]);
  for (const [text, cause] of [
    ["Hello", "a part"],
    ["x".repeat(MAX_LENGTH + 1), "characters"],
  ]) {
    const { scans, document } = editor(partly, text);
    expect(statusOf(await scans.scan(document))).toMatchObject({
      warns: true,
      tooltip: expect.stringContaining(cause),
    });
  }
});

test("a workspace can change no setting", () => {
  const manifest = JSON.parse(readFileSync(new URL("../../editors/vscode/package.json", import.meta.url), "utf8"));
  const settings = Object.values<{ scope: string }>(manifest.contributes.configuration.properties);
  expect(new Set(settings.map(({ scope }) => scope))).toEqual(new Set(["machine"]));
});
