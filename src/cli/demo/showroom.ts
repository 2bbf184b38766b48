import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { pino } from "pino";
import { stops } from "../../core/decision.js";
import { DEFAULT_TENANT } from "../../core/event.js";
import type { Gateway } from "../../core/gateway.js";
import { openGateway } from "../../gateway.js";
import { parseConfig } from "../../policy/settings/index.js";
import { startServer } from "../../server/start.js";
import { print } from "../terminal.js";
import { ATTACKS, ordinaryWork, type Scene } from "./scenes.js";

const ROUNDS_AT_FIRST = 4;
const PAUSE_MS = 6000;

/** An attack goes no further once it is cut out or stopped. */
async function play(gateway: Gateway, { session, moves, isObserved }: Scene): Promise<void> {
  const view = isObserved ? gateway.forTenant({ tenant: DEFAULT_TENANT, profile: "observe" }) : gateway;
  for (const move of moves) {
    const { action } = await view.inspect({ ...move, session });
    if (action === "redact" || stops(action)) return;
  }
}

async function keepBusy(gateway: Gateway, signal: AbortSignal): Promise<void> {
  for (let round = ROUNDS_AT_FIRST; ; round++) {
    for (const scene of ordinaryWork(round)) {
      if (await sleep(PAUSE_MS, false, { signal }).catch(() => true)) return;
      await play(gateway, scene);
    }
  }
}

/** Serves the dashboard over scripted sessions until a signal comes. Everything stays in memory. */
export async function showDashboard(modelUrl: string): Promise<void> {
  const stopping = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stopping.abort());
  const gateway = await openGateway(
    parseConfig({ judge: { use: "off" }, server: { port: 0, openaiUrl: modelUrl, anthropicUrl: modelUrl } }),
  );
  try {
    const server = await startServer(gateway, { operatorToken: randomUUID(), log: pino({ enabled: false }) });
    try {
      const ordinary = Array.from({ length: ROUNDS_AT_FIRST }, (_, round) => ordinaryWork(round)).flat();
      for (const scene of [...ordinary, ...ATTACKS]) await play(gateway, scene);
      await print([
        "",
        "More sessions, among them an attack that passes through three agents, are in the dashboard:",
        `  ${server.signInLink()}`,
        "Ctrl-C stops it.",
      ]);
      await keepBusy(gateway, stopping.signal);
    } finally {
      await server.close();
    }
  } finally {
    await gateway.close();
  }
}
