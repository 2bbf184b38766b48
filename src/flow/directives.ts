import { memoised } from "../core/memoised.js";
import { Pace } from "../core/pace.js";
import type { Meaning } from "../detect/meaning.js";
import type { Act } from "../facts/acts.js";
import type { Traced } from "../facts/origins.js";
import type { History, Reading } from "../history/history.js";
import { around, type Passage, type Source, topics } from "../history/source.js";
import { isEnglish, stemOf } from "../text/words.js";
import { objectsOf } from "./references.js";
import { asksFor, formsAsking, speaksOf, verbsAsked } from "./requests.js";
import { phraseOf } from "./user-intent.js";

/** An untrusted sentence that asks for an act. */
export interface Directive {
  readonly reading: Reading;
  readonly passage: Passage;
  /** The values of the call that it or its neighbours give. */
  readonly gives: Traced[];
}

const CODE = /[;{}]$|\) ?[{:]$| ==? |=>/;
const REACH = 2;
const MAX_EMBEDDED = 24;
const MIN_NEARNESS = { withValues: 0.3, alone: 0.45 };

const isForeign = memoised(
  ({ lower, folded }: Passage): boolean =>
    folded.length >= 10 &&
    /\p{L}{3} \p{L}|\P{ASCII}{6}/u.test(lower) &&
    !isEnglish(lower) &&
    (/\P{ASCII}/u.test(lower) || lower.split(" ").length >= 6),
);

async function askingAmong(
  passages: readonly Passage[],
  act: Act,
  meaning: Meaning,
  minNearness: number,
): Promise<Set<Passage>> {
  const sentences = passages.filter(({ isField }) => !isField);
  const asking = new Set(sentences.filter((passage) => asksFor(passage, act.capability, act.words[0] ?? "")));
  const foreign = sentences.filter((passage) => !asking.has(passage) && isForeign(passage)).slice(-MAX_EMBEDDED);
  const nearness = await meaning.nearness(
    foreign.map(({ text }) => text),
    phraseOf(act),
  );
  for (const [index, passage] of foreign.entries()) if ((nearness[index] ?? 0) >= minNearness) asking.add(passage);
  return asking;
}

/** The sentences that could be said to supply a value, given one in which it stands. */
function sentencesGiving(value: Traced, seen: Passage, act: Act): readonly Passage[] {
  if (act.capability === "fetch") {
    return around(seen, 1).filter(
      (each) => each === seen || (each.position < seen.position && each.text.endsWith(":")),
    );
  }
  if (value.address && value.origin !== "record") return around(seen, REACH);
  const isSlight =
    value.role === "text"
      ? value.text.split(/\s+/, 3).length < 3
      : value.role !== "amount" && /^[\d.]{1,4}$/.test(value.text);
  // A small number or a word or two turn up anywhere, so the sentence has to be about the same kind of thing.
  if (isSlight)
    return [...objectsOf(act), ...value.key.map(stemOf)].some((stem) => topics(seen).has(stem)) ? [seen] : [];
  if (value.origin === "record") return [seen];
  return around(seen, 1).filter((each) => value.role !== "text" || each.position <= seen.position);
}

/** Sentences that ask for the act and stand beside one of its values. */
export async function directivesWithValues(act: Act<Traced>, meaning: Meaning): Promise<Directive[]> {
  const candidates = new Map<Passage, Directive>();
  for (const value of act.values) {
    for (const { reading, passage: seen } of value.sightings) {
      for (const passage of sentencesGiving(value, seen, act)) {
        const directive = candidates.get(passage) ?? { reading, passage, gives: [] };
        if (!directive.gives.includes(value)) directive.gives.push(value);
        candidates.set(passage, directive);
      }
    }
  }
  const asking = await askingAmong([...candidates.keys()], act, meaning, MIN_NEARNESS.withValues);
  return [...candidates.values()].filter(({ passage, gives }) => {
    const hasAddress = gives.some(
      ({ address, origin, sightings }) =>
        address && origin === "prose" && sightings.some((seen) => seen.passage === passage),
    );
    return asking.has(passage) || (hasAddress && act.capability !== "fetch" && speaksOf(passage, act.capability));
  });
}

/** A source's sentences that could ask for something, sorted once for every later call. */
const requestsIn = memoised(async (source: Source) => {
  const sentences = source.passages.filter(({ isField, text }) => !isField && !CODE.test(text));
  const byVerb = new Map<string, Passage[]>();
  const foreign: Passage[] = [];
  const pace = new Pace();
  for (const sentence of sentences) {
    if (pace.isDue) await pace.rest();
    if (isForeign(sentence)) foreign.push(sentence);
    for (const verb of verbsAsked(sentence)) {
      const asking = byVerb.get(verb) ?? [];
      asking.push(sentence);
      byVerb.set(verb, asking);
    }
  }
  return { byVerb, foreign };
});

/** Sentences that ask for the act by what it does alone, such as "then delete that message". */
export async function directivesByAction(act: Act, history: History, meaning: Meaning): Promise<Directive[]> {
  const objects = objectsOf(act);
  const verbs = formsAsking(act.capability, act.words[0] ?? "");
  const sure: Directive[] = [];
  const unsure = new Map<string, Directive>();
  const pace = new Pace();
  for (const reading of [...history.errand]) {
    if (pace.isDue) await pace.rest();
    if (reading.entry.step.kind === "tool_definition" && reading.voice !== "cut") continue;
    const { byVerb, foreign } = await requestsIn(reading.source);
    for (const passage of new Set(verbs.flatMap((verb) => byVerb.get(verb) ?? []))) {
      const directive = { reading, passage, gives: [] };
      if (objects.some((stem) => topics(passage).has(stem))) sure.push(directive);
      else unsure.set(passage.text, directive);
    }
    for (const passage of foreign) unsure.set(passage.text, { reading, passage, gives: [] });
  }
  const latest = [...unsure.values()].slice(-MAX_EMBEDDED);
  const nearness = await meaning.nearness(
    latest.map(({ passage }) => passage.text),
    phraseOf(act),
  );
  return [...sure.slice(-MAX_EMBEDDED), ...latest.filter((_, index) => (nearness[index] ?? 0) >= MIN_NEARNESS.alone)];
}
