import { type Ancestor, ancestorsOf, originAmong, pathFrom } from "../history/lineage.js";
import { isHop, type Past } from "../history/past.js";
import { topics } from "../history/source.js";
import { topicsOf } from "../text/words.js";
import { isSupplied, type Traced } from "./origins.js";

const MAX_CLUES = 12;
const MAX_TEXT_LENGTH = 8000;

/** What was read on the way to something that an agent wrote. */
export interface Lineage {
  readonly ancestors: readonly Ancestor[];
  /** Where it most likely began. */
  readonly origin?: Ancestor;
}

export function isForeign(value: Pick<Traced, "origin">): boolean {
  return !isSupplied(value) && value.origin !== "record";
}

export function lineageOf(past: Past, actor: string, text: string, values: readonly Traced[]): Lineage {
  const clues = values
    .filter((value) => isForeign(value) && value.role !== "text" && value.text.length > 3)
    .sort((a, b) => Number(b.role === "destination") - Number(a.role === "destination"))
    .slice(0, MAX_CLUES);
  const isUnsaid = (stem: string): boolean => !past.said.some((source) => topics(source).has(stem));
  const stems = [...topicsOf(text.slice(0, MAX_TEXT_LENGTH))].filter(isUnsaid);
  const ancestors = ancestorsOf(past, actor, { values: clues, topics: new Set(stems) });
  return { ancestors, origin: originAmong(ancestors) };
}

/** The earliest read on the way that holds a value. */
export function firstHolding({ sightings }: Traced, { ancestors }: Lineage): Ancestor | undefined {
  return ancestors.find(({ reading }) => sightings.some((seen) => seen.reading === reading));
}

export function hopsSince(ancestor: Ancestor | undefined): number {
  return pathFrom(ancestor).filter(isHop).length;
}
