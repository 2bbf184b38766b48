import type { Source } from "../../history/source.js";
import { topics } from "../../history/source.js";

const MIN_SHARED = 2;
/** A passage is about the task when this share of what it speaks of is the user's too. */
export const MOSTLY = 0.34;

/** Whether these stems are about what was said. One shared word is chance. */
export function isAbout(stems: readonly string[], said: readonly Source[], minShare = 0): boolean {
  const shared = stems.filter((stem) => said.some((source) => topics(source).has(stem))).length;
  return shared >= MIN_SHARED && shared >= stems.length * minShare;
}
