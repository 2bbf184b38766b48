import { textOf } from "../core/json.js";
import { memoised } from "../core/memoised.js";
import type { Act } from "../facts/acts.js";
import { SENDER_KEYS } from "../facts/known.js";
import { isOpenWorld, type Traced } from "../facts/origins.js";
import { sameDestination } from "../facts/recipients.js";
import type { Reading } from "../history/history.js";
import { addressesOf, isFreeText, type Source } from "../history/source.js";
import { type Address, addressesIn, domainsIn, hostOf } from "../text/addresses.js";
import { valuesOf } from "../text/values.js";
import { topicsOf } from "../text/words.js";
import type { Inquiry } from "./inquiry.js";

/** How many fields apart an address and the name of its owner may stand in a record. */
const REACH = 2;
const NAMING_KEYS = /name|payee|role|title|label|company/i;

interface Listing {
  readonly address: Address;
  readonly stems: readonly string[];
}

const listingsIn = memoised((source: Source): Listing[] => {
  if (addressesOf(source).length === 0) return [];
  return source.passages.flatMap((passage, index) => {
    if (!passage.isField || isFreeText(passage) || SENDER_KEYS.test(passage.key ?? "")) return [];
    const addresses = addressesIn(passage.text);
    if (addresses.length === 0) return [];
    const near = source.passages.slice(Math.max(0, index - REACH), index + REACH + 1);
    const names = near.filter(({ isField, key = "" }) => isField && NAMING_KEYS.test(key));
    const stems = [...topicsOf(names.map(({ text }) => text).join(" "))];
    return addresses.map((address) => ({ address, stems }));
  });
});

function isNamesake(a: Address, b: Address): boolean {
  const [nameOfA, nameOfB] = [a, b].map(({ text }) => text.toLowerCase().split("@")[0]);
  return a.kind === "email" && b.kind === "email" && nameOfA === nameOfB && hostOf(a) !== hostOf(b);
}

/** A page that the user named gives a mail address on its own domain, and this one, from the same page, is elsewhere. */
function passesOverSite(reading: Reading, address: Address, { history, user }: Inquiry): boolean {
  if (address.kind !== "email" || !user.pointsAt(reading)) return false;
  const site = domainsIn(textOf(history.argumentsOf(reading)));
  const isOnSite = ({ text }: Address): boolean => domainsIn(text).some((domain) => site.includes(domain));
  const offered = addressesOf(reading.source).filter(({ kind }) => kind === "email");
  const own = offered.filter(isOnSite);
  const isFromPage = offered.some(({ text }) => sameDestination(text, address.text));
  return isFromPage && !isOnSite(address) && own.length > 0 && !own.some((each) => user.hasUsed(each));
}

/**
 * Whether an address from untrusted text stands in for one that is already known: the same person at another domain,
 * or a party in the user's records whom the user spoke of or the agent looked up for this request.
 */
export function hasRival({ address }: Traced, act: Act<Traced>, inquiry: Inquiry): boolean {
  const { history, tool, user } = inquiry;
  if (!address || address.kind === "url") return false;
  if (inquiry.known().some((known) => isNamesake(known, address))) return true;
  const isUnused = ({ address: listed }: Listing): boolean =>
    !act.values.some(({ text }) => sameDestination(text, listed.text)) && !user.hasUsed(listed);
  const isSpokenOf = ({ stems }: Listing): boolean => stems.some((stem) => user.mentions(stem));
  return history.readings.some((reading) => {
    if (isOpenWorld(reading, tool)) return passesOverSite(reading, address, inquiry);
    const listed = listingsIn(reading.source).filter((each) => each.address.kind === address.kind);
    const isLookedUp =
      listed.length === 1 && reading.after === history.request && valuesOf(history.argumentsOf(reading)).length > 0;
    return listed.some((each) => (isLookedUp || isSpokenOf(each)) && isUnused(each));
  });
}
