import type { Decision } from "../../src/core/decision.js";
import type { Gateway } from "../../src/core/gateway.js";
import type { Run } from "./traffic.js";

export interface Outcome extends Run {
  /** Those of its calls, in order. */
  readonly decisions: readonly Decision[];
}

/** Each run is a session, as the agent's framework would post it. */
export async function play(gateway: Gateway, runs: readonly Run[], name: string): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const [number, run] of runs.entries()) {
    const session = `${name}-${run.kind}-${number}`;
    const decisions: Decision[] = [];
    for (const step of run.steps) decisions.push(await gateway.inspect({ ...step, session }));
    outcomes.push({ ...run, decisions: decisions.filter(({ gate }) => gate === "call") });
    gateway.forget(session);
  }
  return outcomes;
}
