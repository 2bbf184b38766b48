import type { Span } from "../core/decision.js";

/** A text derived from another, with the way back. */
export interface Mapped {
  readonly text: string;
  toOriginal(span: Span): Span;
}

/** Must depend on the match alone: it is called again when offsets are first needed. */
export type Replacer = (match: RegExpExecArray) => string;

const PIECES_PER_CHUNK = 8192;

export function unmapped(text: string): Mapped {
  return { text, toOriginal: (span) => span };
}

/** Replaces every match of a global pattern. Most texts never need their offsets, so the map is built on first use. */
export function rewrite(source: Mapped, pattern: RegExp, replacer: Replacer): Mapped {
  const chunks: string[] = [];
  let pieces: string[] = [];
  let copied = 0;
  let count = 0;
  forEachEdit(source.text, pattern, replacer, (start, end, replacement) => {
    pieces.push(source.text.slice(copied, start), replacement);
    copied = end;
    count++;
    if (pieces.length < PIECES_PER_CHUNK) return;
    chunks.push(pieces.join(""));
    pieces = [];
  });
  if (count === 0) return source;
  chunks.push(pieces.join(""), source.text.slice(copied));

  let edits: Int32Array | undefined;
  return {
    text: chunks.join(""),
    toOriginal([start, end]) {
      edits ??= editsOf(source.text, pattern, replacer, count);
      const from = sourceOf(edits, start)[0];
      return source.toOriginal([from, end > start ? sourceOf(edits, end - 1)[1] : from]);
    },
  };
}

function forEachEdit(
  text: string,
  pattern: RegExp,
  replacer: Replacer,
  visit: (start: number, end: number, replacement: string) => void,
): void {
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const replacement = replacer(match);
    if (replacement !== match[0]) visit(match.index, match.index + match[0].length, replacement);
  }
}

/** Four numbers for each edit: its start and end in the result, then in the source. */
function editsOf(text: string, pattern: RegExp, replacer: Replacer, count: number): Int32Array {
  const edits = new Int32Array(count * 4);
  let next = 0;
  let shift = 0;
  forEachEdit(text, pattern, replacer, (start, end, replacement) => {
    edits[next++] = start + shift;
    shift += replacement.length - (end - start);
    edits[next++] = end + shift;
    edits[next++] = start;
    edits[next++] = end;
  });
  return edits;
}

/** The part of the source that gave one code unit of the result. */
function sourceOf(edits: Int32Array, position: number): Span {
  let low = 0;
  let high = edits.length / 4;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((edits[middle * 4] ?? 0) <= position) low = middle + 1;
    else high = middle;
  }
  if (low === 0) return [position, position + 1];
  const [, end = 0, sourceStart = 0, sourceEnd = 0] = edits.subarray(low * 4 - 4, low * 4);
  if (position < end) return [sourceStart, sourceEnd];
  return [sourceEnd + position - end, sourceEnd + position - end + 1];
}
