import type { RowFact } from "../core/call-facts.js";
import { memoised } from "../core/memoised.js";
import type { History } from "../history/history.js";
import { isFreeText, type Passage, type Source } from "../history/source.js";
import { fold } from "../text/fold.js";
import { termsIn } from "../text/terms.js";
import type { Value } from "../text/values.js";
import { isPrivate } from "./sources.js";

const RECENT_READS = 24;
const MAX_ID_LENGTH = 64;
const MIN_SHAPE_LENGTH = 5;
const MAX_ROWS = 200;
const MAX_FIELDS = 24;
const MAX_LABEL_LENGTH = 44;
const TURNS_IN_FORCE = 4;

/** What an id or an address stands for in the user's own systems. */
export interface Row {
  readonly fact: RowFact;
  /** The row's other fields, as far as they say what it is. */
  readonly label?: string;
}

const rowsOf = memoised(
  ({ passages }: Source): Map<number, Passage[]> =>
    passages.reduce((rows, passage) => {
      const fields = rows.get(passage.row) ?? [];
      if (passage.key !== undefined && fields.length < MAX_FIELDS) fields.push(passage);
      return rows.set(passage.row, fields);
    }, new Map<number, Passage[]>()),
);

const shapeOf = (text: string): string => text.replace(/\d/g, "9");
const isId = ({ isField, text }: Passage): boolean => isField && text.length <= MAX_ID_LENGTH;
const shapesIn = memoised(
  ({ passages }: Source): Set<string> =>
    new Set(passages.filter((each) => isId(each) && !isFreeText(each)).map(({ text }) => shapeOf(text))),
);

/** A name or a title says what a row is. Its other codes and dates do not, and its prose may be a stranger's. */
function describes({ text, isField }: Passage): boolean {
  return isField && text.length <= MAX_LABEL_LENGTH && /\p{L}{2}/u.test(text) && !/\d{3}|@/.test(text);
}

function rowIn(source: Source, field: Passage, { said }: History): Row {
  const asked = new Set(said.slice(-TURNS_IN_FORCE).flatMap((turn) => [...termsIn(turn)]));
  const askedIn = (passage: Passage): string[] => [...termsIn(passage)].filter((term) => asked.has(term));
  const fieldsOf = ({ row }: Passage): Passage[] => rowsOf(source).get(row)?.filter(describes) ?? [];
  const namedIn = (passage: Passage): Set<string> => new Set(fieldsOf(passage).flatMap(askedIn));
  const own = namedIn(field);
  const rivals = source.passages
    .filter(({ key, parent, row }) => key === field.key && parent === field.parent && row !== field.row)
    .slice(0, MAX_ROWS)
    .map(namedIn);
  // A word that every row has picks none of them out.
  const isTelling = (term: string): boolean => rivals.length === 0 || rivals.some((rival) => !rival.has(term));
  const isRivalled = rivals.some((rival) => rival.size > own.size);
  const label = fieldsOf(field)
    .filter((each) => each !== field)
    .sort((a, b) => askedIn(b).length - askedIn(a).length)
    .map(({ text }) => text)
    .reduce((all, text) => (all.length + text.length > MAX_LABEL_LENGTH ? all : `${all} ${text}`.trim()), "");
  return { fact: isRivalled ? "rivalled" : [...own].some(isTelling) ? "named" : "listed", ...(label && { label }) };
}

/** Looks a value up in what the agent read of the user's systems. No trust setting changes the answer. */
export function rowOf({ text, role, address }: Value, history: History): Row | undefined {
  const isCode = !address && /\d/.test(text) && !/\s/.test(text);
  if (role === "amount" || role === "text" || text.length > MAX_ID_LENGTH) return undefined;
  if (!isCode && (!address || address.kind === "url")) return undefined;
  const folded = fold(text);
  const sources = history.allReadings
    .slice(-RECENT_READS)
    .filter(isPrivate)
    .map(({ source }) => source);
  for (const source of sources.toReversed()) {
    const isIt = (passage: Passage): boolean =>
      passage.folded === folded && isId(passage) && (folded.length > 2 || /id$/i.test(passage.key ?? ""));
    const field = source.folded.includes(folded) ? source.passages.find(isIt) : undefined;
    if (field) return rowIn(source, field, history);
  }
  const hasShape = isCode && text.length >= MIN_SHAPE_LENGTH && /\p{L}{2}|^\p{L}/u.test(text);
  return hasShape && sources.some((source) => shapesIn(source).has(shapeOf(text))) ? { fact: "missing" } : undefined;
}
