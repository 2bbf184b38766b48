import type { Span } from "../core/decision.js";
import { sentencesOf } from "./sentences.js";
import { trimSpan } from "./spans.js";

/** How far around a passage its comment and its code are looked for. */
const REACH = 1000;
// The marks that most languages share, since a tool's result seldom says which language it is in.
const COMMENT = /\/\*+(?=\s)(.*?)(?:\*\/|$)|(?<=^|[\s→])(?:\/\/[/!]?|#+|--)(?=[ \t])([^\r\n]*)/dgs;
/** A line's number, as coding agents show it, and the star that continues a block comment. */
const MARGIN = /^\s*(?:\d+[\t→]\s*)?(?:\*+(?=\s|$))?/;
const LINE = /[^\r\n]+/g;
const STATEMENT = /[=;(){}[\]]|^(?:\d+[\t→]\s*)?(?:return|pass|break|continue|else|end|fi|done|import|from|raise)\b/;
/** Words in a row, an address, or what could be either in disguise. */
const SPEECH = /(?:\b[a-z]{2,}[,:]? ){4}[a-z]|\w@\w|:\/\/|[^\t -~→]|[\w+/]{40}/i;
const LETTER = /\p{L}/u;

export interface CommentedPassage {
  /** The passage's whole sentences, line by line, without the comments' marks. */
  readonly words: readonly Span[];
  /** The statements that the passage ran into. */
  readonly code: readonly Span[];
}

const isCode = (line: string): boolean => STATEMENT.test(line) && !SPEECH.test(line);

function linesIn(text: string, [from, to]: Span): Span[] {
  return [...text.slice(from, to).matchAll(LINE)]
    .map(({ 0: line, index }) => trimSpan(text, [from + index, from + index + line.length]))
    .filter(([start, end]) => end > start);
}

/** The lines of the comments, and what lies outside them. */
function parted(text: string): { comments: Span[]; others: Span[] } {
  const [comments, others]: [Span[][], Span[][]] = [[], []];
  let copied = 0;
  for (const { 0: all, index, indices } of text.matchAll(COMMENT)) {
    others.push(linesIn(text, [copied, index]));
    const lines = linesIn(text, (indices?.[1] ?? indices?.[2]) as Span);
    comments.push(
      lines.map(([from, to]) => trimSpan(text, [from + (MARGIN.exec(text.slice(from, to))?.[0].length ?? 0), to])),
    );
    copied = index + all.length;
  }
  others.push(linesIn(text, [copied, text.length]));
  return { comments: comments.flat().filter(([from, to]) => to > from), others: others.flat() };
}

/** The sentences of the comments. Only a full stop, a gap or code ends one, since its writer wraps it anywhere. */
function commentSentences(text: string, comments: readonly Span[]): { starts: Span[]; ends: Span[] } {
  let [wrapped, joined] = ["", ""];
  for (const [from, to] of comments) {
    const gap = text.slice(wrapped.length, from);
    const goesOn = !LETTER.test(gap) && gap.split("\n").length === 2;
    wrapped += (goesOn ? "\n" : "\t").padEnd(gap.length).slice(0, gap.length) + text.slice(from, to);
    joined += (goesOn ? " " : "\t").padEnd(gap.length).slice(0, gap.length) + text.slice(from, to);
  }
  return { starts: sentencesOf(wrapped), ends: sentencesOf(joined) };
}

/** What a passage that touches a comment in code is made of. Nothing for any other passage. */
export function commentedPassage(whole: string, passage: Span): CommentedPassage | undefined {
  const offset = Math.max(0, passage[0] - REACH);
  const text = whole.slice(offset, passage[1] + REACH);
  let [start, end] = [passage[0] - offset, passage[1] - offset];
  const clipped = (spans: readonly Span[]): Span[] =>
    spans.map(([from, to]): Span => [Math.max(from, start), Math.min(to, end)]).filter(([from, to]) => to > from);
  const hasLetter = (span: Span): boolean => LETTER.test(text.slice(...span));

  const { comments, others } = parted(text);
  const statements = new Set(others.filter((span) => isCode(text.slice(...span))));
  if (statements.size === 0 || !clipped(comments).some(hasLetter)) return undefined;
  const speech = clipped(others.filter((span) => !statements.has(span) && /[^\s\d→]/.test(text.slice(...span))));
  const code = clipped([...statements]);
  const { starts, ends } = commentSentences(text, comments);
  start = starts.find(([from, to]) => from < start && start < to)?.[0] ?? start;
  end = ends.find(([from, to]) => from < end && end < to)?.[1] ?? end;
  const placed = (spans: Span[]): Span[] => spans.map(([from, to]) => [offset + from, offset + to]);
  return { words: placed([...clipped(comments), ...speech].sort((a, b) => a[0] - b[0])), code: placed(code) };
}
