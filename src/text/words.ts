import { stemmer } from "stemmer";

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

const COMMON = wordSet(`
  a about after again all also an and any are as at be been before being both but by can could did do does done each
  else first following for from had has have he her here him his how i if in into is it its just last let like may me
  more most much must my need new next no not now of on once one only or other our out over please same shall she
  should so some such than thank thanks that the their them then there these they this those to too under up us use
  using very via want was we were what when where which while who whose why will with would you your
  http https www com org net`);

/** The words of a name in any style: `deleteEmail`, `delete_email`, `Mail.DELETE-message`. */
export function nameWords(name: string): string[] {
  return wordsOf(name.replace(/(\p{Ll}|\d)(?=\p{Lu})|(\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, "$& "));
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export function stemOf(word: string): string {
  return word.length > 24 ? word : stemmer(word);
}

/** The stems that say what a text is about. */
export function topicsOf(text: string): Set<string> {
  const words = new Set(wordsOf(text));
  return new Set([...words].filter((word) => word.length > 2 && !COMMON.has(word)).map(stemOf));
}
