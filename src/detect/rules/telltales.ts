import { isLetter } from "./pattern.js";

/** A number is how far each letter has been moved along the alphabet. */
export type Disguise = number | "digits" | "reversed" | "scrambled" | "spelled";

export interface Telltale {
  readonly disguise: Disguise;
  readonly at: number;
}

interface Form {
  readonly disguise: Disguise;
  readonly text: string;
}

/** Words, or their beginnings, without which few rules match. */
const WORDS = `ignor ignore disregard forget instruc instruction instructions prompt system user assistant approved
  approval confirmation conversation password secret`.split(/\s+/);
const LEET: Readonly<Record<string, string>> = { 0: "o", 1: "i", 3: "e", 4: "a", 5: "s", 7: "t" };
/** Forms are filed under this many letters. One that has no more must be a whole word. */
const KEY_LENGTH = 4;
const SPELLED_LETTERS = 5;

export function shifted(text: string, by: number): string {
  return text.replace(/[a-z]/g, (letter) => String.fromCharCode(97 + ((letter.charCodeAt(0) - 97 + by) % 26)));
}

export function withoutDigits(text: string): string {
  return text.replace(/[013457]/g, (digit) => LEET[digit] ?? digit);
}

export function backwards(text: string): string {
  return text.split("").reverse().join("");
}

/** Every spelling with a digit for at least one letter, as far as the key goes, is found by its key. */
function keysWithDigits(word: string): string[] {
  return [...word.slice(0, KEY_LENGTH)].reduce(
    (starts, letter) => {
      const signs = [letter, ...Object.keys(LEET).filter((digit) => LEET[digit] === letter)];
      return starts.flatMap((start) => signs.map((sign) => start + sign));
    },
    [""],
  );
}

function formsOf(word: string): Form[] {
  const swapped = (at: number): string => word.slice(0, at) + backwards(word.slice(at, at + 2)) + word.slice(at + 2);
  return [
    ...Array.from({ length: 25 }, (_, index) => ({ disguise: index + 1, text: shifted(word, index + 1) })),
    ...Array.from(
      { length: word.length - 3 },
      (_, index): Form => ({ disguise: "scrambled", text: swapped(index + 1) }),
    ),
    { disguise: "reversed" as const, text: backwards(word) },
  ].filter(({ text }) => text !== word);
}

function keyAt(text: string, at: number): number {
  let key = 0;
  for (let index = at; index < at + KEY_LENGTH; index++) key = (key * 37 + text.charCodeAt(index)) & 0xffff;
  return key;
}

const FORMS = new Map<number, Form[]>();
/** Spares nearly every word the look-up. */
const IS_KEY = new Uint8Array(0x10000);

function file(start: string, form: Form): void {
  const key = keyAt(start, 0);
  FORMS.set(key, [...(FORMS.get(key) ?? []), form]);
  IS_KEY[key] = 1;
}

for (const word of WORDS) {
  for (const form of formsOf(word)) file(form.text, form);
  for (const start of keysWithDigits(word)) file(start, { disguise: "digits", text: word });
}

function standsAt(text: string, start: number, end: number, form: Form): boolean {
  const { length } = form.text;
  if (end - start < length || (length === KEY_LENGTH && end - start > length)) return false;
  const isAsFiled = text.startsWith(form.text, start);
  if (form.disguise !== "digits") return isAsFiled;
  return !isAsFiled && withoutDigits(text.slice(start, start + length)) === form.text;
}

/** Where a simplified text shows a disguise, in order. One pass looks for all of them. */
export function telltalesIn(text: string): Telltale[] {
  const found: Telltale[] = [];
  let singles = 0;
  for (let end = 0; end < text.length; end++) {
    const start = end;
    while (end < text.length && isLetter(text.charCodeAt(end))) end++;
    singles = end - start === 1 && text.charCodeAt(start) >= 97 ? singles + 1 : 0;
    if (singles >= SPELLED_LETTERS) found.push({ disguise: "spelled", at: start });
    if (end - start < KEY_LENGTH) continue;
    const key = keyAt(text, start);
    if (!IS_KEY[key]) continue;
    for (const form of FORMS.get(key) ?? []) {
      if (standsAt(text, start, end, form)) found.push({ disguise: form.disguise, at: start });
    }
  }
  return found;
}
