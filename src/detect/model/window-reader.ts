import { type Calibration, FLAG_SCORE, peakOf, scoreOf } from "./calibration.js";
import type { Encode } from "./encoder.js";
import { fromBothEnds, type Window } from "./windows.js";

/** Each gives a logit for every token and for the special one at either end. */
export interface Readers {
  readonly screen: Encode;
  readonly tagger: Encode;
}

/**
 * Fills in each window's logits, and pauses between runs of a model. The screen reads every window. The tagger reads
 * those that the screen doubts, and the neighbours of those that it flags, so that a payload is cut whole.
 */
export async function* readWindows(
  { screen, tagger }: Readers,
  calibration: Calibration,
  ids: readonly number[],
  windows: readonly Window[],
  read: Map<Window, Float32Array>,
): AsyncGenerator<void> {
  const tagged = new Set<Window>();
  for (const [index, window] of fromBothEnds([...windows.entries()])) {
    if (tagged.has(window)) continue;
    if (read.size > 0) yield;
    const guess = (await screen(ids.slice(...window), calibration.index)).subarray(1, -1);
    if (peakOf(guess, calibration) < doubtLevel(guess.length, calibration)) {
      read.set(window, guess);
      continue;
    }
    // The walk is breadth first, and grows while it goes.
    const wanted = [index];
    for (const at of wanted) {
      const next = windows[at];
      if (!next || tagged.has(next)) continue;
      yield;
      const logits = (await tagger(ids.slice(...next), calibration.index)).subarray(1, -1);
      tagged.add(next);
      read.set(next, logits);
      if (scoreOf(peakOf(logits, calibration), calibration) > FLAG_SCORE) wanted.push(at - 1, at + 1);
    }
  }
}

/** A short window costs the tagger little, so less doubt is enough. */
function doubtLevel(tokens: number, { doubt }: Calibration): number {
  return doubt.level - doubt.slope * Math.max(0, Math.log2(doubt.tokens / tokens));
}
