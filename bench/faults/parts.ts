import { setTimeout as sleep } from "node:timers/promises";
import type { Decision } from "../../src/core/decision.js";
import type { Location } from "../../src/store/database/connect.js";
import { tally } from "./client.js";
import { type Gateway, type Setup, until, withEnv } from "./gateway.js";
import { Promises, riskyCall } from "./promises.js";
import { below, prose, type Random, seeded } from "./texts.js";

const CLIENTS = 4;

function newRead(gateway: Gateway, random: Random): Promise<Decision> {
  const content = prose(random, 600);
  return gateway.inspect({ session: `read-${below(random, 1e9)}`, kind: "tool_result", tool: "read_report", content });
}

function statusOf({ status, failures }: Decision): string {
  return status === "uninspected" ? `uninspected: ${failures?.map(({ reason }) => reason).join("; ")}` : status;
}

/** Kills the model's process `times` in a row, each as soon as it is back, while new text keeps coming. */
export async function modelCrashes(gateway: Gateway, times: number): Promise<object> {
  const random = seeded(times);
  const reads: string[] = [];
  const riskyCalls: string[] = [];
  let isCrashing = true;
  const clients = Array.from({ length: CLIENTS }, async () => {
    for (; isCrashing; await sleep(50)) reads.push(statusOf(await newRead(gateway, random)));
  });
  let faults: string[] = [];
  let killed: number | undefined;
  for (let round = 0; round < times; round++) {
    killed = await until("the model's process is back", async () => {
      const { modelPid } = await gateway.processes();
      return modelPid === killed ? undefined : modelPid;
    });
    // Stopped first, so that the kill finds work waiting for it.
    process.kill(killed, "SIGSTOP");
    const pending = newRead(gateway, random);
    await sleep(200);
    process.kill(killed, "SIGKILL");
    reads.push(statusOf(await pending));
    ({ faults } = await gateway.health());
    riskyCalls.push((await riskyCall(gateway, random)).action);
  }
  isCrashing = false;
  await Promise.all(clients);
  await gateway.recovered();
  const afterwards = statusOf(await newRead(gateway, random));
  return { reads: tally(reads), riskyCalls: tally(riskyCalls), faults, afterwards };
}

/** The provider leaves a request without a script unanswered, until it is told to judge. */
export function judgedByProvider(setup: Setup): Setup {
  return withEnv(setup, { TAINTLINE_JUDGE_URL: "PROVIDER", TAINTLINE_JUDGE_WHEN: "always" });
}

export async function hangingJudge(gateway: Gateway, count: number): Promise<object> {
  const random = seeded(count);
  const reads = await Promise.all(Array.from({ length: count }, () => newRead(gateway, random)));
  const call = await riskyCall(gateway, random);
  await until("the gateway has hung up on the judge", () => gateway.provider.open === 0);
  gateway.provider.isJudging = true;
  const afterwards = statusOf(await newRead(gateway, random));
  return { reads: tally(reads.map(statusOf)), riskyCall: call.action, afterwards };
}

interface Server {
  start(): Promise<void>;
  stop(): Promise<void>;
}

/** Keeps holds apart from refusals that said that there is nothing to approve. */
class HonestPromises extends Promises {
  override note(decision: Pick<Decision, "id" | "action"> & Partial<Decision>): string {
    if (!decision.findings?.some(({ category }) => category === "record_failure")) return super.note(decision);
    this.passed.push(decision.id);
    return decision.id;
  }
}

/** Crashes each server in turn and starts it again, while clients keep the gateway busy. */
export async function restarts(
  gateway: Gateway,
  servers: Server[],
  location: Location,
  times: number,
): Promise<object> {
  const random = seeded(times);
  const promises = new HonestPromises();
  const riskyCalls: string[] = [];
  const releases: number[] = [];
  let goesOn = true;
  const clients = Array.from({ length: CLIENTS }, async () => {
    for (; goesOn; await sleep(20)) {
      const decision = await riskyCall(gateway, random);
      riskyCalls.push(decision.action);
      const { status } = await gateway.operator(`/holds/${promises.note(decision)}/release`, {});
      releases.push(status);
      if (status === 200) promises.released.push(decision.id);
    }
  });
  const busy = (): Promise<unknown> => {
    const before = riskyCalls.length;
    return Promise.race([...clients, until("more calls are decided", () => riskyCalls.length > before + CLIENTS)]);
  };
  for (const server of Array.from({ length: times }, () => servers).flat()) {
    await busy();
    await server.stop();
    await until("the fault is reported", async () => (await gateway.health()).faults.length > 0);
    await busy();
    await server.start();
    await gateway.recovered();
  }
  goesOn = false;
  await Promise.all(clients);
  const afterwards = statusOf(await newRead(gateway, random));
  const exitCode = await gateway.stop("SIGTERM");
  await gateway.verify();
  const lost = await promises.missingFrom(location);
  return { riskyCalls: tally(riskyCalls), releases: tally(releases), lost, afterwards, exitCode };
}
