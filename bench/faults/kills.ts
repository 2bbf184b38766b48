import { setTimeout as sleep } from "node:timers/promises";
import { type Gateway, until } from "./gateway.js";
import { Promises } from "./promises.js";
import { below, seeded } from "./texts.js";

const CLIENTS = 8;

/** Kills the gateway at a seeded moment while clients keep it busy, and starts it again on the same folder. */
export async function kills(gateway: Gateway, times: number): Promise<object> {
  const random = seeded(times);
  const promises = new Promises();
  let [lostBefore, mostPassedLostAtOnce] = [0, 0];
  for (let round = 0; round < times; round++) {
    if (round > 0) await gateway.start();
    const released = promises.released.length;
    const clients = Array.from({ length: CLIENTS }, () => promises.gather(gateway, seeded(below(random, 1e9))));
    const busy = until("a hold is released", () => promises.released.length > released);
    await Promise.race([...clients, busy.then(() => sleep(below(random, 400)))]);
    await Promise.allSettled([gateway.stop("SIGKILL"), ...clients]);
    const { passed = 0 } = await promises.missingFrom(gateway);
    mostPassedLostAtOnce = Math.max(mostPassedLostAtOnce, passed - lostBefore);
    lostBefore = passed;
  }
  await gateway.verify();
  return { acknowledged: promises.counts, lost: await promises.missingFrom(gateway), mostPassedLostAtOnce };
}
