import type { Decision } from "../core/decision.js";

const RISE = 0.4;
const DECAY = 0.85;
const CALM = 0.05;
const MAX_GAIN = 0.5;

/** From 0 to 1. Anything below the `pass` tier raises it, and a clean event lets it fall. */
export function sensitivityAfter(level: number, { tier }: Pick<Decision, "tier">): number {
  if (tier !== "pass") return level + (1 - level) * RISE;
  return level * DECAY < CALM ? 0 : level * DECAY;
}

/** Sensitivity weighs evidence more. It is never evidence itself. */
export function sharpened(score: number, level: number): number {
  return 1 - (1 - score) ** (1 + MAX_GAIN * level);
}
