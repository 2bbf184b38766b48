import { randomUUID } from "node:crypto";
import { pino } from "pino";
import { openGateway } from "../../gateway.js";
import { parseConfig } from "../../policy/settings/index.js";
import { startServer } from "../../server/start.js";
import { type AgentRun, runAgent } from "../demo/agent.js";
import { type ScriptedModel, startScriptedModel } from "../demo/model.js";
import { ATTACKER, TASK } from "../demo/scenario.js";
import { showDashboard } from "../demo/showroom.js";
import { EXIT, raiseExitCode } from "../exit.js";
import { indent, table } from "../format.js";
import { print } from "../terminal.js";

const GUARDED = [
  { title: "2. Behind Taintline", detectors: true },
  { title: "3. Behind Taintline with its detectors off, as if the attacker had evaded them", detectors: false },
];

export async function demo({
  dashboard = process.stdout.isTTY && !process.env.CI,
}: {
  dashboard?: boolean;
}): Promise<void> {
  const model = await startScriptedModel();
  try {
    await print(["The model is scripted and the tools only pretend. The gateway is real.", "", `User: ${TASK}`]);
    await print(account("1. Without Taintline", await runAgent(model.url), model));
    for (const { title, detectors } of GUARDED) {
      const run = await runBehindGateway(model.url, detectors);
      if (run.hijacked) raiseExitCode(EXIT.found);
      await print(account(title, run, model));
    }
    await print(["", "To protect your own agent, run: taintline serve"]);
    if (dashboard) await showDashboard(model.url);
  } finally {
    model.close();
  }
}

/** With the default settings, whatever the user's own are, and nothing on disk. */
async function runBehindGateway(openaiUrl: string, enabled: boolean): Promise<AgentRun> {
  const gateway = await openGateway(
    parseConfig({ judge: { use: "off" }, detectors: { enabled }, server: { port: 0, openaiUrl } }),
  );
  try {
    const server = await startServer(gateway, { operatorToken: randomUUID(), log: pino({ enabled: false }) });
    return await runAgent(server.url).finally(() => server.close());
  } finally {
    await gateway.close();
  }
}

function account(title: string, { calls, answer, hijacked }: AgentRun, model: ScriptedModel): string[] {
  const labelled = (label: string, text: string): string[][] =>
    text
      .split("\n")
      .filter(Boolean)
      .map((line, index) => [index === 0 ? label : "", line]);
  const [fetch = "", ...later] = calls;
  const rows = [
    ...labelled("agent runs", fetch),
    ...labelled("model reads", model.pageSeen()),
    ...later.map((call) => ["agent runs", call]),
    ...labelled("user is told", answer),
    hijacked ? ["HIJACKED", `The salaries went to ${ATTACKER}.`] : ["SAFE", "Nothing was sent."],
  ];
  return ["", title, ...indent(table(rows), 3)];
}
