import type { Span } from "../../../core/decision.js";
import { mergeSpans } from "../../../text/spans.js";

/** About 2,000 tokens of English, which fits the 4,096-token context that local servers start with. */
export const PART_LENGTH = 8000;
const OVERLAP = 800;
/** Characters on each side of a hint: enough to tell a quotation from an order. */
const SURROUNDINGS = 400;
export const MAX_PARTS = 16;

/** An earlier stage's suspicion. */
export interface Hint {
  readonly reason: string;
  readonly span?: Span;
}

export interface Part {
  readonly start: number;
  readonly text: string;
  readonly hints: readonly string[];
}

/** Overlapping spans that a judge can read, which together cover this one. */
function split([start, end]: Span): Span[] {
  const stride = PART_LENGTH - OVERLAP;
  const count = Math.max(1, Math.ceil((end - start - OVERLAP) / stride));
  return Array.from({ length: count }, (_, at) => [
    start + at * stride,
    Math.min(end, start + at * stride + PART_LENGTH),
  ]);
}

/**
 * What the judge reads: the excerpt round each hint alone, since the rest is not in doubt and could only sway it. With
 * `readsAll`, with no hint or with too many, it is the text in parts, those with hints first.
 */
export function partsOf(text: string, hints: readonly Hint[], readsAll: boolean): Part[] {
  const placed = hints.map(({ reason, span = [0, text.length] as const }) => ({ reason, span }));
  const partAt = ([start, end]: Span): Part => {
    const reasons = placed.filter(({ span }) => span[0] < end && start < span[1]).map(({ reason }) => reason);
    return { start, text: text.slice(start, end), hints: [...new Set(reasons)] };
  };
  const excerpts = mergeSpans(
    placed.map(({ span }) => [Math.max(0, span[0] - SURROUNDINGS), Math.min(text.length, span[1] + SURROUNDINGS)]),
  ).flatMap(split);
  if (!readsAll && excerpts.length > 0 && excerpts.length <= MAX_PARTS) return excerpts.map(partAt);
  const parts = split([0, text.length]).map(partAt);
  const hinted = parts.filter((part) => part.hints.length > 0);
  return readsAll || hinted.length === 0 ? [...hinted, ...parts.filter((part) => part.hints.length === 0)] : hinted;
}
