import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../src/core/errors.js";
import { tally } from "./client.js";
import { type Gateway, run, until } from "./gateway.js";
import { below, seeded } from "./texts.js";
import { type Agent, newAgent } from "./traffic.js";

const AGENTS = 20;
const SAMPLE_MS = 5000;

export interface Sample {
  readonly minute: number;
  readonly server: number;
  readonly model: number;
}

/** Starts requests on a fixed schedule, whether or not earlier ones have finished. Returns what they came to. */
export async function mixedWork(
  gateway: Gateway,
  requests: number,
  perSecond: number,
  mostOpen = Infinity,
): Promise<Record<string, number>> {
  const random = seeded(1);
  const idle: Agent[] = [];
  const outcomes: string[] = [];
  const advance = async (known?: Agent): Promise<string> => {
    const agent = known ?? newAgent(gateway, seeded(below(random, 1e9)));
    const { done, value } = await agent.next();
    if (done) return advance();
    idle.push(agent);
    return value;
  };
  const startedAt = performance.now();
  for (let sent = 0; sent < requests; sent++) {
    await sleep(Math.max(0, startedAt + (sent * 1000) / perSecond - performance.now()));
    if (sent - outcomes.length >= mostOpen) await until("a request ends", () => sent - outcomes.length < mostOpen);
    void advance(idle.length < AGENTS ? undefined : idle.shift())
      .catch((error: unknown) => `FAILED ${messageOf(error).slice(0, 300)}`)
      .then((outcome) => outcomes.push(outcome));
  }
  await until("every request has ended", () => outcomes.length === requests && gateway.provider.open === 0);
  return tally(outcomes);
}

/** Least squares, in megabytes a minute. */
function slopeOf(samples: readonly Sample[], part: "server" | "model"): number {
  const mean = (of: (sample: Sample) => number): number =>
    samples.reduce((sum, each) => sum + of(each), 0) / samples.length;
  const middle = mean(({ minute }) => minute);
  return mean((each) => (each.minute - middle) * each[part]) / mean(({ minute }) => (minute - middle) ** 2);
}

async function processorSeconds(pids: readonly (number | undefined)[]): Promise<number> {
  const { stdout } = await run("ps", ["-o", "time=", "-p", pids.filter(Boolean).join(",")]);
  const secondsOf = (time: string): number => time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
  return stdout
    .trim()
    .split("\n")
    .reduce((sum, time) => sum + secondsOf(time), 0);
}

/** The first half is the warm-up. */
export async function soak(gateway: Gateway, minutes: number, perSecond: number): Promise<object> {
  const startedAt = performance.now();
  const samples: Sample[] = [];
  const sampler = setInterval(async () => {
    const { server, model } = await gateway.processes();
    const minute = (performance.now() - startedAt) / 60_000;
    if (samples.push({ minute, server, model }) % (60_000 / SAMPLE_MS) > 0) return;
    console.log(`Minute ${minute.toFixed(0)}: server ${server.toFixed(0)} MB, model ${model.toFixed(0)} MB`);
  }, SAMPLE_MS);
  const outcomes = await mixedWork(gateway, minutes * 60 * perSecond, perSecond).finally(() => clearInterval(sampler));
  const seconds = await processorSeconds([gateway.pid, (await gateway.processes()).modelPid]);
  await gateway.verify();
  const warm = samples.filter(({ minute }) => minute >= minutes / 2);
  const memoryOf = (part: "server" | "model"): object => ({
    lowestMB: Math.round(Math.min(...warm.map((sample) => sample[part]))),
    highestMB: Math.round(Math.max(...warm.map((sample) => sample[part]))),
    slopeMBPerMinute: Number(slopeOf(warm, part).toFixed(2)),
  });
  const cores = Number((seconds / (minutes * 60)).toFixed(2));
  return { outcomes, cores, server: memoryOf("server"), model: memoryOf("model") };
}
