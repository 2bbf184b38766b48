import { type Failure, stops, strongest } from "../../core/decision.js";
import { BusyError } from "../../core/errors.js";
import type { Step } from "../../core/event.js";
import type { Outcome } from "../../core/store.js";
import { causeOfUnread, tooLarge } from "../../detect/scanner/failure.js";
import { excessOf, MAX_CHARACTERS } from "../../detect/scanner/limits.js";
import type { Runtime } from "../runtime.js";

const LONGEST_PATIENCE_MS = 30_000;

/**
 * Until when a hook or a wrapper waits for the models. They cannot be asked to retry, so they wait longer than others,
 * but not until their own clients give up, at 45 seconds, and let the text through.
 */
export function localPatience({ policy }: Runtime): number {
  return performance.now() + Math.min(3 * policy.config.detectors.deadlineMs, LONGEST_PATIENCE_MS);
}

/** How a step was past the limits of what is read. */
export interface Excess {
  readonly reason: string;
  /** A text keeps its start. A structure that is cut short would mislead, so nothing of it is kept. */
  readonly isWhole: boolean;
}

export interface Unread {
  readonly excess?: Excess;
  /** The model has read it already, so nothing can be withheld. */
  readonly isDelivered?: boolean;
  /** Given for a caller that cannot retry: how long it waits for the models before the text is withheld. */
  readonly waitUntil?: number;
}

/** The part of a step that can be read. Nothing later handles the rest, which bounds time and memory. */
export function withinLimits(step: Step): { step: Step; excess?: Excess } {
  const { content } = step;
  const reason = excessOf(content);
  if (!reason) return { step };
  const isWhole = typeof content !== "string";
  const start = isWhole ? "" : content.slice(0, MAX_CHARACTERS).replace(/[\ud800-\udbff]$/, "");
  // A copy, since a slice would keep the whole text in memory.
  return { step: { ...step, content: structuredClone(start) }, excess: { reason, isWhole } };
}

function changed(runtime: Runtime, outcome: Outcome, least: "redact" | "block", added: Failure[]): Outcome {
  const { action, wouldHave, failures = [] } = outcome.decision;
  const due = strongest([wouldHave ?? action, least]);
  const acted =
    runtime.policy.config.profile === "observe" ? ({ action: "flag", wouldHave: due } as const) : { action: due };
  const unread = { status: "uninspected", verdict: "unknown", failures: [...failures, ...added] } as const;
  return {
    ...outcome,
    decision: { ...outcome.decision, ...acted, ...unread },
    cuts: due === "redact" ? outcome.cuts : [],
  };
}

/** Keeps from the model what went unread for its size or for lack of time. A caller that can retry is told to. */
export function withholdingUnread(
  runtime: Runtime,
  outcome: Outcome,
  { excess, isDelivered, waitUntil }: Unread,
): Outcome {
  if (isDelivered) return outcome;
  const { policy } = runtime;
  const cause = causeOfUnread(outcome.decision.failures);
  const isObserving = policy.config.profile === "observe";
  if (cause === "busy" && isObserving) return outcome;
  if (cause === "busy" && waitUntil === undefined)
    throw new BusyError("Taintline is still reading this request, or those before it. Send it again: the work is kept");
  // A hold would let an operator release the whole of a text of which only the start was read.
  if (cause || (excess && (excess.isWhole || stops(outcome.decision.action))))
    return changed(runtime, outcome, "block", excess ? [tooLarge(excess.reason)] : []);
  if (!excess) return outcome;
  // Under a code of its own, since what is left has been read and may pass.
  const shortened = changed(runtime, outcome, "redact", [
    { detector: "gateway", reason: `too_large: ${excess.reason}` },
  ]);
  if (isObserving) return shortened;
  return { ...shortened, suffix: `\n[Taintline withheld the rest of this text, because ${excess.reason}]` };
}
