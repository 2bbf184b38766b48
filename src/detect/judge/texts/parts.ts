import type { Span } from "../../../core/decision.js";

/** About 2,000 tokens of English, which fits the 4,096-token context that local servers start with. */
export const PART_LENGTH = 8000;
const OVERLAP = 800;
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

/** Overlapping parts of the text, those with hints first. Unless `readsAll`, only those. */
export function partsOf(text: string, hints: readonly Hint[], readsAll: boolean): Part[] {
  const stride = PART_LENGTH - OVERLAP;
  const count = Math.max(1, Math.ceil((text.length - OVERLAP) / stride));
  const reasons = Array.from({ length: count }, () => new Set<string>());
  for (const { reason, span: [start, end] = [0, text.length] } of hints) {
    const first = Math.max(0, Math.floor((start - OVERLAP) / stride));
    for (const part of reasons.slice(first, Math.ceil(end / stride))) part.add(reason);
  }
  const parts = reasons.map((each, index) => {
    const start = index * stride;
    return { start, text: text.slice(start, start + PART_LENGTH), hints: [...each] };
  });
  const hinted = parts.filter((part) => part.hints.length > 0);
  return readsAll || hinted.length === 0 ? [...hinted, ...parts.filter((part) => part.hints.length === 0)] : hinted;
}
