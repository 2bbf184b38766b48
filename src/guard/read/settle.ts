import { type Decision, stops } from "../../core/decision.js";
import type { Step } from "../../core/event.js";
import { isMessage } from "../../core/steps.js";
import type { Outcome } from "../../core/store.js";
import { SUSPENDED, suspend } from "../../holds/channels.js";
import { refusalOfSource } from "../../holds/feedback/blocks.js";
import { reconsidered } from "../../holds/feedback/marks.js";
import { claimSame } from "../../holds/holds.js";
import { putHold } from "../../holds/quarantine.js";
import { REDACTION_MARKER } from "../../text/redact.js";
import { valuesOf } from "../../text/values.js";
import { type Runtime, record, type Scope, withUnwritten } from "../runtime.js";
import { keepTrace } from "../traces.js";
import { stamped } from "./files.js";
import { judgeRead, type ReadContext } from "./gate.js";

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
  const excused = await reconsidered(runtime, step, outcome.decision);
  if (excused !== outcome.decision) return { ...outcome, decision: excused, cuts: [] };
  const { action, findings } = outcome.decision;
  if (!stops(action) || !context.standpoint || findings[0]?.category === SUSPENDED) return outcome;
  const item = { kind: step.kind, from: step.from, tool: step.tool ?? step.kind, arguments: step.content };
  // A store that cannot be read releases nothing.
  const released = await claimSame(runtime, scope, item).catch(() => undefined);
  return released
    ? { ...outcome, ...released }
    : { ...outcome, decision: await enforce(runtime, scope, step, outcome.decision) };
}

/** Decides and records a read. The first outcome under `key` stands, so that it gives the same bytes ever after. */
export async function settleRead(
  runtime: Runtime,
  scope: Scope,
  step: Step,
  context: ReadContext,
  key?: string,
): Promise<Outcome> {
  const startedAt = performance.now();
  let outcome = stamped(await outcomeOf(runtime, scope, step, context), step);
  const { id, action } = outcome.decision;
  if (key !== undefined) {
    // An outcome that another try would reach again can wait for the next batch.
    const durable = action !== "allow";
    // If the store is failing, the record says so below and the outcome still repeats from memory.
    outcome = await runtime.store
      .putOutcome(scope.tenant, key, durable ? { ...outcome, session: scope.session } : outcome, { durable })
      .catch(() => outcome);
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
  { call, task }: ReadContext,
  startedAt = performance.now(),
): Promise<Decision> {
  const named = { ...step, tool: step.tool ?? call?.tool };
  return record(runtime, scope, named, decision, { startedAt, request: task, source: sourceOf(call) });
}
