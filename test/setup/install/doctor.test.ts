import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Machine } from "../../../src/setup/clients.js";
import { checkClients } from "../../../src/setup/doctor/clients.js";
import { checkGateway } from "../../../src/setup/doctor/gateway.js";
import { addHooks } from "../../../src/setup/install/hooks/json.js";
import { findPlaces } from "../../../src/setup/install/plan.js";
import { RULES_ONLY, sandbox } from "../../cli/sandbox.js";

const launch = { program: ["/node", "/t/dist/cli/main.js"] } as const;

function setUp(env: Record<string, string> = RULES_ONLY) {
  const { cwd, write } = sandbox();
  const machine: Machine = { platform: "linux", home: cwd, project: join(cwd, "project"), env };
  const dataDir = join(cwd, "data");
  const bySubject = <T extends { subject: string }>(checks: T[]) =>
    Object.fromEntries(checks.map((check) => [check.subject, check]));
  return {
    write,
    dataDir,
    clients: () => bySubject(checkClients(findPlaces([], ["user", "project"], machine), launch, dataDir, machine)),
    gateway: async () => bySubject(await checkGateway(launch, dataDir, machine)),
  };
}

test("a moved installation, another data folder and a broken entry are each told apart", () => {
  const { write, clients, dataDir } = setUp();
  const wrapper = (main: string, folder: string) => ({
    command: "/node",
    args: [main, "mcp", "--data-dir", folder, "--name", "n", "--", "a"],
  });
  const mcpServers = {
    good: wrapper(launch.program[1], dataDir),
    old: wrapper("/gone/dist/cli/main.js", dataDir),
    apart: wrapper(launch.program[1], "/elsewhere"),
    bad: { command: 5 },
  };
  write(".cursor/mcp.json", JSON.stringify({ mcpServers }));
  expect(clients()).toMatchObject({
    good: { status: "ok" },
    old: { status: "gap", fix: "taintline install cursor" },
    apart: { status: "note", detail: "wrapped, with the data folder /elsewhere" },
    bad: { status: "broken", detail: expect.stringContaining('"command" must be a string') },
  });
});

test("a server's name stays one word in the fix", () => {
  const { write, clients } = setUp();
  const name = "it's $(echo hello); `echo there`";
  write(".cursor/mcp.json", JSON.stringify({ mcpServers: { [name]: { url: "https://mcp.example" } } }));
  const script = `taintline() { printf '%s|' "$@"; }; ${clients()[name]?.fix}`;
  expect(execFileSync("sh", ["-c", script], { encoding: "utf8" })).toBe(`install|cursor|--public|${name}|`);
});

test("hooks count in either scope, unless they are switched off", () => {
  const { write, clients, dataDir } = setUp();
  write(".claude.json", "{}");
  write("project/.claude/settings.local.json", addHooks("", { ...launch, dataDir }).text);
  expect(clients()["hooks (project)"]?.status).toBe("ok");
  expect(clients().hooks).toBeUndefined();
  write("project/.claude/settings.json", '{"disableAllHooks": true}');
  expect(clients()["hooks (project)"]).toMatchObject({
    status: "gap",
    detail: expect.stringContaining("disableAllHooks"),
  });
});

test("base URLs, the data folder and the settings are checked", async () => {
  const { dataDir, gateway } = setUp({
    ...RULES_ONLY,
    ANTHROPIC_BASE_URL: "http://localhost:9",
    OPENAI_BASE_URL: "https://me:hidden@llm.example/v1",
  });
  mkdirSync(dataDir);
  chmodSync(dataDir, 0o777);
  writeFileSync(join(dataDir, "taintline.yaml"), "profile: observe\n");
  expect(await gateway()).toMatchObject({
    ANTHROPIC_BASE_URL: { status: "gap", fix: "taintline serve --port 9" },
    OPENAI_BASE_URL: { status: "note", detail: expect.stringContaining("at https://llm.example,") },
    process: { status: "note" },
    "data folder": { status: "gap", fix: `chmod 700 ${dataDir}` },
    settings: { status: "gap", detail: expect.stringContaining("nothing is stopped") },
  });
  writeFileSync(join(dataDir, "taintline.yaml"), "profil: strict\n");
  expect((await gateway()).settings).toMatchObject({ status: "broken", detail: expect.stringContaining("profil") });
});

test("the bundled model is really loaded", async () => {
  expect((await setUp({}).gateway()).model).toMatchObject({ status: "ok", detail: "the bundled model loads" });
});
