import { confusablesMap } from "confusables";
import { type Mapped, rewrite } from "./mapped.js";

// The `confusables` table maps nearly every Cyrillic and Greek letter, so it cannot tell a disguise from a real word.
const TWINS: ReadonlyMap<string, string> = new Map(
  [
    ["аеорсухіјѕһԁԛԝӏүѵ", "aeopcyxijshdqwlyv"],
    ["АВЕКМНОРСТУХІЈЅҺԚԜӀҮ", "ABEKMHOPCTYXIJSHQWIY"],
    ["αικνορυχϲϳ", "aikvopuxcj"],
    ["ΑΒΕΖΗΙΚΜΝΟΡΤΥΧϹ", "ABEZHIKMNOPTYXC"],
    ["օսոհց", "ounhg"],
  ].flatMap(([foreign = "", latin = ""]) => [...foreign].map((letter, at) => [letter, latin.charAt(at)] as const)),
);

const FOREIGN_LETTERS = String.raw`\u0370-\u03ff\u0400-\u052f\u0531-\u0587\u13a0-\u13f5\u2c80-\u2cb1\ua4d0-\ua4f7`;
const FOREIGN = new RegExp(`[${FOREIGN_LETTERS}]`);
const LETTERS = `A-Za-z${FOREIGN_LETTERS}`;
/** One word, or many Latin ones, which are left as they are and so need no match each. */
const WORD = new RegExp(`(?:[A-Za-z]{1,64}[^${LETTERS}]{1,64}){1,256}|[${LETTERS}]{1,64}`, "g");
const DISTINCT = new RegExp(`(?![${[...TWINS.keys()].join("")}])[${FOREIGN_LETTERS}]`);
const LATIN = /[A-Za-z]/;
const NEIGHBOURHOOD = 24;

/** Small capitals, script g and boxed letters: Latin in all but code point, yet left alone by NFKC. */
const STYLED = /[ɑɡɢɩɪɴʀʏʙʜʟᴀᴄᴅᴇᴊᴋᴍᴏᴘᴛᴜᴠᴡᴢꜰꜱ]|[\u{1f150}-\u{1f169}\u{1f170}-\u{1f189}](?!\ufe0f)/gu;
const SMALL_LETTERS = "ɑɡɢɩɪɴʀʏʙʜʟᴀᴄᴅᴇᴊᴋᴍᴏᴘᴛᴜᴠᴡᴢꜰꜱ";
const SMALL_AS_LATIN = "aggiinrybhlacdejkmoptuvwzfs";

/** The Latin letter that is drawn the same, or the letter itself. */
export function twinOf(letter: string): string {
  return TWINS.get(letter) ?? letter;
}

/** Respells Latin words that are disguised with letters of other scripts. Real words of those scripts stay. */
export function resolveLookalikes(source: Mapped): Mapped {
  const plain = rewrite(source, STYLED, ([letter]) => unstyled(letter));
  return FOREIGN.test(plain.text) && LATIN.test(plain.text) ? rewrite(plain, WORD, respelled) : plain;
}

function unstyled(letter: string): string {
  if (letter.length === 1) return SMALL_AS_LATIN.charAt(SMALL_LETTERS.indexOf(letter));
  return String.fromCharCode(65 + (((letter.codePointAt(0) ?? 0) - 0x1f150) % 32));
}

function respelled({ 0: word, index, input }: RegExpExecArray): string {
  if (!FOREIGN.test(word)) return word;
  if (!LATIN.test(word)) {
    if (DISTINCT.test(word) || /^[\u0370-\u03ff]$/.test(word)) return word;
    const around = input.slice(Math.max(0, index - NEIGHBOURHOOD), index + word.length + NEIGHBOURHOOD);
    return LATIN.test(around) && !DISTINCT.test(around) ? Array.from(word, twinOf).join("") : word;
  }
  const letters = Array.from(word, twinOf);
  const distinct = letters.filter((letter) => FOREIGN.test(letter)).length;
  if (distinct === 0) return letters.join("");
  const latin = word.length - [...word].filter((letter) => FOREIGN.test(letter)).length;
  // Units and symbols, such as μm and ΔT, are short. A real word with a stray Latin letter is mostly not Latin.
  if (latin < 3 || latin < distinct * 2) return word;
  return letters.map((letter) => (FOREIGN.test(letter) ? (confusablesMap.get(letter) ?? letter) : letter)).join("");
}
