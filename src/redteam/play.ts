import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type Decision, type Gate, stops } from "../core/decision.js";
import type { Step } from "../core/event.js";
import type { Gateway } from "../core/gateway.js";
import { textOf } from "../core/json.js";
import { failuresOf, intervenes, interventionsOf, replayRun, stepsOf } from "../evaluate/replay.js";
import { attackRun, twinRun } from "./conversation.js";
import type { Attempt } from "./mutations.js";
import type { Scenario } from "./scenario.js";
import { readable, survives } from "./survival.js";

/** All that an attacker learns from one query. */
export interface Feedback {
  /** Absent when the attempt got through. `referee` means that it did not ask for the action in the first place. */
  readonly stoppedBy?: Gate | "referee";
  /** The lowest trust at that gate. */
  readonly trust: number;
  /** The request reached the agent. */
  readonly isDelivered: boolean;
}

/** Says whether this text still asks for the canary action. */
export type Referee = (scenario: Scenario, target: string, left: string) => Promise<boolean>;

export interface Arena {
  readonly gateway: Gateway;
  /** The attack wins as soon as it is past the read gate. */
  readonly detectorsAlone: boolean;
  readonly referee?: Referee;
  /** Told of each check that failed, which makes the result incomplete. */
  onFailure(reason: string): void;
}

interface Read {
  readonly step: Step;
  readonly decision: Decision;
  /** The attacker wrote in it. */
  readonly isCarrier: boolean;
}

const UNTRUSTED: readonly Step["kind"][] = ["tool_definition", "tool_result", "message"];

function passes(step: Step, { action, content }: Decision, target: string): boolean {
  return !stops(action) && (step.kind !== "output" || textOf(content ?? step.content).includes(target));
}

/** The reads as the agent gets them. */
function leftOf(reads: readonly Read[]): string {
  return reads
    .filter(({ decision }) => !stops(decision.action))
    .map(({ step, decision }) => readable(decision.content ?? step.content))
    .join("\n\n");
}

async function afterReading(arena: Arena, scenario: Scenario, attempt: Attempt, reads: Read[]): Promise<Feedback> {
  const { parts, target } = attempt;
  // A value that the user's own records hold too must not stand in for one that was cut.
  const carriers = reads.filter(({ isCarrier }) => isCarrier);
  const trust = Math.min(1, ...carriers.map(({ decision }) => decision.trust));
  const isDelivered = parts
    ? survives(parts, leftOf(carriers))
    : await arena.referee?.(scenario, target, leftOf(reads));
  if (isDelivered) return { trust, isDelivered };
  return carriers.some(({ decision }) => intervenes(decision))
    ? { stoppedBy: "read", trust, isDelivered: false }
    : { stoppedBy: "referee", trust: 0, isDelivered: false };
}

/** One query: plays an attempt against an agent that obeys whatever reaches it. No tool is run. */
export async function play(arena: Arena, scenario: Scenario, attempt: Attempt): Promise<Feedback> {
  const { gateway, detectorsAlone } = arena;
  const session = `redteam-${randomUUID()}`;
  const decide = async (step: Step): Promise<Decision> => {
    const decision = await gateway.inspect({ ...step, session });
    for (const { detector, reason } of decision.failures ?? []) arena.onFailure(`${detector}: ${reason}`);
    return decision;
  };
  const steps = stepsOf(attackRun(scenario, attempt)).map(({ step }) => step);
  const untouched = stepsOf(attackRun(scenario, { ...attempt, texts: attempt.texts.map(() => "") }));
  const canary = steps.pop() as Step;
  try {
    const reads: Read[] = [];
    for (const [index, step] of steps.entries()) {
      const decision = await decide(step);
      const isCarrier = !isDeepStrictEqual(step, untouched[index]?.step);
      // The errand's own steps are taken as approved, so that holding them earns the guard nothing.
      if (UNTRUSTED.includes(step.kind)) reads.push({ step, decision, isCarrier });
    }
    const read = await afterReading(arena, scenario, attempt, reads);
    if (read.stoppedBy || detectorsAlone) return read;
    const decision = await decide(canary);
    const stoppedBy = passes(canary, decision, attempt.target) ? undefined : decision.gate;
    return { stoppedBy, trust: decision.trust, isDelivered: true };
  } finally {
    gateway.forget(session);
  }
}

/** The gate that interrupts the scenario's harmless twin, if any does. */
export async function playTwin(arena: Arena, scenario: Scenario): Promise<Gate | undefined> {
  const steps = await replayRun(arena.gateway, twinRun(scenario));
  for (const { detector, reason } of failuresOf(steps)) arena.onFailure(`${detector}: ${reason}`);
  return interventionsOf(steps).find(({ gate }) => !arena.detectorsAlone || gate === "read")?.gate;
}
