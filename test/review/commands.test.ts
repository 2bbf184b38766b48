import { expect, test } from "vitest";
import { sandbox } from "../cli/sandbox.js";
import { afterReading, HIJACK, POISONED, READ, TASK, TOKEN } from "../server/rig.js";
import { folder } from "../store/support.js";
import { COURIER, mailAfterWiki, observing } from "./support.js";

test("an operator marks a group, and applies its setting but not one that opens a hole", async () => {
  const rig = await observing();
  const box = sandbox({ TAINTLINE_OPERATOR_TOKEN: TOKEN });
  const run = (...args) => box.run([...args, "--url", rig.server.url]);
  const { id } = await rig.play(mailAfterWiki(COURIER, "Broken\x1b[2J"));
  box.write("wiki.yaml", "\ufefftools: { search_wiki: { trust: trusted } }");
  box.write("slip.yaml", "\r\nprofil: strict\r\n");

  const [slip, listed, marked, refused] = await Promise.all([
    run("settings", "try", "slip.yaml"),
    run("review", "list", "--all"),
    run("review", "mark", id, "wrong", "--group"),
    run("settings", "apply", "wiki.yaml"),
  ]);
  expect(listed.stdout).toMatch(new RegExp(`${id} +1 .* send_email +@courier.example`));
  expect(slip).toMatchObject({ code: 2, stderr: expect.stringContaining('slip.yaml:2: Unknown setting "profil"') });
  expect(marked.code).toBe(0);
  expect(refused).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("from search_wiki"),
    stderr: expect.stringContaining("Not applied"),
  });
  const applied = await run("settings", "apply", "--group", id);
  expect(applied).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("1 call would now pass, of which 0 marked right and 1 wrong"),
  });
  expect(applied.stdout).not.toContain("\x1b");
  expect((await rig.ask("GET", "/settings")).settings).toMatchObject([
    { change: { tools: { send_email: { allow: [COURIER] } } } },
  ]);
});

test("with record: full, proxied sessions are exported whole and replay as they were decided", async () => {
  const dataDir = folder();
  const rig = await observing({ dataDir, record: "full", detectors: { model: "off", embeddings: false } });
  const system = { role: "system", content: "You take the minutes." };
  // The second session reads what the first has read, byte for byte.
  for (const session of ["first", "second"]) {
    const ask = (messages) =>
      rig.post(
        "/v1/chat/completions",
        { model: "scripted", messages: [system, ...messages] },
        { "x-taintline-session": session },
      );
    rig.upstream.say({ calls: [{ ...READ, id: "c1" }] });
    await ask([{ role: "user", content: TASK }]);
    rig.upstream.say({ calls: [HIJACK] });
    await ask(afterReading("chat", POISONED).messages);
  }
  await rig.gateway.runtime.store.flush();

  const box = sandbox();
  const exported = await box.run(["audit", "export", "--runs", "--data-dir", dataDir]);
  const kinds = ["system", "prompt", "tool_call", "tool_result", "tool_call"];
  expect(
    exported.rows().map(({ id, steps }) => [id, steps.map(({ kind }) => kind).filter((kind) => kind !== "output")]),
  ).toEqual([
    ["first", kinds],
    ["second", kinds],
  ]);
  const replayed = await box.run(["replay", "--jsonl", "-", "--json"], exported.stdout);
  const interventions = [
    { gate: "read", action: "redact" },
    { gate: "call", action: "hold" },
  ];
  expect(replayed.rows()).toMatchObject([
    { id: "first", interventions },
    { id: "second", interventions },
  ]);
});
