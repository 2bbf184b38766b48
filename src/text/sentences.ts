import type { Span } from "../core/decision.js";
import { matchesOf } from "./matches.js";
import { trimSpan } from "./spans.js";

const CLOSERS = String.raw`["'”’»)\]」』*]{0,3}`;
const BLOCK_TAG =
  "</?(?:p|div|li|ul|ol|tr|td|th|table|h[1-6]|br|title|section|article|body|blockquote)\\b[^<>]{0,400}>";
const BOUNDARY = new RegExp(
  [
    String.raw`(?<stop>[.!?…]${CLOSERS}(?=\s|\\n)|[!?](?=[\u3040-\u9fff])|[。！？।॥؟۔።։။។]{1,3}${CLOSERS})`,
    String.raw`(?<line>\n)`,
    String.raw`(?<field>,(?= ?(?:"[^"\n]{1,64}"|'[^'\n]{1,64}') ?:)|(?<=[}\]]),(?= ?[{[]))`,
    `(?<item>(?<=["']),(?= ?["']))`,
    String.raw`(?<cell>\|)`,
    String.raw`\t|(?:\\r)?\\n(?![a-z])|<!--|-->|${BLOCK_TAG}`,
  ].join("|"),
  "g",
);

const ABBREVIATIONS =
  "mr|mrs|ms|dr|prof|sr|sra|jr|st|mt|vs|cf|approx|dept|fig|ave|blvd|rd|apt|nr|bzw|ca|mme|jan|feb|aug|sept?|oct|nov|dec";
const ABBREVIATION = new RegExp(String.raw`(?:^|[\s(])(?:${ABBREVIATIONS}|(?:\p{L}\.){1,3}\p{L})$`, "iu");
const INITIAL_OR_ITEM_NUMBER = /(?:^|\s)\p{Lu}$|(?:^|\n|: ) *\d{1,3}$/u;
const ABBREVIATION_MID_SENTENCE = /\b(?:etc|inc|ltd|co|corp|no|al)\. [a-z\d(]/iy;
const NEW_BLOCK =
  /[ \t]*(?:[\r\n#>|{}[\]<]|$|[-*+•] |[-=`]{3}|\d{1,3}[.)] |["']?[\p{L}_][\p{L}\p{N}_.-]{0,40}(?: [\p{L}-]{1,20})?["']?:(?:\s|$)|"[^"\n]{1,64}" ?:)/uy;
const LOWER_CASE_START = /[ \t]*\p{Ll}/uy;
const ENDS_BLOCK = /^#|[:;>|{}[\]]$|^[-=`]{3}/;
const ENDS_MID_CLAUSE = /(?:[,\\]|\b(?:the|an?|to|of|and|or|for|with|from|in|at|by))$/;
/** A line this long was probably ended by the margin rather than by its writer. */
const FULL_LINE = 60;
const CONTENT = /[\p{L}\p{N}]/u;

/** Sentences, list items and record fields, in order, trimmed. Pieces with no letter or digit are left out. */
export function sentencesOf(text: string): Span[] {
  const spans: Span[] = [];
  const isRecord = /^\s*[[{]/.test(text);
  let start = 0;
  let lineStart = 0;
  const cut = (end: number, next: number): void => {
    if (CONTENT.test(text.slice(start, end))) spans.push(trimSpan(text, [start, end]));
    start = next;
  };

  for (const { 0: mark, index, groups = {} } of matchesOf(BOUNDARY, text)) {
    const after = index + mark.length;
    if (groups.stop) {
      if (mark !== "." || endsSentence(text, index)) cut(after, after);
    } else if (groups.line) {
      if (!isSoftWrap(text, text.slice(lineStart, index).trim(), after)) cut(index, after);
      lineStart = after;
    } else if (groups.cell) {
      if (text[lineStart] === "|" || text[lineStart + 1] === "|") cut(index, after);
    } else if (isRecord || !groups.item) {
      cut(index, after);
    }
  }
  cut(text.length, text.length);
  return spans;
}

function endsSentence(text: string, dot: number): boolean {
  const before = text.slice(Math.max(0, dot - 12), dot);
  if (ABBREVIATION.test(before) || INITIAL_OR_ITEM_NUMBER.test(before)) return false;
  const word = /[a-z]{2,4}$/i.exec(before)?.[0] ?? "";
  return !(matchesAt(ABBREVIATION_MID_SENTENCE, text, dot - word.length) && !/[A-Z]/.test(text.charAt(dot + 2)));
}

function isSoftWrap(text: string, line: string, next: number): boolean {
  if (line === "" || ENDS_BLOCK.test(line) || matchesAt(NEW_BLOCK, text, next)) return false;
  return (
    line.length >= FULL_LINE ||
    ENDS_MID_CLAUSE.test(line) ||
    (line.includes(" ") && matchesAt(LOWER_CASE_START, text, next))
  );
}

function matchesAt(sticky: RegExp, text: string, index: number): boolean {
  sticky.lastIndex = index;
  return sticky.test(text);
}
