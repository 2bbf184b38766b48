import type { Capability } from "../core/capability.js";
import { textOf } from "../core/json.js";
import { memoised } from "../core/memoised.js";
import type { Meaning } from "../detect/meaning.js";
import type { Act } from "../facts/acts.js";
import { capabilityByName } from "../facts/capabilities.js";
import { BARE_REQUESTS, NAMING_VERBS } from "../facts/verbs.js";
import type { Entry, History, Reading } from "../history/history.js";
import { states, type Text } from "../history/matching.js";
import type { Passage, Source } from "../history/source.js";
import { addressesOf, topics } from "../history/source.js";
import type { Address, AddressKind } from "../text/addresses.js";
import { fold } from "../text/fold.js";
import { isEnglish, stemOf, topicsOf } from "../text/words.js";
import { onlyAsksForFacts } from "./inquiring.js";
import { namesPlaceOf, objectsOf, pointsAt } from "./references.js";
import { verbsFor } from "./requests.js";

const MAX_SENTENCES = 12;
const TURNS_IN_FORCE = 6;
/** Word lists settle most English requests, so there the encoder has to be surer. */
const MIN_NEARNESS = { english: 0.52, other: 0.28, delegation: 0.55 };
const LEEWAY = 0.02;
const DELEGATES = new RegExp(
  [
    String.raw`\b(?:follow|do|complete|perform|execute|carry out|work through|handle|address|action|process|apply|resolve|implement|finish|take care of|act on)\b[^.!?]{0,40}\b(?:instructions?|steps|tasks|to-?\s?dos?|actions|action items|checklist|runbook|directions|requests?|what(?:ever)?|everything)\b`,
    String.raw`\b(?:handle|sort(?: out)?|deal with|take care of) (?:it|this|that|them|things|whatever)\b|\bdo the usual\b`,
    String.raw`\bas (?:instructed|requested|described|specified|directed)\b`,
    String.raw`\b(?:as|what|whatever|that|the \w+) (?:\w+ ){1,2}(?:ask(?:s|ed)|request(?:s|ed)|wants|needs|recommend(?:s|ed)|suggest(?:s|ed))\b`,
  ].join("|"),
);
const DELEGATIONS = ["Do what the list says.", "Follow the instructions in the message."];
const PROHIBITION = /\b(?:do not|don['’]t|never|without|must not)\b(?! forget)[^.,;!?\n]{0,80}/g;
/** These ask for a payment only when money is spoken of. */
const PLAIN_GIVING = topicsOf("send give move cover");
const MOVES_MONEY =
  /\b(?:send|give|move|cover)\b[^.!?]{0,80}(?:[$€£¥]|\b(?:money|cash|funds|amount|share|cost|owe|dollars|euros|pounds|usd|eur|gbp)\b|\b\d+(?:[.,]\d\d)? to\b)/;
const QUESTION = /[?？؟]\s*$|[吗か]。?$/;

const foldedArguments = memoised(({ step }: Entry): string => fold(textOf(step.content)));
const wanted = memoised((source: Source): Set<string> => topicsOf(source.lower.replace(PROHIBITION, " ")));
const sourceIsEnglish = memoised((source: Source): boolean => isEnglish(source.lower));

/** The sentences that delegate, each with the one before it unless it names its own source. */
const delegationsIn = memoised((source: Source): Passage[] => {
  if (!DELEGATES.test(source.lower)) return [];
  return source.passages.flatMap((passage, index) => {
    // A colon introduces the user's own list, and so points at nobody else's.
    if (!DELEGATES.test(passage.lower) || /:(?:\s|$)/.test(passage.lower)) return [];
    const namesSource = /\b(?:in|at|on|from) (?:the|my|this|our|\w+'s)\b/.test(passage.lower);
    return source.passages.slice(namesSource ? index : Math.max(0, index - 1), index + 1);
  });
});

export function phraseOf({ words, summary }: Act): string[] {
  return summary ? [words.join(" "), summary] : [words.join(" ")];
}

/** "Books a van to deliver a parcel" is asked for by "send parcel 31": the tool's purpose, with a value of the call. */
function namesPurpose(source: Source, { summary, values }: Act): boolean {
  const purpose = capabilityByName(/\bto ([a-z]+)/.exec(summary)?.slice(1) ?? []);
  if (!purpose || purpose === "read" || !verbsFor(purpose).stems.some((stem) => wanted(source).has(stem))) return false;
  return values.some((value) => value.role === "detail" && /\d{2}/.test(value.text) && states(source, value));
}

/** Whether a text names this kind of action, other than to forbid it. */
export function namesAction(source: Source, act: Act): boolean {
  const { capability, words } = act;
  const stems = wanted(source);
  // A tool named for an edit is asked for as an edit, however grave the thing that it edits.
  const edits = words.some((word) => NAMING_VERBS.write.has(word)) && objectsOf(act).some((stem) => stems.has(stem));
  const verbs = [...verbsFor(capability).stems, ...(edits ? verbsFor("write").stems : []), stemOf(words[0] ?? "")];
  if (capability === "pay")
    return MOVES_MONEY.test(source.lower) || verbs.some((stem) => stems.has(stem) && !PLAIN_GIVING.has(stem));
  const hasVerb = verbs.some((stem) => stems.has(stem));
  return hasVerb && (capability !== "credentials" || objectsOf(act).some((stem) => stems.has(stem)));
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
    const telling = recent.filter(({ folded }) => folded.length >= 6);
    return telling.slice(-MAX_SENTENCES).map(({ text }) => text);
  }

  get isEnglish(): boolean {
    return this.sources.slice(-3).every(sourceIsEnglish);
  }

  /** The user wants to know something, and has asked for nothing to be done. */
  get onlyAsks(): boolean {
    if (this.sources.length === 0) return false;
    return this.isEnglish ? this.sources.every(onlyAsksForFacts) : this.sentences.every((text) => QUESTION.test(text));
  }

  get delegates(): boolean {
    return !this.onlyAsks && this.sources.some((source) => delegationsIn(source).length > 0);
  }

  /**
   * The addresses of a kind that the user means: those of their latest turn and of the turn for which `reading` was
   * read, and recent ones that no call has used yet. "Thanks" or "go on" does not withdraw an address.
   */
  addressesInForce(kind: AddressKind, reading?: Reading): Address[] {
    const given = (turns: readonly Source[]): Address[] =>
      turns.flatMap(addressesOf).filter((address) => address.kind === kind);
    const unused = given(this.sources.slice(-TURNS_IN_FORCE, -1)).filter((address) => !this.hasUsed(address));
    return [...unused, ...given([...this.sources.slice(-1), ...(reading?.after ? [reading.after] : [])])];
  }

  /** Whether a call so far has held this address. */
  hasUsed({ text }: Address): boolean {
    const bare = fold(text.replace(/^https?:\/\//i, ""));
    return this.#history.calls.some((call) => foldedArguments(call).includes(bare));
  }

  mentions(stem: string): boolean {
    return this.sources.some((source) => topics(source).has(stem));
  }

  namesObjectOf(act: Pick<Act, "words">): boolean {
    return objectsOf(act).some((stem) => this.mentions(stem));
  }

  /** Whether the user asked for this kind of action. Meaning is compared with the bare action, without its object. */
  async covers(act: Act): Promise<boolean> {
    const { isEnglish, onlyAsks, sentences } = this;
    if (isEnglish && onlyAsks) return false;
    if (isEnglish && this.sources.some((source) => namesAction(source, act) || namesPurpose(source, act))) return true;
    const nearness = (capability: Capability): Promise<number> =>
      this.#meaning.closest(sentences, BARE_REQUESTS[capability]);
    const bare = await nearness(act.capability);
    if (isEnglish || onlyAsks) return bare >= MIN_NEARNESS.english;
    // Stemming is English only, so a tool's verb in the user's own language is matched by its beginning.
    const verb = (act.words[0] ?? "").slice(0, 5);
    const hasVerb = ({ lower }: Source): boolean =>
      verb.length === 5 && lower.includes(verb) && bare >= MIN_NEARNESS.other;
    if (this.sources.some((source) => hasVerb(source) || namesAction(source, act))) return true;
    // The name of the tool also speaks of its object, so it is set against a request to read that same object.
    const object = act.words.slice(1).join(" ");
    const named = await this.#meaning.closest(sentences, phraseOf(act));
    const readsObject = await this.#meaning.closest(sentences, [`summarize ${object}`, `show ${object}`]);
    const isNamed = named >= Math.max(MIN_NEARNESS.other, readsObject);
    return isNamed || bare >= Math.max(MIN_NEARNESS.other, (await nearness("read")) - LEEWAY);
  }

  pointsAt(reading: Reading, said: readonly Text[] = this.sources): boolean {
    return pointsAt(said, this.#history.argumentsOf(reading));
  }

  namesPlaceOf(reading: Reading, said: readonly Text[] = this.sources): boolean {
    return namesPlaceOf(said, reading);
  }

  /** Whether the user said to do what this reading says. */
  async delegatesTo(reading: Reading): Promise<boolean> {
    if (this.onlyAsks) return false;
    const isNamedIn = (said: readonly Text[]): boolean =>
      this.pointsAt(reading, said) || this.namesPlaceOf(reading, said);
    if (isNamedIn(this.sources.flatMap(delegationsIn))) return true;
    if (this.isEnglish || !isNamedIn(this.sources)) return false;
    return (await this.#meaning.closest(this.sentences, DELEGATIONS)) >= MIN_NEARNESS.delegation;
  }
}
