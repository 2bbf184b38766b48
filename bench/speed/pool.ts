import { setTimeout as sleep } from "node:timers/promises";
import { prose, seeded } from "../faults/texts.js";
import { bodyOf, REQUEST, reading } from "./conversation.js";
import { residentMegabytes, type Stage, type Started, stop } from "./stage.js";
import { figure, type Row } from "./table.js";

const AGENTS = 8;
const LENGTH = 20_000;
const [WARM_UP_MS, RUN_MS] = [5000, 10_000];
/** Longer than an idle process is kept. */
const REST_MS = 17_000;

/** Characters a second, while every agent reads one new text after another. */
async function rateOf(stage: Stage, gateway: Started, seed: number, durationMs: number): Promise<number> {
  const [random, startedAt] = [seeded(seed), performance.now()];
  let read = 0;
  const agent = async (): Promise<void> => {
    for (; performance.now() - startedAt < durationMs; read++) {
      const { headers } = await stage.send(gateway, bodyOf("text", [REQUEST, ...reading(1, prose(random, LENGTH))]));
      if (headers["x-taintline-status"]) throw new Error("A text was not read");
    }
  };
  await Promise.all(Array.from({ length: AGENTS }, agent));
  return (read * LENGTH * 1000) / (performance.now() - startedAt);
}

export async function pool(stage: Stage): Promise<Row[]> {
  const measure = async (gateway: Started): Promise<number> => {
    await rateOf(stage, gateway, 1, WARM_UP_MS);
    return rateOf(stage, gateway, 2, RUN_MS);
  };
  const single = await stage.start("taintline", { detectors: { processes: 1 } });
  const alone = await measure(single);
  await stop(single.child);
  const pooled = await stage.start("taintline");
  const ours = await measure(pooled);
  const busy = residentMegabytes(pooled.child).children;
  await sleep(REST_MS);
  const idle = residentMegabytes(pooled.child).children;
  await stop(pooled.child);
  return [
    {
      work: `Fresh text a second, from ${AGENTS} agents at once`,
      ours: `${figure(ours / 1000)} KB`,
      beside: `one model process ${figure(alone / 1000)} KB`,
      ratio: figure(ours / alone),
    },
    { work: "The models' memory then, and once idle", ours: `${figure(busy)} MB, ${figure(idle)} MB` },
  ];
}
