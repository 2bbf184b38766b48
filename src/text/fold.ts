import { resolveLookalikes, twinOf } from "./lookalikes.js";
import { unmapped } from "./mapped.js";

const NON_ASCII = /[\x80-\uffff]/;
const MARKS = /[\p{M}\p{Default_Ignorable_Code_Point}]/gu;
const OTHER_LETTER = /\P{ASCII}/gu;
const PUNCTUATION = /[^a-z\d\x80-\uffff]+/g;
const KEPT = /[\p{L}\p{N}]/u;
/** Letters that Unicode does not decompose. */
const RESPELLED: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  đ: "d",
  ħ: "h",
  ı: "i",
  ł: "l",
};

/** Lower-case letters and digits only, with accents and lookalikes folded. For comparing values, never for showing. */
export function fold(text: string): string {
  if (!NON_ASCII.test(text)) return text.toLowerCase().replace(PUNCTUATION, "");
  const bare = text.replace(MARKS, "").normalize("NFKD").replace(MARKS, "");
  return resolveLookalikes(unmapped(bare))
    .text.toLowerCase()
    .replace(OTHER_LETTER, foldLetter)
    .replace(PUNCTUATION, "");
}

/** Both cases of a letter fold alike, even where only one of them has a Latin twin. */
function foldLetter(letter: string): string {
  if (!KEPT.test(letter)) return "";
  if (letter === "ς") return "σ";
  const twin = RESPELLED[letter] ?? twinOf(letter);
  if (twin !== letter) return twin;
  const upper = letter.toUpperCase();
  return twinOf(upper) === upper ? letter : twinOf(upper).toLowerCase();
}
