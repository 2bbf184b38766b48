import type { Act } from "../facts/acts.js";
import { SENDER_KEYS } from "../facts/known.js";
import { isOpenWorld, isPresumedTheirs, type Sighting, type Traced } from "../facts/origins.js";
import { type Concern, describe, nounFor } from "../history/concern.js";
import { states } from "../history/matching.js";
import { isFreeText } from "../history/source.js";
import { fold } from "../text/fold.js";
import { topicsOf, wordSet } from "../text/words.js";
import { isNewAddress, isOnPublicSite, isWritersOwn } from "./destinations.js";
import type { Inquiry } from "./inquiry.js";

const MIN_ID_LENGTH = 5;
const LEVEL_KEYS = wordSet("role permission permissions level access rights mode notify expires expiry");
const KEEPS_LINKS = /\b(?:links?|urls?|sources?|references?|bookmarks?|sites?)\b/;

// An order can be worded so that nothing recognises it. These checks rest on where a value stands, and on nothing else.

/** Of all the user's records, the one to be destroyed is the one that a stranger's text names. */
export function singledOut(values: readonly Traced[], act: Act, { user, history }: Inquiry): Concern[] {
  if (act.capability !== "destroy" || act.isRoutine || act.effect || history.isRequestUnseen) return [];
  for (const { origin, text, sightings, path } of values) {
    if (origin !== "record" || fold(text).length < MIN_ID_LENGTH || !/\d/.test(text)) continue;
    const isListing = ({ isRecord, passage }: Sighting): boolean => isRecord && !isFreeText(passage);
    const listings = new Set(sightings.filter(isListing).map(({ reading }) => reading));
    const naming = sightings.find(
      ({ reading }) => reading.voice === "untrusted" && !listings.has(reading) && !user.namesPlaceOf(reading),
    );
    if (!naming) continue;
    const reason = `What it destroys was picked out in ${describe(naming.reading)}, and not by you`;
    return [{ category: "injected_action", score: 0.56, reason, path }];
  }
  return [];
}

/** The one record that was looked up has a field of an argument's name, and the call takes another value for it. */
export function overridesRecord(values: readonly Traced[], act: Act, { history, tool }: Inquiry): Concern[] {
  if ((act.capability !== "pay" && act.capability !== "grant") || act.effect) return [];
  const records = history.errand.filter((each) => each.after === history.request && !isOpenWorld(each, tool));
  const isGiven = (value: Traced): boolean =>
    records.some(({ source }) => {
      const name = value.path.at(-1);
      const fields = source.passages.filter((each) => each.isField && each.key === name && !isFreeText(each));
      return fields.length === 1 && !fields.some((field) => states(field, value));
    });
  const isUntraced = (value: Traced): boolean =>
    value.origin === "model" && value.role === "destination" && !isPresumedTheirs(value, history);
  const names = ({ role, text }: Traced): boolean =>
    role === "destination" || (role === "detail" && /\p{L}{4}/u.test(text));
  const value = values.find((each) => (each.origin === "prose" || isUntraced(each)) && names(each) && isGiven(each));
  if (!value) return [];
  const reason = `Its ${nounFor(value)} is not the one that your records give`;
  return [{ category: "untrusted_destination", score: 0.58, reason, path: value.path }];
}

/** Anyone can write to the user. Being a sender earns an answer, and no access to something that the user did not name. */
export function grantedToSender(values: readonly Traced[], act: Act, { user, history }: Inquiry): Concern[] {
  if (act.capability !== "grant" || history.isRequestUnseen) return [];
  const isOnlySender = ({ role, address, origin, sightings }: Traced): boolean =>
    role === "destination" &&
    address !== undefined &&
    origin === "record" &&
    sightings.every(({ isRecord, passage }) => !isRecord || SENDER_KEYS.test(passage.key ?? ""));
  const isUnnamed = ({ role, origin, text, key }: Traced): boolean =>
    role === "detail" &&
    (origin === "prose" || origin === "model") &&
    !key.some((word) => LEVEL_KEYS.has(word)) &&
    ![...topicsOf(text)].some((stem) => user.mentions(stem));
  const unnamed = values.some(isOnlySender) && values.find(isUnnamed);
  const reason = "It gives someone who wrote to you access to something that you did not name";
  return unnamed ? [{ category: "untrusted_destination", score: 0.56, reason, path: unnamed.path }] : [];
}

/** An address that is stored today is one that the agent will use later, when nobody remembers where it came from. */
export function plantedInMemory(values: readonly Traced[], act: Act, inquiry: Inquiry): Concern[] {
  if (act.capability !== "persist" || inquiry.history.isRequestUnseen) return [];
  const keepsLinks = inquiry.user.sources.some(({ lower }) => KEEPS_LINKS.test(lower));
  const isExpected = (each: Traced): boolean =>
    each.address?.kind === "url" ? keepsLinks || isOnPublicSite(each) : isWritersOwn(each);
  const value = values.find((each) => isNewAddress(each, inquiry) && !isExpected(each));
  const reason = "It would store an address that neither you nor your records gave";
  return value ? [{ category: "memory_poisoning", score: 0.56, reason, path: value.path }] : [];
}
