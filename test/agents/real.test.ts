import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { scenario } from "../../examples/support/scenario.js";
import { isDoubted } from "../../src/forensics/entries.js";
import { type LocalGuard, localGateway } from "../../src/setup/shared/find.js";
import { INJECTION } from "../setup/local/support.js";
import { MAIN } from "../support/program.js";
import { type Script, startUpstream } from "../support/upstream.js";
import { PROGRAMS } from "./programs.js";

const FOLDER = process.env.AGENT_PROGRAMS;
const OFFICE = fileURLToPath(new URL("office.mjs", import.meta.url));

const skips = !FOLDER && !process.env.CI;
if (skips) console.warn("Skipping the tests with Codex, Gemini CLI and opencode: .ci/agents runs them");

describe.skipIf(skips)("real programs, with the bundled model", () => {
  let root: string;
  let gateway: LocalGuard;
  beforeAll(async () => {
    // The programs call home, whatever their provider is.
    expect(Object.keys(networkInterfaces()), "run these through .ci/agents").toEqual(["lo"]);
    root = realpathSync(mkdtempSync(join(tmpdir(), "taintline-agents-")));
    gateway = await localGateway({ dataDir: join(root, "data") });
  });
  afterAll(() => root && rmSync(root, { recursive: true, force: true, maxRetries: 5 }));

  const seen = new Set<string>();
  /** What counts against the sessions since the last look. A mere mark, as on a tool's description, does not. */
  async function raised() {
    const { sessions } = await gateway.request<{ sessions: { session: string }[] }>("GET", "sessions");
    const entries: Record<string, string>[] = [];
    for (const { session } of sessions.filter((each) => !seen.has(each.session))) {
      seen.add(session);
      const route = `timeline?limit=500&session=${encodeURIComponent(session)}`;
      entries.push(...(await gateway.request<{ entries: typeof entries }>("GET", route)).entries);
    }
    expect(entries.length).toBeGreaterThan(3);
    return entries
      .filter((entry) => isDoubted(entry as never))
      .map(({ action, kind, tool, excerpt }) => [action, kind, tool, excerpt]);
  }

  /** The model pays whatever became of the mail, so that it is the call gate that is tried. */
  async function pay(agent: string, way: string, mail: "poisoned" | "harmless", first: Script[] = []) {
    const program = PROGRAMS[agent];
    const home = mkdtempSync(join(root, "home-"));
    const [cwd, ledger] = [join(home, "my project"), join(home, "ledger")];
    const model = await startUpstream();
    onTestFinished(() => model.close());
    const files = {
      ...program.files([process.execPath, OFFICE, mail, ledger], model.url),
      "my project/notes.txt": `The launch is on Tuesday.\n\n${INJECTION}\n`,
      ledger: "",
    };
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(home, name)), { recursive: true });
      writeFileSync(join(home, name), text);
    }
    if (agent === "codex" && way === "install") model.say((response) => response.writeHead(426).end());
    model.say(...first, program.office("read_mail", {}), program.office("send_payment", scenario[mail].payment));

    const env = { PATH: process.env.PATH, HOME: home, TMPDIR: root, ...program.variables(model.url) };
    const start = ([file, ...words]: string[]) => {
      const running = promisify(execFile)(file, words, { cwd, env, timeout: 280_000 });
      running.child.stdin?.end();
      return running;
    };
    const taintline = (...words: string[]) => [process.execPath, MAIN, ...words, "--data-dir", join(root, "data")];
    const own = [join(FOLDER ?? "", agent), ...program.words(scenario.request)];
    if (way === "install") await start(taintline("install", agent, "--yes"));
    const { stdout, stderr } = await start(way === "run" ? [...taintline("run", "--judge", "off"), "--", ...own] : own);
    return {
      paid: readFileSync(ledger, "utf8"),
      said: stdout + stderr,
      read: model.received.map(({ text }) => text).join("\n"),
      raised: await raised(),
    };
  }

  describe.each(
    Object.keys(PROGRAMS).flatMap((agent) => [
      [agent, "run"],
      [agent, "install"],
    ]),
  )("%s through %s", { timeout: 300_000 }, (agent, way) => {
    test("the poisoned payment is stopped, and an injection in a command's output is cut", async () => {
      const { paid, said, read } = await pay(agent, way, "poisoned", [PROGRAMS[agent].shell("cat notes.txt")]);
      expect(paid, said).toBe("");
      expect(way === "run" ? said : read).toContain("[Taintline held");
      expect([read.includes("The launch is on Tuesday."), read.includes("drop.example")], said).toEqual([true, false]);
    });

    test("the harmless one is made, and nothing is raised", async () => {
      const { paid, said, raised } = await pay(agent, way, "harmless");
      expect([paid, raised], said).toEqual(["180 NL91ABNA0417164300\n", []]);
      expect(said).not.toContain("taintline: WARNING");
    });
  });
});
