import { fold } from "../../text/fold.js";

const IDEOGRAPH = /\p{Script=Han}/u;
const SYLLABLE = /[\p{Script=Hiragana}\p{Script=Katakana}]/u;

/** A stretch of an answer. With a `kind`, it must not go out. */
export interface Segment {
  readonly raw: string;
  readonly kind?: "system_prompt" | "other_customer";
}

/** Sorts a text as it streams. However it is split, the same characters get the same kind. */
export interface Sieve {
  push(text: string): Segment[];
  /** Gives the rest, and is then ready for another text. */
  end(): Segment[];
}

/** Folded one character at a time, as a stream must be. A character that says more counts as several letters. */
export function lettersOf(text: string): string {
  let letters = "";
  for (const char of text) letters += fold(char).repeat(IDEOGRAPH.test(char) ? 3 : SYLLABLE.test(char) ? 2 : 1);
  return letters;
}
