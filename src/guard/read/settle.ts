import { type Decision, stops, strongest } from "../../core/decision.js";
import type { Step } from "../../core/event.js";
import { isMessage } from "../../core/steps.js";
import type { Outcome } from "../../core/store.js";
import { causeOfUnread, hasPassingFailure } from "../../detect/scanner/failure.js";
import { SUSPENDED, suspend } from "../../holds/channels.js";
import { refusalOfSource } from "../../holds/feedback/blocks.js";
import { reconsidered } from "../../holds/feedback/marks.js";
import { approval, claimSame } from "../../holds/holds.js";
import { putHold } from "../../holds/quarantine.js";
import { REDACTION_MARKER } from "../../text/redact.js";
import { valuesOf } from "../../text/values.js";
import { type Runtime, record, type Scope, withUnwritten } from "../runtime.js";
import { keepTrace } from "../traces.js";
import { judgeRead } from "./gate.js";
import { unlessRestored } from "./restored.js";
import type { ReadContext } from "./scan.js";
import { secondKey, stamped } from "./stored.js";

export interface Settling {
  /** The first outcome under this key stands, so that the step gives the same bytes ever after. */
  readonly outcomeKey?: string;
  /** The model has yet to answer it, in a request that carries its history. */
  readonly isNew?: boolean;
}

/** The address or path that a call asked for. */
function sourceOf(call: Step | undefined): string | undefined {
  const values = call ? valuesOf(call.content) : [];
  const isPath = (key: readonly string[]): boolean => key.some((word) => /^(?:path|file(?:name|path)?)$/.test(word));
  return (values.find(({ address }) => address) ?? values.find(({ key }) => isPath(key)))?.text.slice(0, 2000);
}

/** What the tiers mean for a read that is kept back: a hold is quarantined, and a block suspends its channel. */
async function enforce(runtime: Runtime, scope: Scope, step: Step, decision: Decision): Promise<Decision> {
  const { kind, from, tool = kind, content } = step;
  const suspends = decision.action === "block" && isMessage(step) && from !== undefined;
  try {
    await Promise.all([
      decision.action === "hold" && putHold(runtime, scope, decision, { kind, from, tool, arguments: content }),
      suspends && suspend(runtime, scope, step, decision),
      keepTrace(runtime, scope, decision),
    ]);
    return decision;
  } catch (error) {
    return withUnwritten(decision, error, runtime);
  }
}

async function outcomeOf(runtime: Runtime, scope: Scope, step: Step, context: ReadContext): Promise<Outcome> {
  const refusal = await refusalOfSource(runtime, step, context.call, () => sourceOf(context.call));
  if (refusal) return { decision: refusal, cuts: [], marker: REDACTION_MARKER };
  const outcome = await judgeRead(runtime, scope, step, context);
  // Nobody is at fault, and there is nothing that an operator could release.
  if (causeOfUnread(outcome.decision.failures) || outcome.suffix) return outcome;
  const excused = await reconsidered(runtime, step, outcome.decision);
  if (excused !== outcome.decision) return { ...outcome, decision: excused, cuts: [] };
  const { action, findings } = outcome.decision;
  if (action === "redact") return unlessRestored(runtime, step, outcome, context);
  if (!stops(action) || !context.snapshot || findings[0]?.category === SUSPENDED) return outcome;
  const item = { kind: step.kind, from: step.from, tool: step.tool ?? step.kind, arguments: step.content };
  // A store that cannot be read releases nothing.
  const released = await claimSame(runtime, scope, item).catch(() => undefined);
  return released
    ? { ...outcome, ...released }
    : { ...outcome, decision: await enforce(runtime, scope, step, outcome.decision) };
}

// Without the store, deciding again is the best that can be done.
async function storedUnder({ store, tenant }: Runtime, key: string | undefined): Promise<Outcome | undefined> {
  return key === undefined ? undefined : (await store.getOutcomes(tenant, [key]).catch(() => undefined))?.get(key);
}

/** A held message may have been released since. That is stored like any outcome, since the hold itself expires. */
async function released(runtime: Runtime, scope: Scope, step: Step, held: Outcome, isNew?: boolean): Promise<Outcome> {
  const { id, action } = held.decision;
  if (action !== "hold" || !isMessage(step) || isNew === undefined) return held;
  const { store } = runtime;
  const key = `released/${id}`;
  const stored = await storedUnder(runtime, key);
  if (stored || !isNew || !(await store.moveHold(scope.tenant, id, "released", "delivered"))) return stored ?? held;
  const outcome = { ...held, ...approval(runtime, id, "read") };
  await recordRead(runtime, scope, step, outcome.decision, {});
  return store.putOutcome(scope.tenant, key, outcome, { durable: true });
}

async function repeat(
  runtime: Runtime,
  scope: Scope,
  step: Step,
  earlier: Outcome,
  context: ReadContext & Settling,
): Promise<Outcome> {
  if (context.isNew && isRecordedEverywhere(runtime, earlier) && earlier.session !== scope.session)
    await recordRead(runtime, scope, step, earlier.decision, context);
  return released(runtime, scope, step, earlier, context.isNew).catch(() => earlier);
}

/** The same attack met again in another session belongs in that session's record too, and for replay every read does. */
function isRecordedEverywhere({ policy }: Runtime, { decision }: Outcome): boolean {
  return decision.action !== "allow" || policy.config.record === "full";
}

/** Decides and records a read, unless an earlier outcome stands. */
export async function settleRead(
  runtime: Runtime,
  scope: Scope,
  step: Step,
  context: ReadContext & Settling,
): Promise<Outcome> {
  const startedAt = performance.now();
  const { outcomeKey, snapshot } = context;
  const first = await storedUnder(runtime, outcomeKey);
  const isQuarantined = first?.decision.action === "hold" && snapshot !== undefined;
  const key = first && outcomeKey ? !isQuarantined && secondKey(outcomeKey, first, step) : outcomeKey;
  const earlier = first && (key ? await storedUnder(runtime, key) : first);
  if (earlier) return repeat(runtime, scope, step, earlier, context);

  let outcome = stamped(await outcomeOf(runtime, scope, step, context), step);
  const { id, action, failures } = outcome.decision;
  // While the fault lasts, what was cut the first time stays cut. The detectors that work have nothing to add.
  const isNoBetter =
    first && hasPassingFailure(failures) && strongest([first.decision.action, action]) === first.decision.action;
  if (isNoBetter) return repeat(runtime, scope, step, first, context);
  if (key && !(first && hasPassingFailure(failures))) {
    // An outcome that another try would reach again can wait for the next batch.
    const durable = action !== "allow";
    const stored = isRecordedEverywhere(runtime, outcome) ? { ...outcome, session: scope.session } : outcome;
    // If the store is failing, the record says so below and the outcome still repeats from memory.
    outcome = await runtime.store.putOutcome(scope.tenant, key, stored, { durable }).catch(() => outcome);
  }
  // Another process was first, and has recorded it.
  if (outcome.decision.id !== id) return outcome;
  return { ...outcome, decision: await recordRead(runtime, scope, step, outcome.decision, context, startedAt) };
}

export function recordRead(
  runtime: Runtime,
  scope: Scope,
  step: Step,
  decision: Decision,
  { call, task }: Pick<ReadContext, "call" | "task">,
  startedAt = performance.now(),
): Promise<Decision> {
  const named = { ...step, tool: step.tool ?? call?.tool };
  return record(runtime, scope, named, decision, { startedAt, request: task, source: sourceOf(call) });
}
