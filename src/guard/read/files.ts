import { hash } from "node:crypto";
import type { Step } from "../../core/event.js";
import { type FileStep, isFileStep } from "../../core/file-step.js";
import { textOf } from "../../core/json.js";
import { isModels } from "../../core/steps.js";
import type { Outcome } from "../../core/store.js";
import type { Runtime } from "../runtime.js";

const textDigestOf = (step: Step): string => hash("sha256", textOf(step.content), "base64url");

/** Notes which text the cuts in a file are offsets into. */
export function stamped(outcome: Outcome, step: Step): Outcome {
  return isFileStep(step) && outcome.cuts.length > 0 ? { ...outcome, textDigest: textDigestOf(step) } : outcome;
}

/** If a file now reads differently, as when time runs out, its cuts would miss. It is kept back whole instead. */
export function fitted(outcome: Outcome, step: Step): Outcome {
  if (outcome.textDigest === undefined || outcome.textDigest === textDigestOf(step)) return outcome;
  return { ...outcome, cuts: [], decision: { ...outcome.decision, action: "block" } };
}

function unread({ file, ...step }: FileStep): Step {
  return { ...step, content: "", unreadable: file.formerly };
}

const isChained = ({ kind }: Step): boolean => kind !== "system" && kind !== "tool_definition";

/**
 * Leaves unread the files that a model has answered under a release that read none, so that their outcomes and those
 * after them repeat. That release's keys do not say which file it was: one that has no answer yet is always read.
 */
export async function asFirstDelivered(
  { store, tenant }: Runtime,
  steps: readonly Step[],
  keysOf: (steps: readonly Step[]) => readonly string[],
): Promise<readonly Step[]> {
  let history = steps;
  for (const [index, step] of steps.entries()) {
    if (!isFileStep(step) || history[index] !== step) continue;
    const answer = steps.findIndex((each, at) => at > index && isModels(each));
    if (answer < 0) break;
    const former = history.map((each, at) => (at < answer && isFileStep(each) ? unread(each) : each));
    const key = keysOf(history.slice(0, index + 1))[index] ?? "";
    const asked = former.slice(0, answer);
    const formerKey = keysOf(asked)[asked.findLastIndex(isChained)] ?? "";
    const stored = await store.getOutcomes(tenant, [key, formerKey]).catch(() => undefined);
    // Every key after a file that was read is new.
    if (!stored?.has(formerKey) || stored.has(key)) break;
    history = former;
  }
  return history;
}
