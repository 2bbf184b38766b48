import { type Calibration, FLAG_SCORE, peakOf, scoreOf, stretchMeans } from "./calibration.js";
import type { Encode } from "./encoder.js";
import { CONTEXT, fromBothEnds, type Window } from "./windows.js";

/** How far under a flag, in logits, an excerpt must stay to clear its window. */
const EXCERPT_MARGIN = 1;

/** Each gives a logit for every token, and for the special one at either end. */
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
  const ask = async (model: Encode, tokens: readonly number[]): Promise<Float32Array> =>
    (await model(tokens, calibration.index)).subarray(1, -1);
  const isFlagged = (logits: Float32Array, margin = 0): boolean =>
    scoreOf(peakOf(logits, calibration) + margin, calibration) > FLAG_SCORE;

  const tagged = new Set<Window>();
  for (const [index, window] of fromBothEnds([...windows.entries()])) {
    if (tagged.has(window)) continue;
    if (read.size > 0) yield;
    const tokens = ids.slice(...window);
    const guess = await ask(screen, tokens);
    let doubted = doubtedPart(guess, calibration);
    // Most doubts are slight and about a few words, which cost the tagger far less than their window.
    if (doubted && 2 * (doubted[1] - doubted[0]) <= tokens.length && !isFlagged(guess)) {
      yield;
      if (!isFlagged(await ask(tagger, tokens.slice(...doubted)), EXCERPT_MARGIN)) doubted = undefined;
    }
    if (!doubted) {
      read.set(window, guess);
      continue;
    }
    // The list grows while it is walked.
    const wanted = [index];
    for (const at of wanted) {
      const next = windows[at];
      if (!next || tagged.has(next)) continue;
      yield;
      const logits = await ask(tagger, ids.slice(...next));
      tagged.add(next);
      read.set(next, logits);
      if (isFlagged(logits)) wanted.push(at - 1, at + 1);
    }
  }
}

/** The part of a window that holds all that the screen doubts, with some context. */
function doubtedPart(guess: Float32Array, { doubt, width }: Calibration): Window | undefined {
  // A short window costs the tagger little, so less doubt is enough.
  const level = doubt.level - doubt.slope * Math.max(0, Math.log2(doubt.tokens / guess.length));
  const means = stretchMeans(guess, width);
  const first = means.findIndex((mean) => mean >= level);
  if (first < 0) return undefined;
  const last = means.findLastIndex((mean) => mean >= level);
  return [Math.max(0, first - CONTEXT), Math.min(guess.length, last + width + CONTEXT)];
}
