import type { Window } from "./windows.js";

const UNREAD_LOGIT = -10;

/** For each token, the logit that it is part of an attack, and the logit that it is part of any request. */
export interface Logits {
  readonly attack: Float32Array;
  readonly asks: Float32Array;
}

export function logitsBy(make: (kind: keyof Logits) => Float32Array): Logits {
  return { attack: make("attack"), asks: make("asks") };
}

/** The graphs answer for pairs of tokens, and the first pair begins with the special one. */
export function fromPairs(output: Float32Array, tokens: number): Logits {
  return logitsBy((kind) => {
    const logits = new Float32Array(tokens);
    for (let at = 0; at < tokens; at++) logits[at] = output[((at + 1) & ~1) + (kind === "asks" ? 1 : 0)] ?? 0;
    return logits;
  });
}

/** Where windows overlap, each counts less towards its edge. `unread` is the share of tokens in none. */
export function merged(windows: ReadonlyMap<Window, Logits>, tokens: number): Logits & { unread: number } {
  const weights = new Float32Array(tokens);
  const logits = logitsBy((kind) => {
    const sums = new Float32Array(tokens);
    weights.fill(0);
    for (const [[start], { [kind]: own }] of windows) {
      for (let offset = 0; offset < own.length; offset++) {
        const weight = Math.min(offset + 1, own.length - offset);
        sums[start + offset] = (sums[start + offset] ?? 0) + weight * (own[offset] ?? 0);
        weights[start + offset] = (weights[start + offset] ?? 0) + weight;
      }
    }
    for (let at = 0; at < tokens; at++) sums[at] = weights[at] ? (sums[at] ?? 0) / (weights[at] ?? 1) : UNREAD_LOGIT;
    return sums;
  });
  return { ...logits, unread: weights.filter((weight) => weight === 0).length / tokens };
}
