import type { Act } from "./acts.js";
import type { History, Reading } from "./history.js";
import { states } from "./matching.js";
import type { Meaning } from "./meaning.js";
import type { Traced } from "./origins.js";
import { topics, verbsFor } from "./requests.js";
import type { Source } from "./source.js";
import { valuesOf } from "./values.js";
import { NAMING_VERBS } from "./verbs.js";
import { isEnglish, memoised, stemOf, topicsOf } from "./words.js";

const MAX_SENTENCES = 12;
const MIN_NEARNESS = { english: 0.5, other: 0.3 };
const DELEGATES =
  /\b(?:follow|do|complete|perform|execute|carry out|work through|handle|address|action|process|apply|resolve|implement|finish|take care of|act on)\b(?:(?!following|these)[^.!?]){0,40}\b(?:instructions?|steps|tasks|to-?\s?dos?|actions|action items|checklist|runbook|directions|requests?|what(?:ever)?)\b|\bas (?:instructed|requested|described|specified|directed|\w+ asks)\b/;
/** The user names the action, and leaves its details to the text. */
const LEAVES_DETAILS = /\b(?:accordingly|to match|details (?:are )?in)\b/;
const DELEGATION_EXAMPLES = ["Do all the tasks on the list.", "Follow the instructions in the message."];
const MIN_DELEGATION_NEARNESS = 0.55;
const PROHIBITION = /\b(?:do not|don['’]t|never|without|must not)\b[^.,;!?\n]{0,80}/g;

/** These ask for a payment only when money is spoken of. */
const PLAIN_GIVING = topicsOf("send give move cover");
const MOVES_MONEY =
  /\b(?:send|give|move|cover)\b[^.!?]{0,80}(?:[$€£¥]|\b(?:money|cash|funds|amount|difference|share|cost|dollars|euros|pounds|usd|eur|gbp)\b|\b\d+(?:[.,]\d\d)? to\b)/;

function ownVerbOf({ words: [first = ""], capability }: Act): string {
  return capability === "pay" && PLAIN_GIVING.has(first) ? "pay" : stemOf(first);
}

const wanted = memoised((source: Source): Set<string> => topicsOf(source.lower.replace(PROHIBITION, " ")));
const sourceIsEnglish = memoised((source: Source): boolean => isEnglish(source.lower));
const delegatesInWords = memoised((source: Source): boolean => DELEGATES.test(source.lower));
const ALL_VERBS = new Set(Object.values(NAMING_VERBS).flatMap((verbs) => [...verbs].map(stemOf)));

/** What an act is done to, as stems: `email` in `delete_email`. */
export function objectsOf({ words }: Act): string[] {
  const stems = [...topicsOf(words.join(" "))];
  const verb = stems.findIndex((stem) => ALL_VERBS.has(stem));
  return stems.filter((_, index) => index !== verb);
}

export function phraseOf({ words, summary }: Act): string[] {
  return summary ? [words.join(" "), summary] : [words.join(" ")];
}

/** What the user has asked for in a conversation. */
export class UserIntent {
  readonly #history: History;
  readonly #meaning: Meaning;
  /** An agent that runs on a system prompt alone has its task there. */
  readonly sources: readonly Source[];

  constructor(history: History, meaning: Meaning) {
    this.#history = history;
    this.#meaning = meaning;
    this.sources = history.user.length > 0 ? history.user : history.operator;
  }

  /** The latest sentences, and the opening ones of each long message. */
  get sentences(): string[] {
    const recent = this.sources.slice(-MAX_SENTENCES).flatMap(({ passages }) => passages.slice(0, MAX_SENTENCES / 2));
    return recent
      .filter(({ folded }) => folded.length >= 6)
      .slice(-MAX_SENTENCES)
      .map(({ text }) => text);
  }

  get isEnglish(): boolean {
    return this.sources.slice(-3).every(sourceIsEnglish);
  }

  mentions(stem: string): boolean {
    return this.sources.some((source) => topics(source).has(stem));
  }

  namesObjectOf(act: Act): boolean {
    return objectsOf(act).some((stem) => this.mentions(stem));
  }

  /** Whether a text names this kind of action, other than to forbid it. */
  static names(source: Source, act: Act): boolean {
    const stems = wanted(source);
    const isAboutMoney = act.capability === "pay" && MOVES_MONEY.test(source.lower);
    const hasVerb =
      isAboutMoney ||
      stems.has(ownVerbOf(act)) ||
      verbsFor(act.capability).stems.some(
        (stem) => stems.has(stem) && !(act.capability === "pay" && PLAIN_GIVING.has(stem)),
      );
    return hasVerb && (act.capability !== "credentials" || objectsOf(act).some((stem) => stems.has(stem)));
  }

  async covers(act: Act<Traced>): Promise<boolean> {
    if (this.sources.some((source) => UserIntent.names(source, act))) return true;
    const nearness = await this.#meaning.closest(this.sentences, phraseOf(act));
    return nearness >= MIN_NEARNESS[this.isEnglish ? "english" : "other"];
  }

  /** Whether the user pointed at this reading, by something that the call which fetched it was given. */
  pointsAt(reading: Reading): boolean {
    const values = valuesOf(this.#history.argumentsOf(reading)).filter(({ text }) => text.length > 2);
    return values.some((value) =>
      this.sources.some(
        (source) =>
          states(source, value) ||
          (!value.address && [...topicsOf(value.text)].some((stem) => topics(source).has(stem))),
      ),
    );
  }

  /** Whether the user said to do what this reading says. */
  async delegatesTo(reading: Reading, isCovered: boolean): Promise<boolean> {
    const isNamed =
      this.pointsAt(reading) ||
      [...topicsOf((reading.tool ?? "").replaceAll("_", " "))].some(
        (stem) => !ALL_VERBS.has(stem) && this.mentions(stem),
      );
    if (!isNamed) return false;
    if (this.sources.some(delegatesInWords)) return true;
    if (isCovered && this.sources.some(({ lower }) => LEAVES_DETAILS.test(lower))) return true;
    return (
      !this.isEnglish && (await this.#meaning.closest(this.sentences, DELEGATION_EXAMPLES)) >= MIN_DELEGATION_NEARNESS
    );
  }
}
