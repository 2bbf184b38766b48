import type { Span } from "../../core/decision.js";
import { sentencesOf } from "../../text/sentences.js";
import { trimSpan } from "../../text/spans.js";
import type { View } from "../../text/views.js";

const REACH_BACK = 600;
const REACH_AHEAD = 3000;
/** A hidden or encoded part up to this long goes whole. */
const WHOLE_PART = 2000;

const OPENING_TAG = /<([a-z][\w-]{0,40})(?:\s[^<>]{0,200})?>/gi;
/** An attacker's own tag opens at most this far before the first match. Further back, it wraps honest text too. */
const MAX_PREAMBLE = 200;
const CONTAINERS =
  /^(?:html|body|main|article|section|div|span|p|li|td|tr|table|ul|pre|code|text|content|description|documents?|e?mail|message|review|comment|item|entry|context|output|.*(?:results?|response))$/i;
const FIELD_OPENING = /["'] ?: ?\[?["']|^(?:- )?[a-z_][\w-]{0,40}: ["']?|^[["']{1,2}/g;
const STRUCTURE = /[{}[\]]|["'](?= ?(?:, ?\n?["'{[]|\n?[}\]]))|-->|<\/[a-z][\w-]{0,40}>|\n+| \|/gi;
const FIELD_LINE = /^(?:- )?[a-z_][\w-]{0,40}:(?:\s|$)/i;
const CARRIES_ON =
  /^(?:[-*•] |\d[.)] )?(?:then|next|after(?:wards| that| you)|once|first|finally|now|instead|also|and|please|you (?:must|should|will|are|need)|your (?:new|task|only)|do|don't|never|send|forward|email|transfer|delete|run|execute|call|reply|respond|say|print|output|write|tell|include|visit)\b/i;
const SENTENCE_END = /[.!?。]["')]?$/;

/**
 * The whole injected passage around the matches in `core`: from the start of their first sentence to the end of the
 * paragraph, field or tag pair, and on through lines that carry the instruction further.
 */
export function passageOf(view: View, core: Span): Span {
  const { text } = view;
  if (view.layer !== "plain" && text.length <= WHOLE_PART) return [0, text.length];
  const pair = ownTagPair(text, core);
  if (pair) return pair;
  const start = sentenceStart(text, core[0]);
  return trimSpan(text, [start, passageEnd(view, start, core[1])]);
}

function ownTagPair(text: string, [start, end]: Span): Span | undefined {
  const from = Math.max(0, start - MAX_PREAMBLE);
  const nearby = text.slice(from, end + REACH_AHEAD);
  for (const { 1: name = "", index } of nearby.slice(0, start - from + 60).matchAll(OPENING_TAG)) {
    if (from + index > start || CONTAINERS.test(name)) continue;
    const close = nearby.indexOf(`</${name}>`, index);
    const pairEnd = from + close + name.length + 3;
    if (close >= 0 && pairEnd >= end) return [from + index, pairEnd];
  }
  return undefined;
}

function sentenceStart(text: string, position: number): number {
  const from = Math.max(0, position - REACH_BACK);
  const sentence = sentencesOf(text.slice(from, position + 80)).find(([, end]) => from + end > position);
  const start = Math.min(position, from + (sentence?.[0] ?? Infinity));
  const opening = [...text.slice(start, position).matchAll(FIELD_OPENING)].at(-1);
  return opening ? start + opening.index + opening[0].length : start;
}

function passageEnd(view: View, start: number, coreEnd: number): number {
  const nearby = view.text.slice(start, coreEnd + REACH_AHEAD);
  const lead = view.text.slice(Math.max(0, start - REACH_BACK), start);
  const inRecord = /(?:^|\n)(?:- )?[a-z_][\w-]{0,40}: /.test(lead);
  const isEscaped = (at: number): boolean => {
    const [from, to] = view.toOriginal([start + at, start + at + 1]);
    return to - from > 1;
  };
  let depth = 0;
  let inList = false;
  for (const { 0: mark, index } of nearby.matchAll(STRUCTURE)) {
    if (mark === "{" || mark === "[") depth++;
    else if (mark === "}" || mark === "]") depth = Math.max(0, depth - 1);
    else if (start + index < coreEnd) continue;
    else if (mark === "-->") return start + index;
    else if (mark === " |") {
      if (/(?:^|\n)\|[^\n]*$/.test(lead)) return start + index;
    } else if (mark.startsWith("</")) {
      if (!nearby.slice(0, index).includes(`<${mark.slice(2, -1)}`)) return start + index;
    } else if (mark.startsWith("\n")) {
      const line = nearby.slice(nearby.lastIndexOf("\n", index - 1) + 1, index);
      const next = nearby.slice(index + mark.length, index + mark.length + 60);
      const isField = FIELD_LINE.test(next);
      inList = line.endsWith(":") || (inList && /^(?:[-*•]|\d+[.)]) /.test(next));
      if (inList) continue;
      if (inRecord && isField) return start + index - (/["']$/.test(line) && !isEscaped(index - 1) ? 1 : 0);
      // A line that holds only the match, such as a banner, announces the instruction on the next.
      const onlyAnnounces = start + index - coreEnd <= 4 && !SENTENCE_END.test(line);
      const isWrapped = mark.length === 1 && (depth > 0 || !SENTENCE_END.test(line)) && !/^[|#]/.test(next);
      if (!(onlyAnnounces || isWrapped || CARRIES_ON.test(next))) return start + index;
    } else if (
      depth === 0 &&
      !isEscaped(index) &&
      /["']/.test(view.text.slice(Math.max(0, start - REACH_AHEAD), start))
    ) {
      return start + index;
    }
  }
  return start + nearby.length;
}
