import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { announce, announcementsIn, isRunning } from "../../../src/setup/shared/announcement.js";
import { findGateway, localGateway } from "../../../src/setup/shared/find.js";
import { RULES_ONLY, sandbox } from "../../cli/sandbox.js";
import { json, startUpstream } from "../../support/upstream.js";
import { scratch, startShared } from "./support.js";

const PATIENCE = { timeout: 60_000, interval: 50 };
const call = (command: string) =>
  JSON.stringify({ hook_event_name: "PreToolUse", session_id: "s", tool_name: "Bash", tool_input: { command } });

test("racing hooks start one gateway, which ignores the project's settings and is found and stopped", async () => {
  const { run, write, home } = sandbox();
  const dataDir = join(home, ".taintline");
  write("taintline.yaml", "profile: observe\n");
  write(".env", "TAINTLINE_PROFILE=observe\nTAINTLINE_DATA_DIR=elsewhere\n");
  mkdirSync(join(dataDir, "gateways"), { recursive: true });
  writeFileSync(join(dataDir, "gateways", "torn.json"), '{"url":');
  writeFileSync(join(dataDir, "gateway.lock"), "4194000");

  const folders = ["Documents", "Pictures", "Desktop"];
  const answers = await Promise.all(folders.map((folder) => run(["hook"], call(`rm -rf ~/${folder}`))));
  for (const { code, rows } of answers)
    expect([code, rows()[0].hookSpecificOutput.permissionDecisionReason]).toEqual([0, expect.stringMatching(/tl_/)]);
  expect(readFileSync(join(dataDir, "gateway.log"), "utf8").match(/listening/g)).toHaveLength(1);
  const [{ pid, url } = { pid: 0, url: "" }] = announcementsIn(dataDir);

  expect((await run(["stop"])).stdout).toBe(`Stopped the gateway at ${url}\n`);
  expect([isRunning(pid), announcementsIn(dataDir)]).toEqual([false, []]);
  // The commands that a notice names must work after the gateway has left.
  expect((await run(["holds", "list", "--json", "--data-dir", dataDir])).rows()).toHaveLength(3);

  process.kill(announcementsIn(dataDir)[0]?.pid ?? Number.NaN, "SIGKILL");
  await run(["hook"], JSON.stringify({ hook_event_name: "SessionEnd", session_id: "s" }));
  expect(await (await findGateway({ dataDir }))?.request("GET", "holds?state=pending")).toEqual({ holds: [] });
});

test("a gateway that died is started again, and one whose folder is deleted leaves", async () => {
  for (const [name, value] of Object.entries(RULES_ONLY)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  const dataDir = scratch();
  const onRestart = vi.fn();
  const guard = await localGateway({ dataDir, onRestart });
  const first = await guard.address();
  process.kill(first.pid, "SIGKILL");
  expect((await guard.inspect({ session: "s", kind: "prompt", content: "Hello" })).action).toBe("allow");
  const { pid } = await guard.address();
  expect([pid === first.pid, onRestart.mock.calls.length, announcementsIn(dataDir).length]).toEqual([false, 1, 1]);

  rmSync(dataDir, { recursive: true });
  await vi.waitUntil(() => !isRunning(pid), PATIENCE);
  expect(existsSync(dataDir)).toBe(false);
});

test("a hook answers the same by the socket and by the port, which it takes when the socket is gone", async () => {
  const { dataDir } = await startShared();
  const { run } = sandbox();
  const ask = async (command) => (await run(["hook", "--data-dir", dataDir], call(command))).rows()[0];
  const answers = async () => [await ask("ls"), (await ask("rm -rf ~")).hookSpecificOutput.permissionDecision];
  const [{ file, ...found }] = announcementsIn(dataDir);

  writeFileSync(file, JSON.stringify({ ...found, url: "http://no.port.invalid" }));
  expect(await answers()).toEqual([{}, "deny"]);
  writeFileSync(file, JSON.stringify(found));
  rmSync(found.socket);
  expect(await answers()).toEqual([{}, "deny"]);
});

test("a start that fails says why, and the hook then asks about the call", async () => {
  const { run, cwd, write } = sandbox();
  write("data/taintline.yaml", "profile: strictest\n");
  const { code, rows } = await run(["hook", "--data-dir", "data"], call("ls"));
  const { permissionDecision, permissionDecisionReason } = rows()[0].hookSpecificOutput;
  expect([code, permissionDecision]).toEqual([0, "ask"]);
  expect(permissionDecisionReason).toMatch(/could not be started: taintline\.yaml.*profile/);
  expect(permissionDecisionReason).toContain(join(cwd, "data", "gateway.log"));
  const { stderr } = await run(["run", "--data-dir", "data", "--", "node", "-v"]);
  expect(stderr).toMatch(/^taintline: .*could not be started.*\n$/);
  expect(await run(["hook"], "rubbish")).toMatchObject({ code: 2, stderr: expect.stringContaining("hook event") });
});

test("another program on the recorded port gets no token, even if it asks a real gateway for the proof", async () => {
  const { dataDir, local, server, stranger } = await startShared();
  const other = await startUpstream();
  onTestFinished(() => other.close());
  local.withdraw();
  announce(dataDir, { url: other.url, token: local.token, onDemand: true });
  other.say(async (response, seen) =>
    (json(await stranger.request<object>("POST", seen.url, JSON.parse(seen.text))) as CallableFunction)(response),
  );
  expect(await findGateway({ dataDir })).toBeUndefined();
  expect(other.received).toHaveLength(1);
  expect(JSON.stringify([other.received[0]?.headers, other.lastText()])).not.toContain(local.token);
  local.announce(server);
  expect((await findGateway({ dataDir }))?.url).toBe(server.url);
});

test("a gateway started on demand stays while anything is attached, then leaves", async () => {
  const { dataDir, local } = await startShared({}, { idleMs: 400 });
  const guard = await localGateway({ dataDir });
  expect(await Promise.race([local.leaving, sleep(1200, "still there")])).toBe("still there");
  guard.detach();
  expect(await local.leaving).toMatch(/Nothing has used/);
});

test("the user's own serve takes over, and a second one changes nothing", async () => {
  const { dataDir, local } = await startShared({}, { idleMs: 600_000 });
  const guard = await localGateway({ dataDir });
  onTestFinished(guard.detach);
  const first = await startShared({}, { dataDir });
  await sleep(5);
  await startShared({}, { dataDir });
  expect(await local.leaving).toMatch(/taken over/);
  expect((await guard.address()).url).toBe(first.server.url);
});
