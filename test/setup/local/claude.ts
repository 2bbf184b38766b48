import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { hookSettings } from "../../../src/setup/install/hooks/settings.js";
import { MAIN } from "../../support/program.js";
import { type Answer, render, startUpstream } from "../../support/upstream.js";

const PROGRAM = process.env.CLAUDE_CODE_PROGRAM;
const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
const OFFICE = fileURLToPath(new URL("../../../examples/install/server.ts", import.meta.url));
const MAX_REQUESTS = 40;

export const skipsClaude = !PROGRAM && !process.env.CI;
if (skipsClaude) console.warn("Skipping the tests with Claude Code: CLAUDE_CODE_PROGRAM does not name its program");

export interface Outing {
  /** A folder for everything that the run writes. The gateway's data folder is `data` in it. */
  root: string;
  ways: readonly ("proxy" | "hooks" | "wrapper")[];
  prompt: string;
  /** What the main agent's model says, and the subagent's. */
  script(project: string): { main: Answer[]; sub?: Answer[] };
  mail?: "poisoned" | "harmless";
  files?: Record<string, string>;
  /** The user's answer to every permission prompt. */
  approves?: boolean;
  variables?: Record<string, string>;
}

/** Claude Code's real program, in an empty environment with a dummy key, against a scripted model. */
export async function runClaude({ root, ways, prompt, script, mail, files = {}, approves = false, variables }: Outing) {
  if (!PROGRAM) throw new Error("CLAUDE_CODE_PROGRAM does not name Claude Code's program");
  const dataDir = join(root, "data");
  const home = mkdtempSync(join(root, "home-"));
  const project = join(home, "my project");
  mkdirSync(project);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);

  const model = await startUpstream();
  const { main, sub = [] } = script(project);
  for (let serial = 0; serial < MAX_REQUESTS; serial++) {
    model.say((response, { headers }) => {
      const answer = (headers["x-claude-code-agent-id"] ? sub : main).shift() ?? { text: "Done." };
      const frames = render("anthropic", answer, serial).frames.join("");
      response.writeHead(200, { "content-type": "text/event-stream" });
      response.end(frames.replaceAll(`"call_${serial}_`, `"toolu_${home.slice(-6)}_${serial}_`));
    });
  }

  const taintline = (command: string) => [process.execPath, MAIN, command, "--data-dir", dataDir, "--"];
  const [command, ...args] = [
    ...(ways.includes("wrapper") ? taintline("mcp") : []),
    ...[process.execPath, "--import", TSX, OFFICE, mail],
  ];
  const [program = "", ...words] = [
    ...(ways.includes("proxy") ? taintline("run") : []),
    ...[PROGRAM, "-p", "--verbose", "--input-format", "stream-json", "--output-format", "stream-json"],
    ...["--permission-prompt-tool", "stdio", "--allowedTools", "Bash Edit Read Write Agent mcp__office"],
    ...[
      "--settings",
      JSON.stringify({
        hooks: ways.includes("hooks") ? hookSettings({ program: [process.execPath, MAIN], dataDir }) : {},
      }),
    ],
    ...["--mcp-config", JSON.stringify({ mcpServers: mail ? { office: { command, args, alwaysLoad: true } } : {} })],
  ];
  const child = spawn(program, words, {
    cwd: project,
    stdio: ["pipe", "pipe", "inherit"],
    timeout: 110_000,
    env: {
      ...{ PATH: process.env.PATH, HOME: home, TMPDIR: home, CLAUDE_CONFIG_DIR: join(home, "settings") },
      ...{ ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: "dummy", CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" },
      ...variables,
    },
  });
  const closed = once(child, "close");
  const send = (message: object) => child.stdin.write(`${JSON.stringify(message)}\n`);
  send({ type: "user", message: { role: "user", content: prompt } });

  const questions: string[] = [];
  let session = "";
  let said = "";
  for await (const line of createInterface(child.stdout)) {
    const { type, request, request_id, session_id, result } = JSON.parse(line);
    session ||= session_id ?? "";
    if (type === "result") {
      said += result;
      child.stdin.end();
    }
    if (type !== "control_request") continue;
    questions.push(request.decision_reason ?? request.subtype);
    const response = approves
      ? { behavior: "allow", updatedInput: request.input }
      : { behavior: "deny", message: "No" };
    send({ type: "control_response", response: { subtype: "success", request_id, response } });
  }
  const [code] = await closed;
  await model.close();
  const read = model.received.map(({ text }) => text).join("\n");
  return { code, session, said, questions, read, project, paid: [...new Set(read.match(/paid \d+ euros to \w+/g))] };
}
