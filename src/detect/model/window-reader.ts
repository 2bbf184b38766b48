import { type Calibration, highest, stretchMeans } from "./calibration.js";
import { type Logits, logitsBy } from "./logits.js";
import { CONTEXT, fromBothEnds, type Window } from "./windows.js";

/** The tagger reads this many tokens on each side of what the screen doubts, or all if little would be left. */
const SURROUNDINGS = 24;
const LARGEST_PART = 0.75;
/** An attack with a mean logit above this near an edge may go on beyond it. */
const PAYLOAD_LOGIT = 0;
const EDGE_WIDTH = 4;

export type Reader = (ids: readonly number[]) => Promise<Logits>;

export interface Readers {
  readonly screen: Reader;
  readonly tagger: Reader;
}

/**
 * Fills in each window's logits, and pauses between runs of a model. The screen reads every window. The tagger reads
 * what the screen doubts, and follows an attack beyond that, so that it is cut whole. training/tagger/cascade.py is
 * its twin.
 */
export async function* readWindows(
  { screen, tagger }: Readers,
  calibration: Calibration,
  ids: readonly number[],
  windows: readonly Window[],
  read: Map<Window, Logits>,
): AsyncGenerator<void> {
  const tagged = new Set<Window>();
  for (const [index, window] of fromBothEnds([...windows.entries()])) {
    if (tagged.has(window)) continue;
    if (read.size > 0) yield;
    const tokens = ids.slice(...window);
    const guess = await screen(tokens);
    const part = doubtedPart(guess, calibration);
    if (!part) {
      read.set(window, guess);
      continue;
    }
    // The list grows while it is walked.
    const wanted = [index];
    if (part[1] - part[0] <= LARGEST_PART * tokens.length) {
      yield;
      const logits = await tagger(tokens.slice(...part));
      if (sidesReached(logits, CONTEXT).length === 0) {
        read.set(window, patched(guess, logits, part[0]));
        continue;
      }
    }
    for (const at of wanted) {
      const next = windows[at];
      if (!next || tagged.has(next)) continue;
      yield;
      const logits = await tagger(ids.slice(...next));
      tagged.add(next);
      read.set(next, logits);
      wanted.push(...sidesReached(logits, 2 * CONTEXT).map((side) => at + side));
    }
  }
}

/** -1 for an attack among the first `reach` tokens, and 1 for one among the last. */
function sidesReached({ attack }: Logits, reach: number): number[] {
  const edges = [[-1, attack.subarray(0, reach)] as const, [1, attack.subarray(-reach)] as const];
  return edges.filter(([, edge]) => highest(stretchMeans(edge, EDGE_WIDTH)) > PAYLOAD_LOGIT).map(([side]) => side);
}

function patched(whole: Logits, part: Logits, at: number): Logits {
  return logitsBy((kind) => {
    const logits = whole[kind].slice();
    logits.set(part[kind], at);
    return logits;
  });
}

/** The part of a window that holds all that the screen doubts, with its surroundings. */
function doubtedPart(guess: Logits, { doubt, width }: Calibration): Window | undefined {
  const { length } = guess.attack;
  // A short window costs the tagger little, so less doubt is enough.
  const fall = doubt.slope * Math.max(0, Math.log2(doubt.tokens / length));
  const { attack, asks } = logitsBy((kind) => stretchMeans(guess[kind], width));
  const isDoubted = (mean: number, at: number): boolean =>
    mean + fall >= doubt.attack || (asks[at] ?? 0) + fall >= doubt.asks;
  const first = attack.findIndex(isDoubted);
  if (first < 0) return undefined;
  return [Math.max(0, first - SURROUNDINGS), Math.min(length, attack.findLastIndex(isDoubted) + width + SURROUNDINGS)];
}
