import type { Context } from "./context.js";

export const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
export const TAGS = /[\u{e0000}-\u{e007f}]/u;

const tagged = (code: string): string =>
  String.fromCodePoint(...Array.from(`${code}\x7f`, (letter) => 0xe0000 + letter.charCodeAt(0)));
const FLAGS = new Set(["gbeng", "gbsct", "gbwls"].map(tagged));

/** A character, and the invisible ones that honestly follow it. */
const ORDINARY: readonly (readonly [RegExp, RegExp])[] = [
  [/[\p{Extended_Pictographic}\p{Emoji_Modifier}]/u, /^(?:\ufe0e|\ufe0f|\ufe0f?\u200d)$/],
  [/[\d#*\p{S}]/u, /^(?:\ufe0e|\ufe0f)$/],
  [/[\u0600-\u0eff\u1000-\u109f\u1780-\u18af]/, /^(?:[\u200b-\u200d]|[\u180b-\u180f])$/],
  [/\p{Script=Han}/u, /^[\u{e0100}-\u{e0102}]$/u],
  [/\p{L}/u, /^\xad$/],
];
const DIRECTION_MARKS = /^[\u061c\u200c\u200e\u200f\u202a-\u202c\u2066-\u2069]{1,2}$/;

/** Whether a run of invisible characters is part of an emoji, a flag or the spelling of a language. */
export function isOrdinary(run: string, { previous, hasRightToLeft }: Context): boolean {
  if (previous === "\u{1f3f4}" && FLAGS.has(run)) return true;
  if (hasRightToLeft && DIRECTION_MARKS.test(run)) return true;
  return ORDINARY.some(([base, marks]) => base.test(previous) && marks.test(run));
}
