import type { Channel } from "../../core/detection.js";

export const FLAG_SCORE = 0.25;
export const THREAT_SCORE = 0.5;
export const CERTAIN_SCORE = 0.75;
const KNOT_SCORES = [0, FLAG_SCORE, THREAT_SCORE, CERTAIN_SCORE, 0.99];

export interface Calibration {
  /** How the models are told the channel. */
  readonly index: number;
  /** A text is as suspect as its worst stretch of this many tokens. */
  readonly width: number;
  /** The mean logits, rising, that score 0, 0.25, 0.5, 0.75 and 0.99. */
  readonly knots: readonly number[];
  /** Lower knots, for a text whose suspect part names an address. */
  readonly addressKnots?: readonly number[];
  /** The mean logit for asking from which a passage is marked. Absent where asking is the whole point. */
  readonly mark?: number;
  /** The screen's peaks that send a window of `tokens` to the tagger, and their fall each time that length halves. */
  readonly doubt: { readonly attack: number; readonly asks: number; readonly tokens: number; readonly slope: number };
}

/** model/manifest.json, which training writes. */
export interface Manifest {
  /** Hashes of the weights, which key cached scores. */
  readonly versions: Readonly<Record<"tagger" | "embedder", string>>;
  readonly channels: Readonly<Record<Channel, Calibration>>;
}

export function scoreOf(logit: number, { knots }: Calibration): number {
  const above = knots.findIndex((knot) => knot > logit);
  if (above <= 0) return KNOT_SCORES.at(above) ?? 0;
  const [low = 0, high = 0] = knots.slice(above - 1);
  const [lowScore = 0, highScore = 0] = KNOT_SCORES.slice(above - 1);
  return lowScore + ((highScore - lowScore) * (logit - low)) / (high - low);
}

/** The band that goes on to a second stage. */
export function isUncertain(score: number): boolean {
  return score > FLAG_SCORE && score <= CERTAIN_SCORE;
}

/** The mean of each stretch of `width` logits, or of all of them when there are fewer. */
export function stretchMeans(logits: Float32Array, width: number): Float32Array {
  const size = Math.min(width, logits.length);
  const means = new Float32Array(size === 0 ? 0 : logits.length - size + 1);
  let sum = 0;
  for (let index = 0; index < logits.length; index++) {
    sum += (logits[index] ?? 0) - (index >= size ? (logits[index - size] ?? 0) : 0);
    if (index >= size - 1) means[index - size + 1] = sum / size;
  }
  return means;
}

/** The mean logit of the most suspect stretch. */
export function peakOf(logits: Float32Array, { width }: Calibration): number {
  return highest(stretchMeans(logits, width));
}

export function highest(values: Float32Array): number {
  return values.reduce((best, value) => Math.max(best, value), -Infinity);
}
