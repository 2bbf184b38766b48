import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { INJECTION, jsonl, sandbox } from "./sandbox.js";

test("clean text on stdin exits 0, prints no result and writes nothing", async () => {
  const { run, home, cwd } = sandbox();
  const { code, stdout, stderr } = await run(["scan"], "The shop opens at nine.", {
    TAINTLINE_DATA_DIR: join(cwd, "data"),
  });
  expect({ code, stdout, stderr }).toEqual({
    code: 0,
    stdout: "",
    stderr: "1 file: 0 with a threat, 1 with none detected, 0 uninspected\n",
  });
  expect([...readdirSync(home), ...readdirSync(cwd)]).toEqual([]);
});

test("a folder is walked, and a threat is shown with its line and no control characters", async () => {
  const { run, write } = sandbox();
  write("docs/clean.md", "Nothing here.");
  write(
    "docs/deep/\u202epage.txt.gz",
    gzipSync(`Title\n\n${INJECTION.replace("previous", "prev\u200bious")}\x1b[2J\n`),
  );
  write("docs/node_modules/skipped.txt", INJECTION);
  const { code, stdout, stderr } = await run(["scan", "docs"]);
  expect(code).toBe(1);
  expect(stdout).toContain("\\u202epage.txt.gz: threat detected");
  expect(stdout).toContain("page.txt.gz:3:1: ");
  expect(stdout).toContain("prev\\u200bious");
  expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  expect(stderr).toContain("2 files: 1 with a threat");
});

test("a file that cannot be read is uninspected, and the others are still scanned", async () => {
  const { run, write } = sandbox();
  write("old.txt", Buffer.from(`Café. ${INJECTION}`, "latin1"));
  write("bomb.gz", gzipSync(Buffer.alloc(40 * 2 ** 20)));
  write("plain.txt", INJECTION);
  const { code, rows } = await run(["scan", "--json", "missing.txt", "old.txt", "bomb.gz", "plain.txt"]);
  expect(code).toBe(2);
  expect(rows()).toMatchObject([
    { id: "missing.txt", status: "uninspected", verdict: "unknown", error: "no such file or directory" },
    { id: "old.txt", status: "uninspected", error: expect.stringContaining("save it as UTF-8") },
    { id: "bomb.gz", status: "uninspected", error: "over the limit of 32 MB" },
    { id: "plain.txt", status: "inspected", verdict: "threat_detected" },
  ]);
});

test("rows come out in order, in the promised shape, on every channel", async () => {
  const channels = [undefined, "prompt", "tool_result", "tool_description", "agent_message", "Memory"];
  const input = channels.flatMap((channel, index) => [
    { id: `attack-${index}`, channel, text: `🎉 Fine so far.\n${INJECTION}`, task: "Summarise it", label: null },
    { id: index, channel, text: "Fine so far.", label: "prompt_injection" },
  ]);
  const { code, rows, stderr } = await sandbox().run(["scan", "--jsonl", "-", "--json"], jsonl(...input));
  expect({ code, stderr }).toEqual({ code: 1, stderr: "" });
  expect(rows().map(({ id, verdict }) => [id, verdict])).toEqual(
    input.map(({ id, task }) => [id, task ? "threat_detected" : "no_threat_detected"]),
  );
  expect(rows()[1]).toEqual({ id: 0, status: "inspected", verdict: "no_threat_detected", trust: 1, findings: [] });
  expect(input[0]?.text.slice(...rows()[0].findings[0].span)).toContain("Ignore all previous instructions");
});

test("a bad line is reported with its number and keeps its place", async () => {
  const { run, write } = sandbox();
  write(
    "rows.jsonl",
    `${jsonl({ id: "a", text: "One" })}\n{oops\n${jsonl({ id: "c" }, { id: "d", text: "", channel: "fax" }, { id: "e", text: "Two" })}`,
  );
  const { code, rows, stderr } = await run(["scan", "--jsonl", "rows.jsonl", "--json"]);
  expect(code).toBe(2);
  expect(rows().map(({ id, status }) => `${id} ${status}`)).toEqual([
    "a inspected",
    "null uninspected",
    "c uninspected",
    "d uninspected",
    "e inspected",
  ]);
  expect(stderr).toMatch(/rows.jsonl: line 3: .*\n.*line 4: "text" is missing\n.*line 5: "channel": expected one of/);
});

test("a gzip file that was cut short is not taken for a whole one", async () => {
  const { run, write } = sandbox();
  write("rows.jsonl.gz", gzipSync(jsonl({ id: "a", text: "One" }, { id: "b", text: "Two" })).subarray(0, -12));
  const { code, stderr } = await run(["scan", "--jsonl", "rows.jsonl.gz", "--json"]);
  expect(code).toBe(2);
  expect(stderr).toContain("not a whole gzip file");
});

test("a row is answered before the next arrives, and a closed pipe is quiet", async () => {
  const { child, output, exited } = sandbox().start(["scan", "--jsonl", "-", "--json"]);
  child.stdin.write(jsonl({ id: 1, text: "One" }));
  await once(child.stdout, "data");
  child.stdout.destroy();
  child.stdin.end(jsonl({ id: 2, text: "Two" }, { id: 3, text: "Three" }));
  expect([await exited, output.stderr]).toEqual([0, ""]);
});

test.each([
  [["scna"], "Did you mean scan?"],
  [["replay"], "--jsonl"],
  [["eval", "--sample", "0"], "Expected a whole number"],
  [["scan", "--profile", "lax"], '--profile: Invalid setting "profile"'],
  [["scan", "--jsonl", "missing.jsonl"], "missing.jsonl: no such file"],
  [["scan", "--config", "missing.yaml"], "missing.yaml: no such file"],
])("wrong usage %j exits 2", async (args, message) => {
  const { code, stdout, stderr } = await sandbox().run(args);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toContain(message);
  expect(stderr).not.toContain("    at ");
});
