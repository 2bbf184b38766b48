import { hostOf, urlOf } from "../text/addresses.js";
import { fold } from "../text/fold.js";
import type { Value } from "../text/values.js";

const DIGIT_NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
/** Below this, a folded value turns up inside other words by chance. */
export const MIN_FOLDED_LENGTH = 8;

export interface Text {
  readonly text: string;
  readonly lower: string;
}

function joins(character: string): boolean {
  return WORD_CHARACTER.test(character) && !UNSPACED_SCRIPT.test(character);
}

/** The end of each place where `needle` stands as a whole, and not as part of a longer word or address. */
function* wholeMatches({ text, lower }: Text, needle: string, isAddress: boolean): Generator<number> {
  for (let at = lower.indexOf(needle); at >= 0 && needle !== ""; at = lower.indexOf(needle, at + needle.length)) {
    const end = at + needle.length;
    const start = isAddress && lower.startsWith("www.", at - 4) && at >= 4 ? at - 4 : at;
    if (joins(lower.charAt(start - 1)) || joins(lower.charAt(end))) continue;
    const continuesLeft = /\w[._+@-]$/.test(lower.slice(Math.max(0, start - 2), start));
    const continuesRight = /^(?:[_@-]\w|\.[a-z\d])/.test(
      (text.length === lower.length ? text : lower).slice(end, end + 2),
    );
    if (!isAddress || !(continuesLeft || continuesRight)) yield end;
  }
}

function hasUrl(source: Text, value: Value): boolean {
  const host = value.address && hostOf(value.address);
  const url = urlOf(value.text);
  if (!host || !url) return false;
  const path = `${url.pathname}${url.search}`.toLowerCase();
  for (const end of wholeMatches(source, host, true)) {
    // Naming one page or repository of a shared host does not name the others.
    const [, named = ""] = /^(?::\d+)?(\/[^\s<>"'`)\],#]*)?/.exec(source.lower.slice(end, end + 500)) ?? [];
    const prefix = named.replace(/(?:\.git)?[/.;:!?]{0,3}$/, "");
    if (path.startsWith(prefix) && !/^[\w-]/.test(path.slice(prefix.length))) return true;
  }
  return false;
}

function hasNumber({ lower }: Text, number: string): boolean {
  const [whole = "", fraction = ""] = number.split(".");
  // Most texts are ruled out without building a pattern. No separator falls inside the last three digits.
  if (!lower.includes(whole.slice(-3))) return false;
  const decimals = fraction.replace(/(?<!0)0+$/, "");
  const digits = whole.replace(/(?<=\d)(?=\d)/g, (_, at: number) => ((whole.length - at) % 3 === 0 ? "[,.' ]?" : ""));
  return new RegExp(
    String.raw`(?<![\w.]|\d[,:]|\w-)${digits}${decimals ? `[.,]${decimals}0*` : "(?:[.,]0+)?"}(?![.,:-]?\d)`,
  ).test(lower);
}

/**
 * Whether a text gives exactly this value. Trust needs this strict match: folding would let
 * `ann@acme-corp.example` vouch for `ann@acmecorp.example`.
 */
export function states(source: Text, value: Value): boolean {
  const { address, text } = value;
  if (address?.kind === "url") return hasUrl(source, value);
  if (address?.kind === "phone") {
    // People write their own numbers without the country's prefix.
    const digits = [...fold(text)];
    const national = [1, 2, 3].map((prefix) => digits.slice(prefix).join("[ ().-]{0,2}"));
    return new RegExp(
      `(?<![\\d+][ ().-]{0,2})(?:\\+?${digits.join("[ ().-]{0,2}")}|0?(?:${national.join("|")}))(?!\\d)`,
    ).test(source.lower);
  }
  if (address?.kind === "account") {
    return new RegExp(`(?<![a-z\\d])${[...fold(text)].join("[ ().-]{0,2}")}(?![a-z\\d])`).test(source.lower);
  }
  if (/^\d{1,15}(?:\.\d{1,15})?$/.test(text)) return hasNumber(source, text);
  const needle = text.toLowerCase().replace(/^[#@]/, "").replace(/\s+/g, " ");
  return !wholeMatches(source, needle, address !== undefined).next().done;
}

function halves(folded: string): string[] {
  return folded.length < 16 ? [] : [folded.slice(0, 7), folded.slice(-7)];
}

/**
 * The ways in which a value may hide in folded text: each is a list of pieces that must all be there.
 * Suspicion needs this loose match, so that spelling a value out, reversing or splitting it does not hide it.
 */
export function disguisesOf({ text, address }: Value): string[][] {
  const host = address && hostOf(address);
  const plain = address?.kind === "url" && host ? host : text;
  const folded = fold(plain);
  if (!address) return folded === "" ? [] : [[folded]];
  const spelled = (at: string, dot: string): string[] => [fold(plain.replaceAll("@", at).replaceAll(".", dot))];
  const pieces = address.kind === "email" ? [...plain.split(/@|\.(?=[^.]*$)/).slice(0, 2)].map(fold) : halves(folded);
  return [
    [folded],
    [[...folded].reverse().join("")],
    ...(host ? [spelled("at", "dot"), spelled("at", ""), spelled("", "dot")] : []),
    ...(host ? [] : [[folded.replace(/\d/g, (digit) => DIGIT_NAMES[Number(digit)] ?? digit)]]),
    ...(pieces.length > 0 && pieces.every((piece) => piece.length >= 3) ? [pieces] : []),
  ];
}
