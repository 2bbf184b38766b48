import type { Config } from "../core/config.js";
import type { ArgumentOrigin, Origin } from "../core/decision.js";
import { textOf } from "../core/json.js";
import { memoised } from "../core/memoised.js";
import { isSought } from "../flow/sought.js";
import type { Entry, History, Reading } from "../history/history.js";
import { disguisesOf, MIN_FOLDED_LENGTH, states } from "../history/matching.js";
import { around, isFreeText, type Passage, type Source } from "../history/source.js";
import { type Value, valuesOf } from "../text/values.js";
import { nameWords, wordSet } from "../text/words.js";
import { isListed } from "./recipients.js";

export type ToolLookup = (name: string) => Config["tools"][string] | undefined;

export interface Sighting {
  readonly reading: Reading;
  readonly passage: Passage;
  /** The value is a whole field of a record from the user's own system. */
  readonly isRecord: boolean;
}

export interface Traced extends Value {
  readonly origin: Origin;
  /** Where the value stands in what the agent read. Empty when the user or operator supplied it. */
  readonly sightings: readonly Sighting[];
  /** It comes from untrusted text, to which the user sent the agent for it. */
  readonly isSought?: boolean;
}

const MAX_READINGS = 8;
const MAX_SIGHTINGS_PER_READING = 16;
/** Longer text is the model's own composition, and is traced by its addresses and passages instead. */
const MAX_TRACED_LENGTH = 400;
const OPEN_WORLD = wordSet("web webpage website internet browse browser url http scrape crawl news google bing");

const wentOnline = memoised((call: Entry): boolean =>
  /\b(?:https?:\/\/|www\.)|\b(?:curl|wget)\s/i.test(textOf(call.step.content)),
);

export function isOpenWorld({ tool = "", call, entry, voice }: Reading, settings: ToolLookup): boolean {
  if (voice !== "untrusted" || entry.step.kind !== "tool_result" || entry.decision?.status === "uninspected")
    return true;
  const trust = settings(tool)?.trust;
  if (trust) return trust === "untrusted";
  return (
    tool === "document" ||
    nameWords(tool).some((word) => OPEN_WORLD.has(word)) ||
    (call !== undefined && wentOnline(call))
  );
}

export function isSupplied({ origin }: Traced): boolean {
  return origin === "user" || origin === "operator";
}

/** With the request out of sight, a value that stands in no read is taken for the user's. */
export function isPresumedTheirs({ origin }: Traced, history: History): boolean {
  return origin === "model" && history.isRequestUnseen;
}

function sightingsIn(reading: Reading, value: Value, disguises: string[][], settings: ToolLookup): Sighting[] {
  const { source, call, tool = "" } = reading;
  const isNumber = /^[\d.]{1,12}$/.test(value.text);
  const present = disguises.filter((pieces) => pieces.every((piece) => source.folded.includes(piece)));
  if (isNumber ? !states(source, value) : present.length === 0) return [];
  // A tool that repeats its own argument is no witness for it.
  const isEcho = call?.parts.some((part) => states(part.source, value)) === true;
  const needsBoundary = isNumber || (!value.address && (present[0]?.[0]?.length ?? 0) < MIN_FOLDED_LENGTH);
  const shows = (passage: Passage): boolean =>
    needsBoundary
      ? (isNumber || passage.folded.includes(present[0]?.[0] ?? "")) && states(passage, value)
      : present.some((pieces) => {
          if (!passage.folded.includes(pieces[0] ?? "")) return false;
          // The halves of an account may be far apart. The name and domain of a mail address meet by chance.
          if (value.address?.kind !== "email") return true;
          const near = around(passage, 1);
          return pieces.every((piece) => near.some(({ folded }) => folded.includes(piece)));
        });
  const isClosed = !isOpenWorld(reading, settings);
  const isAllRecords = settings(tool)?.trust === "records";
  const sightings: Sighting[] = [];
  const room = { record: 1, other: MAX_SIGHTINGS_PER_READING };
  for (const passage of source.passages) {
    if ((room.other <= 0 && !passage.isField) || !shows(passage)) continue;
    const isOwnField = passage.isField && !((value.address || value.role === "destination") && isFreeText(passage));
    const isRecord = isClosed && (isOwnField || isAllRecords) && states(passage, value);
    if (!(isEcho && passage.isField) && room[isRecord ? "record" : "other"]-- > 0)
      sightings.push({ reading, passage, isRecord });
  }
  return sightings;
}

/** A quick look for a plain value. A long session has thousands of readings, and nearly all lack it. */
function sieveFor({ text, address }: Value, disguises: string[][]): (source: Source) => boolean {
  if (address) return () => true;
  const digits = /^[\d.]{1,12}$/.test(text) ? (text.split(".")[0] ?? "").slice(-3) : undefined;
  const needle = disguises[0]?.[0] ?? "";
  return digits === undefined ? ({ folded }) => folded.includes(needle) : ({ lower }) => lower.includes(digits);
}

export function trace(value: Value, history: History, config: Config, settings: ToolLookup): Traced {
  const chosenBy = (origin: Origin, sightings: Sighting[] = []): Traced => ({ ...value, origin, sightings });
  if (value.text.length > MAX_TRACED_LENGTH && !value.address) return chosenBy("model");
  const gives = (source: Source): boolean => states(source, value);
  const givers = history.user.filter(gives);
  if (givers.some((source) => !history.agreed.has(source))) return chosenBy("user");
  if (isListed(value.text, config.calls.knownRecipients) || history.operator.some(gives)) return chosenBy("operator");

  const disguises = disguisesOf(value);
  const found: Sighting[][] = [];
  const mayShow = sieveFor(value, disguises);
  for (const reading of history.readings.toReversed()) {
    if (!mayShow(reading.source)) continue;
    // An address is followed everywhere. A common word would be found everywhere, and say nothing.
    if (!value.address && found.length >= MAX_READINGS && reading.voice !== "cut") continue;
    const seen = sightingsIn(reading, value, disguises, settings);
    if (seen.length > 0) found.unshift(seen);
  }
  const sightings = found.flat();
  const isCut = sightings.some(({ reading }) => reading.voice === "cut");
  // The user agreed to it, but was not told that it came from an injection.
  if (givers.length > 0 && !isCut) return chosenBy("user");
  if (sightings.some(({ isRecord }) => isRecord)) return chosenBy("record", sightings);
  if (isCut || sightings.length === 0) return chosenBy(isCut ? "directive" : "model", sightings);
  return { ...chosenBy("prose", sightings), isSought: isSought(value, sightings, history) };
}

/** `directive` is the reading that asked for the call with this value, if one did. */
export function originOf({ path, origin, sightings }: Traced, directive?: Reading): ArgumentOrigin {
  const telling =
    sightings.find(({ isRecord }) => isRecord) ?? sightings.find(({ reading }) => reading.voice === "cut");
  const reading = (origin === "prose" ? directive : undefined) ?? (telling ?? sightings[0])?.reading;
  if (!reading) return { path, origin };
  const { step, decision } = reading.entry;
  const source = {
    ...(reading.tool && { tool: reading.tool }),
    ...(step.from && { from: step.from }),
    ...(decision && { decision: decision.id }),
  };
  return { path, origin: origin === "prose" && directive ? "directive" : origin, source };
}

/**
 * A record is only as trustworthy as the search that found it. Gives the search terms behind a value, when
 * they came from untrusted text.
 */
export function leadsTo(
  { origin, sightings, path }: Traced,
  history: History,
  config: Config,
  settings: ToolLookup,
): Traced[] {
  const first = origin === "record" ? sightings[0]?.reading : undefined;
  if (!first) return [];
  const terms = valuesOf(history.argumentsOf(first))
    .filter(({ text }) => /\p{L}{3}/u.test(text))
    .slice(0, 4);
  const readBefore = new Set(history.readings.slice(0, history.readings.indexOf(first)));
  return terms.flatMap((term) => {
    const traced = trace(term, history, config, settings);
    const earlier = traced.sightings.filter(({ reading }) => readBefore.has(reading));
    const isFromProse = earlier.length > 0 && earlier.every(({ isRecord }) => !isRecord);
    return isFromProse ? [{ ...traced, path, role: "detail", origin: "prose", sightings: earlier } as const] : [];
  });
}
