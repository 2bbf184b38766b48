import fc from "fast-check";
import { parse } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { maskedDiff } from "../../../src/setup/install/diff.js";
import { addHooks, removeHooks } from "../../../src/setup/install/hooks/json.js";
import type { Launch } from "../../../src/setup/install/launch.js";
import { unwrapServers, wrapServers } from "../../../src/setup/install/server-plan.js";

const MAIN = "/opt/taintline/dist/cli/main.js";
const launch: Launch = { program: ["/opt/node", MAIN] };
const moved: Launch = { program: ["C:\\Program Files\\node.exe", "C:\\new place\\dist\\cli\\main.js"] };
const wrapped = (text: string, how = launch) => wrapServers(text, { launch: how }).text;
const file = (entry: unknown) => JSON.stringify({ mcpServers: { s: entry } }, undefined, 2);
const parsed = (text: string) => {
  const errors: [] = [];
  const value = parse(text.replace(/^\uFEFF/, ""), errors, { allowTrailingComma: true });
  expect(errors).toEqual([]);
  return JSON.parse(JSON.stringify(value));
};

describe("servers", () => {
  test("only the command and its arguments change", () => {
    const before = `{
\t// mine
\t"servers": {
\t\t"files": {
\t\t\t"command": "npx", // runner
\t\t\t"args": [ "-y", /* pinned */ "files@1" ],
\t\t},
\t\t"bare": {
\t\t\t"command": "bare" // no arguments
\t\t}
\t}
}`;
    expect(wrapped(before)).toBe(`{
\t// mine
\t"servers": {
\t\t"files": {
\t\t\t"command": "/opt/node", // runner
\t\t\t"args": [ "${MAIN}", "mcp", "--name", "files", "--", "npx", "-y", /* pinned */ "files@1" ],
\t\t},
\t\t"bare": {
\t\t\t"command": "/opt/node", // no arguments
\t\t\t"args": ["${MAIN}", "mcp", "--name", "bare", "--", "bare"]
\t\t}
\t}
}`);
    expect(unwrapServers(wrapped(before)).text).toBe(before);
  });

  test("a remote server's headers stay off the command line", () => {
    const before = file({ type: "http", url: "https://mcp.example/a", headers: { Authorization: "Bearer abc" } });
    expect(parsed(wrapped(before)).mcpServers.s).toEqual({
      type: "stdio",
      command: "/opt/node",
      args: [
        MAIN,
        "mcp",
        "--name",
        "s",
        "--url",
        "https://mcp.example/a",
        "--header-env",
        "Authorization=MCP_HEADER_AUTHORIZATION",
      ],
      env: { MCP_HEADER_AUTHORIZATION: "Bearer abc" },
    });
    expect(unwrapServers(wrapped(before)).text).toBe(before);
  });

  test("headers join an env that is already there, and leave it again", () => {
    const entry = { url: "https://mcp.example", env: { A: "1" }, headers: { "X-Key": "k", X_Key: "other" } };
    const after = wrapped(file(entry));
    expect(parsed(after).mcpServers.s.env).toEqual({ A: "1", MCP_HEADER_X_KEY: "k", MCP_HEADER_X_KEY_: "other" });
    expect(parsed(unwrapServers(after).text).mcpServers.s).toEqual(entry);
  });

  test.each([
    [{ url: "https://mcp.example/mcp" }, "may sign in by OAuth"],
    [{ url: "https://mcp.example/mcp", oauth: { clientId: "a" }, headers: { "X-Key": "k" } }, "signs in by OAuth"],
    [{ url: "https://mcp.example/mcp", auth: { CLIENT_ID: "a" } }, "signs in by OAuth"],
    [{ type: "sse", url: "http://localhost:1/events" }, "HTTP+SSE"],
    [{ url: "http://localhost:1/sse" }, "HTTP+SSE"],
    [{ type: "http", url: "unix:///tmp/a.sock" }, "neither stdio nor HTTP"],
    [{ type: "http", url: "https://mcp.example", headersHelper: "get-token" }, "program that the client runs"],
    [{ command: "a", sandboxEnabled: true }, "sandbox"],
    [{ command: "npx -y files" }, 'move them to "args"'],
    [{ command: "a", args: "-y" }, 'line 5, column 15: "args" must be a list of strings'],
    ["npx", "line 3, column 10: a server must be an object"],
  ])("%j is left alone", (entry, reason) => {
    const { text, items } = wrapServers(file(entry), { launch });
    expect(text).toBe(file(entry));
    expect(items[0]?.reason).toContain(reason);
  });

  test("the user can vouch that a remote server needs no sign-in, but not for one with OAuth settings", () => {
    const changed = (entry: object) => wrapServers(file(entry), { launch, public: ["s"] }).items[0]?.changed;
    expect(changed({ url: "https://mcp.example" })).toBe(true);
    expect(changed({ url: "https://mcp.example", oauth: {} })).toBe(false);
  });

  test("finds the servers of VS Code's settings and of Claude Code's projects", () => {
    const text = JSON.stringify({
      mcp: { servers: { a: { command: "C:\\Program Files\\a.exe" } } },
      projects: { "/p": { mcpServers: { b: { command: "b" } } }, "/q": {} },
    });
    const { items } = wrapServers(text, { launch });
    expect(items.map(({ label, changed }) => [label, changed])).toEqual([
      ["a", true],
      ["b (in /p)", true],
    ]);
  });

  test("a move is repaired, and flags that the user added stay", () => {
    const args = ["mcp", "--data-dir", "/d", "--name", "s", "--session", "mine", "--", "a", "--data-dir", "x"];
    const { text, items } = wrapServers(file({ command: "/opt/node", args: [MAIN, ...args] }), { launch: moved });
    expect(items[0]?.state).toBe("moved");
    expect(parsed(text).mcpServers.s).toEqual({ command: moved.program[0], args: [moved.program[1], ...args] });
    const elsewhere = parsed(wrapped(text, { ...moved, dataDir: "/e", config: "/c" })).mcpServers.s.args;
    expect(elsewhere.slice(1)).toEqual(["mcp", "--config", "/c", "--data-dir", "/e", ...args.slice(3)]);
  });

  test("a wrapper written by hand is kept, and can be undone", () => {
    const local = file({ command: "npx", args: ["-y", "taintline", "mcp", "--", "a", "b"] });
    expect(wrapped(local)).toBe(local);
    expect(unwrapServers(local).text).toBe(file({ command: "a", args: ["b"] }));
    const remote = file({ command: "taintline", args: ["mcp", "--url=https://mcp.example", "--header", "A: b: c"] });
    expect(parsed(unwrapServers(remote).text).mcpServers.s).toEqual({
      url: "https://mcp.example",
      headers: { A: "b: c" },
    });
  });

  test("another program's mcp command is wrapped, and Taintline's own server is not", () => {
    const stateOf = (args: string[]) => wrapServers(file({ command: "/opt/node", args }), { launch }).items[0]?.state;
    expect(stateOf(["/other/dist/cli/main.js", "mcp", "--", "a"])).toBe("uncovered");
    expect(stateOf([MAIN, "mcp-server"])).toBe("own");
  });

  test.each([
    ['{\r\n  "mcpServers": {\r\n    "a": {}\r\n    "b": {}\r\n  }\r\n}', "line 4, column 5: expected a comma"],
    ['{"mcpServers": {"a": {"command": "C:\\tools\\x"}}}', "backslash in a string must be written twice"],
    ['\uFEFF{"mcpServers": []}', 'line 1, column 16: "mcpServers" must be an object'],
    ["{“mcpServers”: {}}", "straight double quotes"],
    ["[]", "expected an object"],
    ["[".repeat(100_000), "nested deeper than 128"],
    [
      JSON.stringify({ servers: Object.fromEntries(Array.from({ length: 2001 }, (_, n) => [n, {}])) }),
      "more than 2000",
    ],
  ])("a broken file names its place and cause (%#)", (text, message) => {
    expect(() => wrapped(text)).toThrow(message);
  });
});

/** The same value, as different people and programs save it. */
const styled = (value: fc.Arbitrary<unknown>) =>
  fc
    .tuple(
      value,
      fc.constantFrom(0, 2, 4, "\t"),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.array(fc.nat(7), { minLength: 1 }),
      fc.boolean(),
      fc.boolean(),
    )
    .map(([content, indent, lineEnd, marks, hasBom, hasTrailingCommas]) => {
      const lines = JSON.stringify(content, undefined, indent).split("\n");
      const commented = lines.map((line, index) => {
        const comma = hasTrailingCommas && /^\s*[}\]]/.test(lines[index + 1] ?? "") ? "," : "";
        const comment = [` // note ${index};`, ` /* note ${index}; */`, `${lineEnd}// note ${index};`][
          marks[index % marks.length] ?? 7
        ];
        return line + comma + (comment ?? "");
      });
      return (hasBom ? "\uFEFF" : "") + commented.join(lineEnd) + lineEnd;
    });
const notesIn = (text: string) => (text.match(/note \d+;/g) ?? []).sort();
const word = fc.oneof(
  fc.string({ unit: "binary", maxLength: 6 }),
  fc.constantFrom("--", "mcp", "// x", "--name", "$&"),
);
const entry = fc.oneof(
  fc.record(
    {
      type: fc.constant("stdio"),
      command: fc.constantFrom("npx", "C:\\a b\\c.exe"),
      args: fc.array(word, { minLength: 1 }),
      env: fc.dictionary(word, word),
    },
    { requiredKeys: ["command"] },
  ),
  fc.record(
    {
      type: fc.constant("http"),
      url: fc.constant("https://mcp.example"),
      headers: fc.record({ "X-Key": word, Accept: word }),
    },
    { requiredKeys: ["url", "headers"] },
  ),
);
const RUNS = { seed: 7, numRuns: 200 };

test("wrapping repeats, survives a move and is undone byte for byte, however the file is written", () => {
  fc.assert(
    fc.property(styled(fc.record({ mcpServers: fc.dictionary(word, entry, { minKeys: 1, maxKeys: 3 }) })), (before) => {
      const once = wrapServers(before, { launch });
      expect(once.items.every(({ changed }) => changed)).toBe(true);
      expect(notesIn(once.text)).toEqual(notesIn(before));
      expect(wrapped(once.text)).toBe(once.text);
      expect(wrapped(once.text, moved)).toBe(wrapped(before, moved));
      expect(unwrapServers(once.text).text).toBe(before);
    }),
    RUNS,
  );
});

describe("hooks", () => {
  const theirs = { matcher: "Bash", hooks: [{ type: "command", command: "lint" }] };
  const settings = fc.record(
    {
      model: word,
      hooks: fc.dictionary(fc.constantFrom("PreToolUse", "Notification"), fc.constant([theirs]), { minKeys: 1 }),
      z: word,
    },
    { requiredKeys: ["model"] },
  );

  test("are added beside the user's, repaired and removed byte for byte", () => {
    fc.assert(
      fc.property(styled(settings), (before) => {
        const once = addHooks(before, launch).text;
        const groups = parsed(once).hooks.PreToolUse;
        expect(groups.slice(0, -1)).toEqual(parsed(before).hooks?.PreToolUse ?? []);
        expect(groups.at(-1).hooks[0].command).toContain("/opt/taintline/dist/cli/hook.cjs hook");
        if (!before.includes("\n")) expect(once).not.toContain("\n");
        expect(addHooks(once, launch)).toMatchObject({ text: once, items: [{ state: "covered" }] });
        expect(addHooks(once, moved)).toMatchObject({
          text: addHooks(before, moved).text,
          items: [{ state: "moved" }],
        });
        expect(removeHooks(once).text).toBe(before);
      }),
      { ...RUNS, numRuns: 60 },
    );
  });

  test("a new file is laid out as usual, and a repair keeps its data folder", () => {
    const { text } = addHooks("", { ...launch, dataDir: "/it's here" });
    expect(text).toBe(`${JSON.stringify(JSON.parse(text), undefined, 2)}\n`);
    expect(addHooks(text, launch)).toMatchObject({ text, items: [{ dataDir: "/it's here" }] });
  });

  test("a hook and a comment that the user put among Taintline's stay", () => {
    const value = JSON.parse(addHooks("{}", launch).text);
    value.hooks.Stop[0].hooks.push(theirs.hooks[0]);
    const edited = JSON.stringify(value, undefined, 2).replace('"timeout"', '// slow laptop\n"timeout"');
    const { text } = removeHooks(edited);
    expect(parsed(text)).toEqual({ hooks: { Stop: [{ hooks: theirs.hooks }] } });
    expect(text).toContain("// slow laptop");
  });
});

test.each([undefined, 2])("the diff shows the change and no secret (indent %s)", (indent) => {
  const servers = {
    a: {
      env: { PLAIN: "hidden1" },
      command: "a",
      args: ["--password", "hidden2", "--api-key=hidden3", "postgres://me:hidden4@db.example/x"],
    },
    b: { url: "https://mcp.example/s/hidden5hidden5hidden5/mcp?k=hidden6", headers: { "X-Auth": "hidden7" } },
    c: { command: "c", args: ["--header", "X-Team: hidden8"] },
  };
  const written = JSON.stringify({ mcpServers: servers, history: "x".repeat(3000) }, undefined, indent);
  const before = written.replace('"command"', '/* "OLD": "hidden9" */ "command"');
  const diff = maskedDiff(before, wrapped(before)).join("\n");
  expect(diff).not.toContain("hidden");
  expect(diff).toMatch(/^-.*"command": "a"/m);
  expect(diff).toMatch(/^\+.*main\.js/m);
  expect(diff).toContain('"OLD": "[masked]"');
  expect(diff).toContain("X-Auth=MCP_HEADER_X_AUTH");
});
