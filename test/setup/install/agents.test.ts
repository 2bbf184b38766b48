import { join } from "node:path";
import { expect, test } from "vitest";
import { type Client, placesOf } from "../../../src/setup/clients.js";
import { maskedDiff } from "../../../src/setup/install/diff.js";
import { edit } from "../../../src/setup/install/editors.js";
import { TomlDocument } from "../../../src/setup/install/toml/document.js";
import { planCodex } from "../../../src/setup/run/codex.js";
import { sandbox } from "../../cli/sandbox.js";

const wish = { launch: { program: ["/node", "/taintline/dist/cli/main.js"] } } as const;
const moved = { launch: { program: ["/new/node", "/new/taintline/dist/cli/main.js"] } } as const;
const machine = { platform: "linux", home: "/home/ann", project: "/srv/shop", env: {} } as const;
const placeOf = (client: Client, at = 0) => placesOf(client, "user", machine)[at];

const TOML = `# mine
model = "m"

[mcp_servers.files] # local
command = "npx"
args = [
  "-y", # quietly
  "files",
]
env = { PLAIN = "do-not-print" }

[[hooks.PreToolUse]]
hooks = [{ type = "command", command = "lint" }]
`;

test.each<[Client, number, string]>([
  ["codex", 0, TOML],
  ["codex", 0, `\uFEFF${TOML.replaceAll("\n", "\r\n")}`],
  ["codex", 0, 'mcp_servers.a = { command = "a", args = [] }\n'],
  ["gemini", 0, '{\n  // mine\n  "mcpServers": { "a": { "command": "a", "args": ["b"] } }\n}\n'],
  ["opencode", 0, '{ "mcp": { "a": { "type": "local", "command": ["a", /* why */ "b"] } } }'],
  ["opencode", 2, ""],
  ["cursor", 1, '{\n  "version": 1,\n  "hooks": {\n    "preToolUse": [{ "command": "lint" }]\n  }\n}\n'],
])("%s's file %i is covered once, follows a move, and gets its text back", (client, at, before) => {
  const place = placeOf(client, at);
  const { text, items } = edit(before, place, wish);
  const states = (edited: { items: readonly { state: string }[] }) => [
    ...new Set(edited.items.map(({ state }) => state)),
  ];
  expect(states({ items })).toEqual(["uncovered"]);
  expect([edit(text, place, wish).text, states(edit(text, place, wish))]).toEqual([text, ["covered"]]);
  expect([edit(text, place, moved).text, states(edit(text, place, moved))]).toEqual([
    edit(before, place, moved).text,
    ["moved"],
  ]);
  expect(edit(text, place).text).toBe(before);
});

test("Codex's hooks are trusted where they stand, and the diff shows no secret", () => {
  const { text } = edit(TOML, placeOf("codex"), wish);
  const trust = new TomlDocument(text).get(
    "hooks",
    "state",
    "/home/ann/.codex/config.toml:pre_tool_use:1:0",
    "trusted_hash",
  );
  expect(trust).toMatch(/^sha256:\w{64}$/);
  expect(edit(text.replace(String(trust), "stale"), placeOf("codex"), wish).items.at(-1)?.state).toBe("uncovered");
  expect(maskedDiff("", text, "toml").join("\n")).not.toContain("do-not-print");
  expect(() => edit("a = \n", placeOf("codex"), wish)).toThrow(/line \d, column \d+: not valid TOML/);
});

test("run keeps the upstream that Codex's settings or command line name", () => {
  const { cwd, write } = sandbox();
  const plan = (...args: string[]) => planCodex(args, {}, { ...machine, env: { CODEX_HOME: join(cwd, "c") } });
  expect(plan()?.base).toMatchObject({ run: {}, signedIn: { upstream: "https://chatgpt.com/backend-api/codex" } });
  write("c/config.toml", 'model_provider = "own"\n[model_providers.own]\nbase_url = "https://llm.example/v1"\n');
  expect(plan()?.base.run.upstream).toBe("https://llm.example/v1");
  const given = plan("exec", "-c", "model_providers.own.base_url=https://other.example/v1", "Hello");
  expect([given?.base.run.upstream, given?.argumentsFor("URL")]).toEqual([
    "https://other.example/v1",
    ["-c", "model_providers.own.base_url=URL", "exec", "Hello"],
  ]);
  expect(plan("--oss")).toBeUndefined();
});
