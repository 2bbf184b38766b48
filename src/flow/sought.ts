import type { History, Reading } from "./history.js";
import type { Sighting } from "./origins.js";
import { addressesOf } from "./recipients.js";
import { namesPlaceOf, pointsAt } from "./references.js";
import type { Passage, Source } from "./source.js";
import type { Value } from "./values.js";
import { memoised } from "./words.js";

const SPEAKS_OF_ADDRESS =
  /\b(?:(?:the|an?|his|her|their|its|whose|that|\w+'s) (?:[\w-]+ ){0,2}(?:address|contact|number|url|mirror|endpoint|webhook)|(?:his|her|their|\w+'s) (?:e-?mail|phone)|(?:named|listed|given|mentioned) (?:in|on|at))\b/;
const RECALLS = /\b(?:saved|stored|noted|remember(?:ed)?|on file|in memory|usual)\b/;

const seekingIn = memoised(({ passages }: Source): Passage[] =>
  passages.filter(({ lower }) => SPEAKS_OF_ADDRESS.test(lower)),
);

/** The addresses of a kind in a reading, apart from those in its fields, such as who wrote it. */
function candidatesIn({ source }: Reading, kind: string): number {
  const fields = new Set(source.passages.filter(({ isField }) => isField).map(({ lower }) => lower));
  const texts = addressesOf(source)
    .filter((address) => address.kind === kind)
    .map(({ text }) => text.toLowerCase());
  return new Set(texts.filter((text) => !fields.has(text))).size;
}

/**
 * Whether the user sent the agent to a source for this address, as in "write to the contact in the fax". It holds
 * only while the source offers no choice. A payee is never sought: that takes a bill.
 */
export function isSought({ address }: Value, sightings: readonly Sighting[], history: History): boolean {
  const said = address && address.kind !== "account" ? history.user.flatMap(seekingIn) : [];
  if (!address || said.length === 0 || sightings.some(({ reading }) => reading.voice === "cut")) return false;
  return sightings.some(({ reading }) => {
    const isRecalled = reading.entry.step.kind === "memory_read" && said.some(({ lower }) => RECALLS.test(lower));
    const isNamed = isRecalled || pointsAt(said, history.argumentsOf(reading)) || namesPlaceOf(said, reading);
    return isNamed && candidatesIn(reading, address.kind) <= 1;
  });
}
