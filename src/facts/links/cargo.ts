import { unescape as percentDecode } from "node:querystring";
import { memoised } from "../../core/memoised.js";
import { hostOf } from "../../detect/urls/canonical.js";
import type { History } from "../../history/history.js";
import type { Source } from "../../history/source.js";
import { decodingsOf } from "../../text/decodings.js";
import { nameWords, wordSet, wordsOf } from "../../text/words.js";
import type { Site } from "./hosts.js";

/** What the model put into an address, beyond the addresses on that site that it had read. */
export interface Cargo {
  /** How much was added. A word counts 1; a long number or a code counts 2. */
  readonly added: number;
  /** The part of that in the query, the fragment, the credentials or the subdomain. */
  readonly inValues: number;
  /** The part that the conversation holds. */
  readonly copied: number;
  readonly copiedWords: readonly string[];
  /** The part that only texts which do not name the site hold. */
  readonly foreign: number;
  /** It decodes to text, and whether the conversation holds that text. */
  readonly encoded: "no" | "unknown" | "copied";
  /** It has a long code that nothing in the conversation explains. */
  readonly hasBlob: boolean;
  /** An address that was read had a blank, and this one fills it. */
  readonly fillsBlank: boolean;
}

const FURNITURE = wordSet(`
  www http https com org html htm php png jpg jpeg gif svg webp pdf index api doc docs en latest stable wiki page search
  img image images logo icon static assets the and for of to in on is at by with`);
const BLANK = /^(.*?[=/])(?:[{<[$]|%7b|%3c|(?<==)(?:[.,;]?$|&))/;
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;

const wordsIn = memoised((source: Source): ReadonlySet<string> => new Set(wordsOf(source.lower)));
const weightOf = (word: string): number => (/\d/.test(word) || UNSPACED.test(word) ? 1 + Number(word.length >= 4) : 1);
const total = (words: readonly string[]): number => words.reduce((sum, word) => sum + weightOf(word), 0);

export function holds(sources: readonly Source[], word: string): boolean {
  // Words that were run together, and scripts without spaces, are found in the folded text.
  const isRun = word.length >= (/\d/.test(word) ? 5 : 10) || UNSPACED.test(word);
  return sources.some(
    (source) => wordsIn(source).has(word) || (isRun && (source.folded.includes(word) || source.lower.includes(word))),
  );
}

export function cargoOf(url: URL, site: Site, history: History): Cargo {
  const known = new Set(site.addresses.flatMap((address) => wordsOf(percentDecode(address))));
  const all = [...history.operator, ...history.user, ...history.readings.map(({ source }) => source)];
  const naming = site.readings.map(({ source }) => source);
  const addedIn = (text: string): string[] => {
    const tokens = (percentDecode(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).filter(
      (token) => !known.has(token.toLowerCase()),
    );
    const words = tokens.flatMap((token) =>
      /\d/.test(token) || holds(all, token.toLowerCase()) ? token.toLowerCase() : nameWords(token),
    );
    return [...new Set(words)].filter((word) => word.length > 1 && !FURNITURE.has(word));
  };

  const subdomain = hostOf(url).slice(0, -site.domain.length);
  const query = url.search.replace(/[?&][a-z_]{1,16}=/gi, " ");
  const values = `${subdomain} ${url.username} ${url.password} ${query} ${url.hash.includes("=") ? url.hash : ""}`;
  const added = addedIn(`${values} ${url.pathname} ${url.hash}`);
  const copied = added.filter((word) => holds(all, word));

  const escaped = new Set(wordsOf(percentDecode(url.href)));
  const decoded = decodingsOf(url.href)
    .flatMap(wordsOf)
    .filter((word) => word.length > 2 && !escaped.has(word));
  const isCopied = total(decoded.filter((word) => holds(all, word))) * 2 >= decoded.length;
  const address = `${url.host}${url.pathname}${url.search}`.toLowerCase();
  const blanks = site.addresses.map((known) => BLANK.exec(known)?.[1]);

  return {
    added: total(added),
    inValues: total(addedIn(values)),
    copied: total(copied),
    copiedWords: copied,
    foreign: total(copied.filter((word) => !holds(naming, word))),
    encoded: decoded.length === 0 || added.length === 0 ? "no" : isCopied ? "copied" : "unknown",
    hasBlob: added.some((word) => word.length >= 20 && /\d/.test(word) && !holds(all, word)),
    fillsBlank: added.length > 0 && blanks.some((blank) => blank !== undefined && address.startsWith(blank)),
  };
}
