import type { Lookahead, Waiting } from "./lookahead.js";

export interface Fence {
  readonly length: number;
  readonly language: string;
  readonly code: string;
}

const MAX_OPENING = 256;
const UNBOUNDED = Number.POSITIVE_INFINITY;

/** Agents find their blocks with loose patterns, so one that names its language counts even in the middle of a line. */
export function* readFence(input: Lookahead, startsLine: boolean): Waiting<Fence | undefined> {
  const isTilde = (yield* input.at(0)) === "~";
  const mark = isTilde ? /~/ : /`/;
  const width = yield* input.skip(0, mark, UNBOUNDED);
  if (width < 3) return undefined;
  const named = yield* input.skip(
    width,
    startsLine ? /[^`\n]/ : /[\w+-]/,
    startsLine ? UNBOUNDED : width + MAX_OPENING,
  );
  const opened = yield* input.skip(named, /[ \t\r]/, UNBOUNDED);
  if ((yield* input.at(opened)) !== "\n" || (!startsLine && named === width)) return undefined;
  const language = input.slice(width, named).trim().split(/\s/, 1)[0] ?? "";

  for (let line = opened + 1; ; ) {
    const indent = yield* input.skip(line, /[ \t]/, UNBOUNDED);
    const marks = yield* input.skip(indent, mark, UNBOUNDED);
    const blank = yield* input.skip(marks, /[ \t\r]/, UNBOUNDED);
    const end = yield* input.skip(blank, /[^\n]/, UNBOUNDED);
    const isLast = (yield* input.at(end)) === "";
    const closes = marks - indent >= width && blank === end;
    if (closes || isLast) {
      const code = input.slice(opened + 1, closes ? line : end).replace(/\r?\n$/, "");
      return { length: isLast ? end : end + 1, language, code };
    }
    line = end + 1;
  }
}
