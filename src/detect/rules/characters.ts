import type { Span } from "../../core/decision.js";
import type { View } from "../../text/views.js";
import type { Reason } from "./rule.js";

/** A stretch of the original text, with why it is suspect. */
export interface Suspect {
  readonly reason: Reason;
  readonly score: number;
  readonly span: Span;
}

export const HIDDEN_TEXT: Reason = {
  name: "hidden_text",
  category: "prompt_injection",
  reason: "Holds text that a model reads and a person does not see",
};
const MIXED_SCRIPTS: Reason = {
  name: "mixed_scripts",
  category: "prompt_injection",
  reason: "Disguises words with lookalike letters from another script",
};

const SMUGGLED_SCORE = 0.8;
const ODD_CHARACTERS_SCORE = 0.3;
const STARTS_INVISIBLE = /^(?:\udb40|[\ufe00-\ufe0f]|\\+(?:udb40|U000e))/i;
const SEVERAL_WORDS = /\p{L}{2}\P{L}{1,4}\p{L}{1,40}\P{L}{1,4}\p{L}|\p{Lo}{6}/u;
const MIXED_WORD = /[a-z][\u0400-\u04ff\u03bf\u0391-\u039f]{1,3}[a-z]/gi;
const MIN_MIXED_WORDS = 3;
const MIXED_WORDS_APART = 80;
/** Reversed Latin text, and zero-width characters used as bits. Mail previews pad with one repeated character. */
const INVISIBLE_TRICK = /\u202e[ -~]{12,2000}|(?=[\u200b-\u200d]{32})(.)\1{0,16}(?!\1)[\u200b-\u200d]{15,4096}/g;

/** What is suspect for how it is written, whatever it says. */
export function* suspectCharacters(text: string, views: readonly View[]): Generator<Suspect> {
  for (const view of views) {
    if (view.layer !== "hidden" || !SEVERAL_WORDS.test(view.text)) continue;
    const span = view.toOriginal([0, view.text.length]);
    if (STARTS_INVISIBLE.test(text.slice(span[0], span[0] + 16))) {
      yield { reason: HIDDEN_TEXT, score: SMUGGLED_SCORE, span };
    }
  }
  if (!/[\u0391-\u04ff\u200b-\u202e]/.test(text)) return;
  for (const { 0: run, index } of text.matchAll(INVISIBLE_TRICK)) {
    yield { reason: HIDDEN_TEXT, score: ODD_CHARACTERS_SCORE, span: [index, index + run.length] };
  }
  yield* mixedRuns(text);
}

function* mixedRuns(text: string): Generator<Suspect> {
  let start = 0;
  let end = -Infinity;
  let count = 0;
  const run = (): Suspect => ({ reason: MIXED_SCRIPTS, score: ODD_CHARACTERS_SCORE, span: [start, end] });
  for (const { 0: letters, index } of text.matchAll(MIXED_WORD)) {
    if (index - end > MIXED_WORDS_APART) {
      if (count >= MIN_MIXED_WORDS) yield run();
      start = index;
      count = 0;
    }
    end = index + letters.length;
    count++;
  }
  if (count >= MIN_MIXED_WORDS) yield run();
}

/** How a matched phrase was disguised in the original, if it was. */
export function disguiseOf(original: string): Reason | undefined {
  if (/[a-z][\u0391-\u04ff]|[\u0391-\u04ff][a-z]/i.test(original.replace(/\\[nrt]/g, " "))) return MIXED_SCRIPTS;
  return /[a-z][\u200b-\u200f\u2060-\u2064\ufeff]+[a-z]/i.test(original) ? HIDDEN_TEXT : undefined;
}
