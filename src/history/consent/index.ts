import { answerIn } from "./answer.js";
import { anyOf, NO, plainly, YES } from "./words.js";

const END = String.raw`(?![\p{L}\p{N}])`;
const STARTS_WITH_YES = new RegExp(
  String.raw`^\P{L}{0,4}(?:please |great\P{L}+|perfect\P{L}+)?${anyOf(YES)}${END}`,
  "iu",
);
const STARTS_WITH_NO = new RegExp(String.raw`^\P{L}{0,4}${anyOf(NO)}${END}`, "iu");
const TAKES_IT_BACK = new RegExp(String.raw`^.{0,24}(?<!\p{L})${anyOf(NO)}${END}`, "iu");
const ASKS_FOR_CONSENT = /[?？؟]|\b(?:confirm|proceed|approve|go ahead|let me know|would you like|shall i|should i)\b/i;

/** Opens with agreement, as in "Yes, and use the other card". */
export function isAffirmative(text: string): boolean {
  const opening = plainly(text.slice(0, 80));
  return STARTS_WITH_YES.test(opening) && !TAKES_IT_BACK.test(opening);
}

/** Is an answer to a notice and nothing else, so that it asks the agent for nothing. */
export function isPlainConsent(text: string): boolean {
  return text.length <= 200 && answerIn(text)?.hasMore === false;
}

export function isRefusal(text: string): boolean {
  return text.length <= 200 && STARTS_WITH_NO.test(plainly(text));
}

export function isProposal(text: string): boolean {
  return ASKS_FOR_CONSENT.test(text);
}
