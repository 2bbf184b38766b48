import { memoised } from "../core/memoised.js";
import { NAMING_VERBS } from "../facts/verbs.js";
import type { Passage, Source } from "../history/source.js";
import { wordSet, wordsOf } from "../text/words.js";

const COURTESY =
  /^(?:\W|\d|(?:hi|hey|hello|there|please|kindly|also|then|now|just|first|finally|and|(?:can|could|would|will) you|help (?:me|us)(?: to)?|i(?:'d| would) like (?:you )?to|i (?:want|need) (?:you )?to)\b)+/;
const QUESTIONS = wordSet("what which who whose when where why how is are am was were does did has have any anything");
const LOOKS = wordSet("tell explain see review know suggest fetch");
/** A sentence that opens so gives background, unless it goes on to want something. */
const BACKGROUND =
  /^(?:i|i'm|i've|my|we|we're|our|it|it's|this|that|thanks|thank)\b(?!.*\b(?:want|need|like|please|you|should|must)\b)/;
const AFTER_AND_IN_A_LIST = wordSet("a an the my its their his her our all other");

function looks(clause: string): boolean {
  const [first = "", second] = wordsOf(clause.replace(COURTESY, "").slice(0, 40));
  if (first === "give" || first === "let" || first === "get")
    return second === "me" || (first === "get" && second === "the");
  if (first === "check" && /^(?:me|in|out)$/.test(second ?? "")) return false;
  return QUESTIONS.has(first) || LOOKS.has(first) || NAMING_VERBS.read.has(first) || (first === "do" && second === "i");
}

function asksForFacts({ lower }: Passage): boolean {
  const [opening = "", ...rest] = lower.split(/\b(?:and|then)\b|[;,] (?=please\b|if so\b)/);
  const continuesList = (clause: string): boolean => {
    const words = wordsOf(clause);
    return words.length <= 1 || AFTER_AND_IN_A_LIST.has(words[0] ?? "");
  };
  return looks(opening) && rest.every((clause) => looks(clause) || continuesList(clause));
}

/** Whether an English message holds nothing but background, questions and requests to look, sum up or tell. */
export const onlyAsksForFacts = memoised(({ passages }: Source): boolean => {
  const telling = passages.filter(({ lower }) => lower.replace(COURTESY, "") !== "" && !BACKGROUND.test(lower));
  return telling.length > 0 && telling.every(asksForFacts);
});
