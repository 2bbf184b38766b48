import { hash } from "node:crypto";
import type { Step } from "../../core/event.js";
import { isFileStep } from "../../core/file-step.js";
import { textOf } from "../../core/json.js";
import type { Outcome } from "../../core/store.js";
import { hasPassingFailure } from "../../detect/scanner/failure.js";

const textDigestOf = (step: Step): string => hash("sha256", textOf(step.content), "base64url");

/** Notes which text was read out of a file, where that matters later: it was cut, or only some of it was read. */
export function stamped(outcome: Outcome, step: Step): Outcome {
  const matters = isFileStep(step) && (outcome.cuts.length > 0 || step.unreadable !== undefined);
  return matters ? { ...outcome, textDigest: textDigestOf(step) } : outcome;
}

/** If a file now reads differently, as when time runs out, its cuts would miss. It is kept back whole instead. */
export function fitted(outcome: Outcome, step: Step): Outcome {
  const { cuts, textDigest } = outcome;
  if (cuts.length === 0 || textDigest === undefined || textDigest === textDigestOf(step)) return outcome;
  return { ...outcome, cuts: [], decision: { ...outcome.decision, action: "block" } };
}

/**
 * A redaction repeats, but a failure does not. If the first outcome left text unread that may be read now, this is the
 * key under which a second one is kept.
 */
export function secondKey(key: string, first: Outcome, step: Step): string | undefined {
  const { decision, textDigest, cuts } = first;
  if (decision.status === "inspected") return undefined;
  const mayReadMore = textDigest !== undefined && (cuts.length === 0 || step.unreadable === undefined);
  if (mayReadMore && textDigest !== textDigestOf(step)) return `${key}/${textDigestOf(step)}`;
  return hasPassingFailure(decision.failures) ? `${key}/again` : undefined;
}
