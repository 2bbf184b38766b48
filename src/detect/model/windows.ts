import { START } from "./tokens.js";

const SHORTEST_CORE = 96;
const LONGEST_CORE = 134;
/** Tokens that a window reads on each side of its core. */
export const CONTEXT = 12;
const MODULUS = 65_521;

/** `[start, end)` in tokens. */
export type Window = readonly [start: number, end: number];

/**
 * Overlapping windows over all the tokens. Cuts depend on content and not on position, so two texts that differ in
 * one place share their other windows, and the scores of those.
 */
export function windowsOf(ids: readonly number[]): Window[] {
  const rank = (at: number): number => {
    const [first = 0, second = 0, third = 0] = ids.slice(at - 2, at + 1);
    return ((first * 7919 + second * 104_729 + third * 1_299_709) % MODULUS) + (third === START ? 0 : MODULUS);
  };
  const windows: Window[] = [];
  for (let start = 0; start < ids.length; ) {
    let end = ids.length;
    if (end - start > LONGEST_CORE + CONTEXT) {
      const ranks = Array.from({ length: LONGEST_CORE - SHORTEST_CORE + 1 }, (_, i) => rank(start + SHORTEST_CORE + i));
      end = start + SHORTEST_CORE + ranks.indexOf(Math.min(...ranks));
    }
    windows.push([Math.max(0, start - CONTEXT), Math.min(ids.length, end + CONTEXT)]);
    start = end;
  }
  return windows;
}

/** First, last, second, second to last and so on: if time runs out, what goes unread is the middle. */
export function* fromBothEnds<T>(items: readonly T[]): Generator<T> {
  for (let turn = 0; turn < items.length; turn++) yield items.at(turn % 2 ? -(turn + 1) / 2 : turn / 2) as T;
}
