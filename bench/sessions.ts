// What a long session and many sessions cost: npx tsx bench/sessions.ts [--rules-only] [--sessions N]

import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { keepMemorySmall, leaveGrammarsUnoptimised } from "../src/cli/footprint.js";
import { configSchema } from "../src/core/config.js";
import type { Gateway } from "../src/core/gateway.js";
import { openGateway } from "../src/gateway.js";
import { discardingStore } from "../src/store/discard.js";
import { eventAt, ROUND } from "./sessions/events.js";

const { values: options } = parseArgs({
  options: { "rules-only": { type: "boolean" }, sessions: { type: "string", default: "10000" } },
});
const SAMPLES = 21;
const RULES_ONLY = { model: "off", embeddings: false };

/** Processor time, which a busy machine leaves alone. It does not see the model's process. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function play(gateway: Gateway, session: string, from: number, to: number, clock = cpuMs): Promise<number> {
  const started = clock();
  for (let index = from; index < to; index++) await gateway.inspect(eventAt(session, index));
  return (clock() - started) / (to - from);
}

function median(times: number[]): number {
  return times.sort((a, b) => a - b)[times.length >> 1] ?? 0;
}

/** Early and late rounds take turns, so that both meet the same machine. */
async function growth(detectors: object, clock: () => number): Promise<string> {
  const gateway = await openGateway(configSchema.parse({ detectors }), { store: discardingStore() });
  const [early, late]: [number[], number[]] = [[], []];
  await play(gateway, "long", 0, 1000);
  for (let round = 0; round < SAMPLES; round++) {
    await play(gateway, `short${round}`, 0, 10);
    early.push(await play(gateway, `short${round}`, 10, 10 + ROUND, clock));
    late.push(await play(gateway, "long", 1000 + round * ROUND, 1000 + (round + 1) * ROUND, clock));
  }
  await gateway.close();
  const [tenth, thousandth] = [median(early), median(late)];
  return `10th event ${tenth.toFixed(2)} ms, 1,000th ${thousandth.toFixed(2)} ms, ratio ${(thousandth / tenth).toFixed(2)}`;
}

async function room(count: number): Promise<string> {
  const gateway = await openGateway(configSchema.parse({ detectors: RULES_ONLY }), { store: discardingStore() });
  for (let session = 0; session < count; session++) await play(gateway, `s${session}`, 0, 20);
  const first = await gateway.runtime.sessions.exchange(
    { tenant: "default", session: "events/s0" },
    undefined,
    [],
    1000,
  );
  if (first.records.length < 20) throw new Error("The first session was not kept");
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  const { rss, heapUsed } = process.memoryUsage();
  await gateway.close();
  return `${count} sessions of 20 events: ${Math.round(rss / 1e6)} MB resident, ${Math.round(heapUsed / 1e6)} MB of heap`;
}

keepMemorySmall();
leaveGrammarsUnoptimised();
if (Number(options.sessions) > 0) console.log(await room(Number(options.sessions)));
console.log(`Rules only, processor time: ${await growth(RULES_ONLY, cpuMs)}`);
if (!options["rules-only"]) console.log(`With the model, elapsed time: ${await growth({}, () => performance.now())}`);
