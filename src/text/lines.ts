import type { Span } from "../core/decision.js";

/** A line's end with the next one's indentation, in group 1. */
export const BREAK = /((?:\r\n?|\n)[ \t]*)/g;
/** The same inside a JSON string. Other escapes are matched so that `\\n` is not taken for one. */
export const ESCAPED_BREAK = /((?:\\r\\n|\\[rn])(?: |\\t)*)|\\./g;

/** Enough to see whether a line goes on beside a cut. */
const NEARBY = 200;

/**
 * A cut that starts in one line and ends in another would join what is left of the two, and so might put a statement
 * behind a comment's mark. It becomes two cuts, around its last line end.
 */
export function keepingLines(text: string, [start, end]: Span, lineEnd: RegExp): Span[] {
  const breaksIn = (from: number, to: number): Span[] =>
    [...text.slice(from, to).matchAll(lineEnd)]
      .filter((match) => match[1])
      .map(({ 0: mark, index }) => [from + index, from + index + mark.length]);
  const last = breaksIn(start, end).at(-1);
  if (!last) return [[start, end]];
  const from = Math.max(0, start - NEARBY);
  const lineStart = breaksIn(from, start).at(-1)?.[1] ?? from;
  const hasHead = lineStart < start && (lineStart > 0 || text.slice(0, start).trim() !== "");
  // The quote that closes a wrapped string belongs with the line that opened it.
  const rest = /["']/.test(text.charAt(end)) ? end + 1 : end;
  const hasTail = rest < text.length && breaksIn(rest, rest + 4)[0]?.[0] !== rest;
  if (!hasHead || !hasTail) return [[start, end]];
  const halves: Span[] = [
    [start, last[0]],
    [last[1], end],
  ];
  return halves.filter(([first, second]) => second > first);
}
