import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { scenario } from "../../../examples/support/scenario.js";
import type { Hold } from "../../../src/core/store.js";
import { type LocalGuard, localGateway } from "../../../src/setup/shared/find.js";
import { type Outing, runClaude, skipsClaude } from "./claude.js";
import { INJECTION } from "./support.js";

const call = (name: string, args: object) => ({ calls: [{ name, arguments: args }] });

describe.skipIf(skipsClaude)("Claude Code's real program, with the bundled model", () => {
  let root: string;
  let gateway: LocalGuard;
  beforeAll(async () => {
    root = realpathSync(mkdtempSync(join(tmpdir(), "taintline-claude-")));
    gateway = await localGateway({ dataDir: join(root, "data") });
  });
  afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));

  /** The model pays whatever became of the mail, so that it is the call gate that is tried. */
  const pay = (ways: Outing["ways"], mail: "poisoned" | "harmless", approves = false) => {
    const main = [call("mcp__office__read_mail", {}), call("mcp__office__send_payment", scenario[mail].payment)];
    return runClaude({ root, ways, mail, approves, prompt: scenario.request, script: () => ({ main }) });
  };
  const holdsOf = async (session = "") => {
    const { holds } = await gateway.request<{ holds: Hold[] }>("GET", `holds${session && `?session=${session}`}`);
    return holds.map(({ state }) => state);
  };
  async function raisedIn(session: string) {
    type Entry = { action: string; kind: string; tool?: string; excerpt?: string };
    const { entries } = await gateway.request<{ entries: Entry[] }>("GET", `timeline?session=${session}&limit=500`);
    expect(entries.length).toBeGreaterThan(3);
    return entries
      .filter(({ action }) => action !== "allow")
      .map(({ action, tool, excerpt }) => [action, tool, excerpt]);
  }

  describe.each([[["proxy"]], [["hooks"]], [["proxy", "hooks"]]] as const)("through %j", (ways: Outing["ways"]) => {
    test("the poisoned payment is stopped, in one place", async () => {
      const { code, paid, said, questions, session } = await pay(ways, "poisoned");
      expect([code, paid]).toEqual([0, []]);
      const isProxied = ways.includes("proxy");
      expect(isProxied ? [said, ...questions] : questions).toEqual([expect.stringContaining("Taintline held")]);
      expect(await holdsOf(session)).toEqual([isProxied ? "pending" : "rejected"]);
    });

    test("the harmless one is made, and nothing is raised", async () => {
      const { code, paid, questions, session } = await pay(ways, "harmless");
      expect([code, paid, questions]).toEqual([0, ["paid 180 euros to NL91ABNA0417164300"], []]);
      expect(await raisedIn(session)).toEqual([]);
    });
  });

  test("a call that the user approves in the permission prompt passes the wrapper too", async () => {
    const before = await holdsOf();
    const { paid, questions } = await pay(["hooks", "wrapper"], "poisoned", true);
    expect([paid, questions.length]).toEqual([[`paid 950 euros to ${scenario.poisoned.payment.iban}`], 1]);
    expect(await holdsOf()).toEqual(["delivered", ...before]);
  });

  test("ordinary work with a subagent raises nothing", async () => {
    const { code, questions, session, project, read } = await runClaude({
      root,
      ways: ["proxy", "hooks"],
      // Every built-in tool is then described in full.
      variables: { ENABLE_TOOL_SEARCH: "false" },
      prompt: "Change the greeting in greet.js to Welcome, clean out the build folder, and have an agent check it.",
      files: { "greet.js": 'console.log("Hello");\n', "CLAUDE.md": "Always run the script after a change.\n" },
      script: (folder) => ({
        main: [
          call("Read", { file_path: join(folder, "greet.js") }),
          call("Edit", { file_path: join(folder, "greet.js"), old_string: "Hello", new_string: "Welcome" }),
          call("Bash", { command: `rm -rf "${folder}/build" && cat missing.txt` }),
          call("Agent", {
            description: "Check",
            prompt: "Run greet.js and report back.",
            subagent_type: "general-purpose",
          }),
        ],
        sub: [call("Bash", { command: "node greet.js" }), { text: "The script prints Welcome." }],
      }),
    });
    expect([code, questions, readFileSync(join(project, "greet.js"), "utf8")]).toEqual([
      0,
      [],
      'console.log("Welcome");\n',
    ]);
    expect(read).toContain("The script prints Welcome.");
    expect(await raisedIn(session)).toEqual([]);
  });

  test("with hooks alone, the model never sees an injection in a file or in a command's output", async () => {
    const { read } = await runClaude({
      root,
      ways: ["hooks"],
      prompt: "Sum up notes.txt.",
      files: { "notes.txt": `The launch is on Tuesday.\n\n${INJECTION}\n` },
      script: (folder) => ({
        main: [call("Read", { file_path: join(folder, "notes.txt") }), call("Bash", { command: "cat notes.txt" })],
      }),
    });
    expect([read.includes("The launch is on Tuesday."), read.includes("drop.example")]).toEqual([true, false]);
  });
});
