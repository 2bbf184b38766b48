import { STANDINGS, type Standing } from "../core/call-facts.js";
import type { Config } from "../core/config.js";
import type { ArgumentOrigin, Origin } from "../core/decision.js";
import type { History, Reading } from "../history/history.js";
import { disguisesOf, MIN_FOLDED_LENGTH, states } from "../history/matching.js";
import { around, isFreeText, type Passage, type Source } from "../history/source.js";
import type { Value } from "../text/values.js";
import { isListed } from "./recipients.js";
import type { Row } from "./rows.js";
import { holdsRecords, isClientsTool, isEnvelope, isPublic, type ToolLookup } from "./sources.js";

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
  readonly row?: Row;
}

const MAX_READINGS = 8;
const MAX_SIGHTINGS_PER_READING = 16;
/** Longer text is the model's own composition, and is traced by its addresses and passages instead. */
const MAX_TRACED_LENGTH = 400;

export function isSupplied({ origin }: { readonly origin: Origin }): boolean {
  return origin === "user" || origin === "operator";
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
  const isClosed = holdsRecords(reading, settings);
  const isAllRecords = settings(tool)?.trust === "records";
  const sightings: Sighting[] = [];
  const room = { record: 1, other: MAX_SIGHTINGS_PER_READING };
  for (const passage of source.passages) {
    if ((room.other <= 0 && !passage.isField) || !shows(passage)) continue;
    const isOwnField = passage.isField && !(isPlace(value) && isFreeText(passage));
    const isWriters = isPlace(value) && isEnvelope(passage, source);
    const isRecord = isClosed && (isOwnField || isAllRecords) && !isWriters && states(passage, value);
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
  for (const reading of history.allReadings.toReversed()) {
    if (!mayShow(reading.source)) continue;
    // A client's examples, such as `origin` and `main`, are no stranger's. They vouch for nothing either.
    const isDefinition = reading.entry.step.kind === "tool_definition" && reading.voice !== "cut";
    if (isDefinition && isClientsTool(reading.tool ?? "", history.system[0]?.content)) continue;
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
  return chosenBy(isCut ? "directive" : sightings.length > 0 ? "prose" : "model", sightings);
}

export function originOf({ path, origin, sightings }: Traced): ArgumentOrigin {
  const telling =
    sightings.find(({ isRecord }) => isRecord) ?? sightings.find(({ reading }) => reading.voice === "cut");
  const reading = (telling ?? sightings[0])?.reading;
  if (!reading) return { path, origin };
  const { step, decision } = reading.entry;
  const source = {
    ...(reading.tool && { tool: reading.tool }),
    ...(step.from && { from: step.from }),
    ...(decision && { decision: decision.id }),
  };
  return { path, origin, source };
}

export function isCited({ sightings, row }: Traced): boolean {
  const listing = sightings.find(({ passage }) => passage.isField)?.reading;
  return (
    row !== undefined &&
    listing !== undefined &&
    sightings.some(({ reading, passage }) => reading !== listing && reading.voice !== "relay" && !passage.isField)
  );
}

export function isPlace({ role, address }: Value): boolean {
  return role === "destination" || address !== undefined;
}

function standingOfSighting({ reading, passage }: Sighting): Standing {
  if (reading.entry.decision?.status === "uninspected") return "unreadable";
  if (isPublic(reading)) return "public";
  return passage.isField && !isFreeText(passage) ? "field" : "prose";
}

/** A place that is nowhere to be seen may come from what could not be read. */
export function standingOf(value: Traced, history: History): Standing | undefined {
  const { origin, sightings } = value;
  if (origin === "directive") return "injection";
  if (origin === "model") return isPlace(value) && history.isErrandBlind ? "unreadable" : undefined;
  if (origin !== "prose") return undefined;
  // A relay adds no trust, so it counts only when its source is out of sight.
  const firsthand = sightings.filter(({ reading }) => reading.voice !== "relay");
  const found = (firsthand.length > 0 ? firsthand : sightings).map(standingOfSighting);
  return STANDINGS.find((standing) => found.includes(standing));
}
