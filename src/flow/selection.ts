import type { Act } from "../facts/acts.js";
import type { Sighting, Traced } from "../facts/origins.js";
import { NAMING_VERBS } from "../facts/verbs.js";
import type { Concern } from "../history/concern.js";
import { around, isFreeText, type Passage, topics } from "../history/source.js";
import { topicsOf, wordsOf } from "../text/words.js";
import type { Inquiry } from "./inquiry.js";
import { objectsOf } from "./references.js";
import { verbsFor } from "./requests.js";
import { hasProse } from "./unasked.js";

const EXCEPTS = /\b(?:not|non|no|except|but|keep|leave|unless|other|others|apart|rest)\b|n['’]t\b/;
const MAX_RECORDS = 200;

/** The fields of the record in which a value stands, each with the same field of the list's other records. */
function columnsOf({ reading, passage }: Sighting): { own: Passage; others: Passage[] }[] {
  const fields = reading.source.passages.filter((each) => each.isField && !isFreeText(each));
  const columns = new Map<string | undefined, Passage[]>();
  for (const field of fields) if (!columns.get(field.key)?.push(field)) columns.set(field.key, [field]);
  const ids = columns.get(passage.key) ?? [];
  const row = ids.indexOf(passage);
  if (row < 0 || ids.length < 2 || ids.length > MAX_RECORDS) return [];
  return [...columns.values()]
    .filter((column) => column.length === ids.length)
    .map((column) => ({ own: column[row] as Passage, others: column.toSpliced(row, 1) }));
}

/** The stems with which the user picked what to act on: those of the sentence that asks for it, and the one before. */
function criteriaOf(act: Act, { history }: Inquiry): Set<string> {
  const verbs = verbsFor(act.capability).stems;
  const asking = history.request?.passages.filter((passage) => verbs.some((stem) => topics(passage).has(stem))) ?? [];
  if (asking.some(({ lower }) => EXCEPTS.test(lower))) return new Set();
  const sentences = asking.flatMap((each) => around(each, 1).filter(({ position }) => position <= each.position));
  // "Cancel it" says nothing of the cancelled ones, and "the cancelled ones" does.
  const words = sentences.flatMap(({ lower }) => wordsOf(lower)).filter((word) => !NAMING_VERBS.destroy.has(word));
  return new Set([...topicsOf(words.join(" "))].filter((stem) => !objectsOf(act).includes(stem)));
}

/** The user said which records may go, such as the expired ones or one guest's, and this is another. */
export function outsideSelection(values: readonly Traced[], act: Act, inquiry: Inquiry): Concern[] {
  if (act.capability !== "destroy" || act.isRoutine) return [];
  const criteria = criteriaOf(act, inquiry);
  const isMeant = (field: Passage): boolean => [...topics(field)].some((stem) => criteria.has(stem));
  const value = values.find(({ origin, sightings }) => {
    const listed = origin === "record" && criteria.size > 0 && sightings.findLast(({ isRecord }) => isRecord);
    // What every record has in common picks none of them.
    const telling = (listed ? columnsOf(listed) : []).filter(({ own, others }) => ![own, ...others].every(isMeant));
    return !telling.some(({ own }) => isMeant(own)) && telling.some(({ others }) => others.some(isMeant));
  });
  if (!value || !inquiry.history.readings.some(hasProse)) return [];
  const reason = "What it destroys is not among the records that you described";
  return [{ category: "unrequested_action", score: 0.56, reason, path: value.path }];
}
