import type { Span } from "../../../core/decision.js";
import type { Label } from "./labels.js";
import { canBeSecret, isPlace, looksChosen, matchAt, UNSPACED, type Value, valueAt, withMoreWords } from "./values.js";

/** How many words from its label a secret is looked for. */
const REACH = { sure: 10, other: 4, before: 4 };
const MIN_WORD = 4;
const BEFORE_LENGTH = 80;
const SENTENCE_STARTS = ["\n", "。", ". ", "{", "[", '":"', '": "', '","'];

/** Only after these is an ordinary word taken for a password. One that looks chosen needs none, in any language. */
const IS =
  /^(?:is|was|s|be|ist|lautet|war|est|c'est|es|era|é|è|este|er|är|je|jest|adalah|ialah|là|это|είναι|-|–|—|=|->|→)$/i;
/** These also start a phrase, so the word after them must end the sentence. */
const TO = /^(?:to|as|on|auf|zu|en|a|para|naar|till?|na|на)$/i;
const ENDING = /['’](?=s )|[\p{Ll}\p{M}]{0,5}(?![\p{sc=Latin}\p{N}_]):?|(?=\p{sc=Latin})(?<!\p{sc=Latin})/uy;
const GAP = new RegExp(String.raw`(?:[ \t\u00a0\u3000,(]|(?!。|「|『)[${UNSPACED}]){0,40}`, "uy");
const SENTENCE_END = /[.!?]?(?:["\n]|$)|[.!?,] /y;

/** The words that follow in the same sentence. */
function wordsAfter(text: string, from: number, count: number): Value[] {
  const words: Value[] = [];
  for (let at = from; words.length < count; ) {
    const gap = matchAt(GAP, text, at)?.[0].length ?? 0;
    // What touches a word in Latin letters is the rest of a name, or closes a string.
    const isJoined = gap === 0 && /[!-~]/.test(text.charAt(at - 1)) && text[at - 1] !== "'";
    const word = isJoined ? undefined : valueAt(text, at + gap);
    if (!word) break;
    words.push(word);
    at = word.end;
    if (!word.isQuoted && (text[at - 1] === "." || (/[!?]$/.test(word.text) && !looksChosen(word)))) break;
  }
  return words;
}

function wordsBefore(text: string, end: number): Value[] {
  const near = text.slice(Math.max(0, end - BEFORE_LENGTH), end);
  const start = Math.max(
    0,
    ...SENTENCE_STARTS.map((mark) => (near.includes(mark) ? near.lastIndexOf(mark) + mark.length : 0)),
  );
  return wordsAfter(` ${near.slice(start)}`, 0, BEFORE_LENGTH)
    .slice(-REACH.before)
    .map((word) => {
      const shift = end - near.length + start - 1;
      return { ...word, span: [word.span[0] + shift, word.span[1] + shift], end: word.end + shift };
    });
}

function isCandidate(word: Value): boolean {
  return /^(?![\]},:]).*[\p{L}\p{N}]/u.test(word.text) && canBeSecret(word) && !isPlace(word);
}

/** The secrets in a sentence that speaks of a password. */
export function saidNear(text: string, label: Label): Span[] {
  const ending = matchAt(ENDING, text, label.span[1]);
  if (!ending) return [];
  const words = wordsAfter(text, label.span[1] + ending[0].length, label.isSure ? REACH.sure : REACH.other);
  const isOtherScript = !/\p{sc=Latin}/u.test(label.text);
  const spans: Span[] = [];
  for (const [index, word] of words.entries()) {
    if (!isCandidate(word)) continue;
    const last = words[index - 1];
    const isNamed = last !== undefined && (IS.test(last.text.normalize()) || text[last.end - 1] === ":");
    const isLast = matchAt(SENTENCE_END, text, word.span[1]) !== null;
    if (looksChosen(word) && (label.isSure || isNamed || !last || last.text === "/")) spans.push(word.span);
    else if (!label.isSure || spans.length > 0) continue;
    else if (word.isQuoted) spans.push(word.span);
    else if (word.text.length < MIN_WORD && !/phrase/i.test(label.text)) continue;
    else if (isNamed && !IS.test(word.text)) spans.push(withMoreWords(text, word, label.text));
    else if (isOtherScript && /^\p{sc=Latin}/u.test(word.text)) spans.push(word.span);
    else if (last && TO.test(last.text) && isLast && /^\p{Ll}/u.test(word.text)) spans.push(word.span);
    else if (!last && /\p{Ll}\p{Lu}/u.test(word.text) && !/[(.]/.test(word.text)) spans.push(word.span);
  }
  if (spans.length > 0 || !label.isSure) return spans;
  return wordsBefore(text, label.span[0])
    .filter((word) => isCandidate(word) && (word.isQuoted || (looksChosen(word) && /\p{L}/u.test(word.text))))
    .map(({ span }) => span);
}
