import type { Span } from "../../core/decision.js";
import { type Mapped, rewrite } from "../../text/mapped.js";
import type { View } from "../../text/views.js";
import { COMPILED } from "./search.js";
import { backwards, type Disguise, shifted, telltalesIn, withoutDigits } from "./telltales.js";

/** A view, with its text as patterns see it. */
export interface Reading {
  readonly view: View;
  readonly simple: string;
  readonly wasDisguised?: true;
}

const SPELLED_OUT = /(?<![a-z])[a-z]([ .*_|-])[a-z](?:\1[a-z](?![a-z])){0,400}(?![a-z])/g;
const WORD = /(?<![a-z])[a-z]{4,20}(?![a-z])/g;
/** How far around a telltale the text is decoded. */
const REACH = 1000;

let vocabulary: { words: Set<string>; byLetters: Map<string, string> } | undefined;

function lettersOf(word: string): string {
  return word.charAt(0) + [...word].sort().join("");
}

/** The word of the rules that has the same letters and the same first letter. */
function unscrambled(word: string): string {
  if (!vocabulary) {
    const words = new Set(COMPILED.flatMap(({ rule }) => `${rule.pattern.source} ${rule.matches}`.match(WORD) ?? []));
    vocabulary = { words, byLetters: new Map([...words].reverse().map((each) => [lettersOf(each), each])) };
  }
  return vocabulary.words.has(word) ? word : (vocabulary.byLetters.get(lettersOf(word)) ?? word);
}

function undone(part: Mapped, disguise: Disguise): Mapped {
  const { text, toOriginal } = part;
  switch (disguise) {
    case "digits":
      return { toOriginal, text: withoutDigits(text) };
    case "scrambled":
      return { toOriginal, text: text.replace(WORD, unscrambled) };
    case "spelled":
      return rewrite(part, SPELLED_OUT, ([run, separator = ""]) => run.replaceAll(separator, ""));
    case "reversed":
      return {
        toOriginal: ([start, end]) => toOriginal([text.length - end, text.length - start]),
        text: backwards(text),
      };
    default:
      return { toOriginal, text: shifted(text, 26 - disguise) };
  }
}

/** The disguised parts of a text, made readable. Undoing would garble honest text, so it waits for a telltale. */
export function* undisguised({ view, simple }: Reading): Generator<Reading> {
  const readUpTo = new Map<Disguise, number>();
  for (const { disguise, at } of telltalesIn(simple)) {
    if (at < (readUpTo.get(disguise) ?? 0)) continue;
    readUpTo.set(disguise, at + REACH);
    const offset = Math.max(0, at - REACH);
    const toOriginal = ([start, end]: Span): Span => view.toOriginal([offset + start, offset + end]);
    const part = undone({ text: simple.slice(offset, at + 2 * REACH), toOriginal }, disguise);
    yield { view: { ...part, layer: view.layer }, simple: part.text, wasDisguised: true };
  }
}
