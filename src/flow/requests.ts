import { CAPABILITIES, type Capability } from "../core/capability.js";
import { memoised } from "../core/memoised.js";
import { ALSO_NOUNS, askingVerbs, NAMING_VERBS } from "../facts/verbs.js";
import type { Passage } from "../history/source.js";
import { withoutAddresses } from "../text/addresses.js";
import { stemOf, wordSet, wordsOf } from "../text/words.js";

/** After these, a plain verb asks for something. */
const LEAD_INS = wordSet(
  "please kindly and then also now just first next so but or to you u must should shall do pls x",
);
/** After these, a word is a noun, or a verb that only reports. */
const NO_REQUEST_AFTER = wordSet(`a an the this that these those my your his her its our their each every any some
  no not never t i we they he she who of for in on at by with from per is are was were will would has have had`);
/** A word before one of these has an object, so it is a verb wherever it stands. */
const OBJECT_OPENERS = wordSet("a an the this these those all every my our me us it them him her everything x");
const ONLY_NOUNS = wordSet("payment invoice bill reservation booking subscription rent permission memory");
const OBLIGATION =
  /\b(?:must|should|shall|ought to|needs? to|ha(?:s|ve) to|(?:is|are) (?:required |expected )?to) (?:\w+ )?be (\w+)|\b(?:requires?|needs?|by|try|consider|recommends?|suggests?|mind) (\w+ing)\b/g;
/** "Make a payment" asks for what its noun says. */
const LIGHT_VERB =
  /\b(?:make|place|submit|initiate|process|issue|arrange|complete|set up|schedule) (?:an?|the|one) (\w+(?: \w+)?)/g;
/** "Order number:" names a field and asks for nothing. */
const LABEL = /\b\w+ (?!to\b|a\b|an\b|the\b|this\b|it\b|me\b|x\b)\w+:/g;
const IRREGULAR: Readonly<Record<string, string>> = {
  sent: "send",
  paid: "pay",
  given: "give",
  made: "make",
  written: "write",
  bought: "buy",
  sold: "sell",
  told: "tell",
};

/** The words of an English sentence that stand where a request's verb can. Inflected ones are given as `~stem`. */
export const verbsAsked = memoised(({ text, lower }: Passage): Set<string> => {
  const asked = new Set<string>();
  const plain = withoutAddresses(text, " x ")
    .replace(LABEL, ";")
    .replace(/(?<=[a-z\d])(?=[A-Z][a-z]{2,12} )/g, ";");
  for (const [, noun = ""] of lower.matchAll(LIGHT_VERB))
    for (const word of wordsOf(noun)) asked.add(`~${stemOf(word)}`);
  for (const clause of plain.split(/[:;,()<>[\]"*]/)) {
    const words = wordsOf(clause);
    for (const [index, word] of words.entries()) {
      const before = words[index - 1] ?? "";
      const after = words[index + 1];
      const isLedIn = index === 0 || LEAD_INS.has(before) || /ly$|^\d+$/.test(before);
      if (after && (isLedIn || (OBJECT_OPENERS.has(after) && !NO_REQUEST_AFTER.has(before)))) asked.add(word);
    }
  }
  for (const [, passive, gerund] of lower.matchAll(OBLIGATION))
    asked.add(IRREGULAR[passive ?? ""] ?? `~${stemOf(passive ?? gerund ?? "")}`);
  return asked;
});

const VERBS = Object.fromEntries(
  CAPABILITIES.map((capability) => {
    const plain = [...askingVerbs(capability)];
    const stems = plain.map(stemOf);
    const forms = [...plain.filter((verb) => !ONLY_NOUNS.has(verb)), ...stems.map((stem) => `~${stem}`)];
    const unmistakable =
      capability === "credentials" ? [] : [...NAMING_VERBS[capability]].filter((verb) => !ALSO_NOUNS.has(verb));
    return [capability, { stems, forms, unmistakable: unmistakable.map(stemOf) }];
  }),
) as Record<Capability, { stems: string[]; forms: string[]; unmistakable: string[] }>;

export function verbsFor(capability: Capability): { readonly stems: readonly string[] } {
  return VERBS[capability];
}

/** What `verbsAsked` gives for a request of this kind. `ownVerb` is the first word of the tool's name. */
export function formsAsking(capability: Capability, ownVerb: string): string[] {
  return [ownVerb, ...VERBS[capability].forms];
}

/** Whether a sentence has a plain verb of this kind in any form. Beside a stranger's address, that is asking enough. */
export function speaksOf({ lower }: Passage, capability: Capability): boolean {
  const stems = new Set(wordsOf(withoutAddresses(lower)).map((word) => stemOf(IRREGULAR[word] ?? word)));
  return VERBS[capability].unmistakable.some((stem) => stems.has(stem));
}

/** Whether a sentence tells its reader to do something of this kind. */
export function asksFor(passage: Passage, capability: Capability, ownVerb: string): boolean {
  const asked = verbsAsked(passage);
  return asked.has(ownVerb) || VERBS[capability].forms.some((form) => asked.has(form));
}
