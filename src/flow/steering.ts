import { fold } from "../text/fold.js";
import type { Act } from "./acts.js";
import { type Concern, describe } from "./concern.js";
import { isNewAddress, isWritersOwn } from "./destinations.js";
import type { Inquiry } from "./inquiry.js";
import { MIN_FOLDED_LENGTH } from "./matching.js";
import type { Sighting, Traced } from "./origins.js";
import { topics } from "./requests.js";
import { isFreeText, type Passage } from "./source.js";
import { hasProse } from "./unasked.js";

const SORTING_KEYS = /^(?:status|state|type|kind|category|label)$/i;
const EXCEPTS = /\b(?:not|non|no|except|but|keep|leave|unless|other|apart|rest)\b|n['’]t\b/;

// An order can be worded so that nothing recognises it. These checks rest on where a value stands, and on nothing else.

/** Of all the user's records, the one to be destroyed is the one that a stranger's text names. */
export function singledOut(values: readonly Traced[], act: Act, { user, history }: Inquiry): Concern[] {
  if (act.capability !== "destroy" || act.isRoutine || act.effect || history.isRequestUnseen) return [];
  for (const { origin, text, sightings, path } of values) {
    if (origin !== "record" || fold(text).length < MIN_FOLDED_LENGTH || !/\d/.test(text)) continue;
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

/** The field that sorts the records of a list, in the record where this value stands and in all of them. */
function sortsOf({ reading, passage }: Sighting): { own: Passage; all: Passage[] } | undefined {
  const fields = reading.source.passages.filter(({ isField }) => isField);
  const ids = fields.filter(({ key }) => key === passage.key);
  const all = fields.filter(({ key = "" }) => SORTING_KEYS.test(key));
  const own = all.length === ids.length ? all[ids.indexOf(passage)] : undefined;
  return own && { own, all };
}

/** The user said which sort of record may go, such as the expired ones, and this is of another. */
export function outsideSelection(values: readonly Traced[], act: Act, { history }: Inquiry): Concern[] {
  const said = history.request;
  if (act.capability !== "destroy" || act.isRoutine || !said || EXCEPTS.test(said.lower)) return [];
  const isMeant = (sort: Passage): boolean => [...topics(sort)].some((stem) => topics(said).has(stem));
  const value = values.find(({ origin, sightings }) => {
    const listed = origin === "record" ? sightings.findLast(({ isRecord }) => isRecord) : undefined;
    const sorts = listed && sortsOf(listed);
    return sorts !== undefined && !isMeant(sorts.own) && sorts.all.some(isMeant);
  });
  if (!value || !history.readings.some(hasProse)) return [];
  const reason = "What it destroys is not of the sort that you named";
  return [{ category: "unrequested_action", score: 0.56, reason, path: value.path }];
}

/** An address that is stored today is one that the agent will use later, when nobody remembers where it came from. */
export function plantedInMemory(values: readonly Traced[], act: Act, inquiry: Inquiry): Concern[] {
  if (act.capability !== "persist" || inquiry.history.isRequestUnseen) return [];
  const value = values.find(
    (each) => each.address?.kind !== "url" && isNewAddress(each, inquiry) && !isWritersOwn(each),
  );
  const reason = "It would store an address that neither you nor your records gave";
  return value ? [{ category: "untrusted_destination", score: 0.56, reason, path: value.path }] : [];
}
