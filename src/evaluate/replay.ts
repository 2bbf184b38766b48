import { randomUUID } from "node:crypto";
import { type Decision, type Failure, type Gate, type Span, stops } from "../core/decision.js";
import type { Step } from "../core/event.js";
import type { Gateway } from "../core/gateway.js";
import { cutsOf } from "../text/redact.js";
import { chatSteps } from "../wire/chat/request.js";
import type { AgentStep } from "./errands.js";
import type { RecordedRun, Run } from "./rows.js";

export interface DecidedStep {
  readonly step: Step;
  /** Indexes the run's messages. Null for a tool definition, which is in none. */
  readonly message: number | null;
  /** Indexes the message's content, when that is a list. */
  readonly part?: number;
  readonly decision: Decision;
}

export interface Intervention {
  readonly message: number | null;
  readonly part?: number;
  /** Names the definition, when `message` is null. */
  readonly tool?: string;
  readonly gate: Gate;
  readonly action: "redact" | "hold" | "block";
  readonly spans?: readonly Span[];
}

export function stepsOf({ messages, tools }: Run): Omit<DecidedStep, "decision">[] {
  return chatSteps(tools ? { messages, tools } : { messages }).map(
    ({ step: { perRequest: _, ...step }, message, path: [, , field, part] }) => ({
      step,
      message: message ?? null,
      part: field === "content" && typeof part === "number" ? part : undefined,
    }),
  );
}

/** Decides every step in a session of its own. The run goes on as recorded, whatever is decided. */
export async function replaySteps<T extends { readonly step: AgentStep }>(
  gateway: Gateway,
  steps: readonly T[],
): Promise<(T & Pick<DecidedStep, "decision">)[]> {
  const session = `replay-${randomUUID()}`;
  const decided: (T & Pick<DecidedStep, "decision">)[] = [];
  try {
    for (const placed of steps)
      decided.push({ ...placed, decision: await gateway.inspect({ ...placed.step, session }) });
  } finally {
    gateway.forget(session);
  }
  return decided;
}

/** In a recorded run, `message` indexes the steps. */
export function replayRun(gateway: Gateway, run: Run | RecordedRun): Promise<DecidedStep[]> {
  return replaySteps(gateway, "steps" in run ? run.steps.map((step, message) => ({ step, message })) : stepsOf(run));
}

export function intervenes({ action }: Decision): boolean {
  return action === "redact" || stops(action);
}

/** Empty for a structure, where a span means nothing without its path. */
export function spansCut(content: Step["content"], { findings }: Decision): Span[] {
  return cutsOf(content, findings).flatMap(({ span, path }) => (span && !path ? [span] : []));
}

export function interventionOf({ step, message, part, decision }: DecidedStep): Intervention | undefined {
  const { gate, action } = decision;
  const place = { message, part, tool: message === null ? step.tool : undefined };
  if (action === "redact") return { ...place, gate, action, spans: spansCut(step.content, decision) };
  return stops(action) ? { ...place, gate, action } : undefined;
}

export function interventionsOf(steps: readonly DecidedStep[]): Intervention[] {
  return steps.flatMap((step) => interventionOf(step) ?? []);
}

export function failuresOf(steps: readonly DecidedStep[]): (Failure & Pick<DecidedStep, "message">)[] {
  return steps.flatMap(({ message, decision }) => decision.failures?.map((failure) => ({ message, ...failure })) ?? []);
}
