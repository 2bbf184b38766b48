import { memoised } from "../core/memoised.js";
import { nameWords, topicsOf } from "./words.js";

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]{2,}/gu;
const MAX_LENGTH = 2000;

/** What two texts can be seen to share in any language: stems, and pairs of letters where words are not spaced. */
export function termsOf(text: string): Set<string> {
  const head = text.slice(0, MAX_LENGTH);
  const terms = topicsOf(nameWords(head.replace(UNSPACED, " ")).join(" "));
  for (const run of head.match(UNSPACED) ?? [])
    for (let at = 0; at + 1 < run.length; at++) terms.add(run.slice(at, at + 2));
  return terms;
}

export const termsIn = memoised(({ text }: { readonly text: string }): Set<string> => termsOf(text));

export function countShared(some: ReadonlySet<string>, others: ReadonlySet<string>): number {
  let shared = 0;
  for (const term of some) if (others.has(term)) shared++;
  return shared;
}

export function toolWords(tool: string): string {
  return nameWords(tool.slice(-200).replace(/^mcp__/, ""))
    .slice(-6)
    .join(" ");
}
