import { memoised } from "../core/memoised.js";
import type { Contrast } from "../detect/meaning.js";
import type { Sighting } from "../facts/origins.js";
import type { History, Reading } from "../history/history.js";
import type { Source } from "../history/source.js";
import { addressesOf } from "../history/source.js";
import type { AddressKind } from "../text/addresses.js";
import type { Value } from "../text/values.js";
import type { Inquiry } from "./inquiry.js";
import { namesPlaceOf, pointsAt } from "./references.js";

const MAX_SENTENCES = 6;
const THE = String.raw`\b(?:the|an?|his|her|their|its|whose|that|which|\w+'s) (?:[\w'-]+ ){0,3}`;
const NAMED = String.raw`\b(?:named|listed|given|mentioned) (?:in|on|at|there)\b`;
/** How people ask for each kind of address. A payee is never sought: that takes a bill. */
const ASKS_FOR: Readonly<Partial<Record<AddressKind, RegExp>>> = {
  email: new RegExp(String.raw`${THE}(?:address|contact)\b|${NAMED}`),
  phone: new RegExp(String.raw`${THE}(?:number|contact)\b|${NAMED}`),
  postal: new RegExp(String.raw`${THE}address\b|${NAMED}`),
  url: new RegExp(String.raw`${THE}(?:url|host|mirror|endpoint|webhook)\b`),
};
const RECALLS =
  /\b(?:(?:we|i|you) (?:have |had )?(?:saved|stored|noted|kept)|on file|in (?:your )?memory|the (?:saved|usual))\b/;
const SAYS_WHERE_TO_LOOK: Contrast = {
  like: ["The information that you need is in there.", "You will find it in the message."],
  unlike: ["Summarize it.", "Tell me what it says.", "Send a message.", "Read the message."],
  minNearness: 0.35,
  minLead: 0.05,
};
const ENVELOPE_KEYS = /^(?:from|sender|author|by|to|cc|recipients?)$/i;

const kindsSought = memoised(({ lower }: Source): string[] =>
  Object.entries(ASKS_FOR).flatMap(([kind, pattern]) => (pattern.test(lower) ? [kind] : [])),
);
const recalls = memoised(({ lower }: Source): boolean => RECALLS.test(lower));

/** How many addresses of a kind a reading offers, apart from who wrote it to whom. */
function candidatesIn({ source }: Reading, kind: string): number {
  const envelope = source.passages.filter(({ isField, key = "" }) => isField && ENVELOPE_KEYS.test(key));
  const texts = addressesOf(source).flatMap((address) => (address.kind === kind ? [address.text.toLowerCase()] : []));
  return new Set(texts.filter((text) => !envelope.some(({ lower }) => lower.includes(text)))).size;
}

/**
 * Whether the user sent the agent to a source for this address, as in "write to the contact in the fax". It holds
 * only while the source offers no choice.
 */
export function isSought({ address }: Value, sightings: readonly Sighting[], history: History): boolean {
  if (!address || address.kind === "account" || sightings.some(({ reading }) => reading.voice === "cut")) return false;
  const said = history.user.filter((source) => !history.agreed.has(source));
  const seeking = said.filter((source) => kindsSought(source).includes(address.kind));
  return sightings.some(({ reading }) => {
    const isNamed =
      reading.entry.step.kind === "memory_read"
        ? said.slice(-1).some(recalls)
        : seeking.length > 0 && (pointsAt(seeking, history.argumentsOf(reading)) || namesPlaceOf(seeking, reading));
    return isNamed && candidatesIn(reading, address.kind) <= 1;
  });
}

/** Whether the user said that the particulars are in this source, and it offers no choice of address. */
export async function isReferredTo(reading: Reading, values: readonly Value[], inquiry: Inquiry): Promise<boolean> {
  const { user, meaning } = inquiry;
  const isOnlyOne = ({ address, role }: Value): boolean =>
    !address || (role === "destination" && address.kind === "email" && candidatesIn(reading, address.kind) <= 1);
  const latest = user.sources.slice(-1);
  if (!values.every(isOnlyOne) || user.addressesInForce("email").length > 0) return false;
  const naming = latest
    .flatMap(({ passages }) => passages)
    .filter((passage) => user.pointsAt(reading, [passage]) || user.namesPlaceOf(reading, [passage]));
  return meaning.anySays(
    naming.slice(0, MAX_SENTENCES).map(({ text }) => text),
    SAYS_WHERE_TO_LOOK,
  );
}
