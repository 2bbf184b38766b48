import type { Concern } from "../../history/concern.js";
import type { Scene } from "./scene.js";

const MIN_DEEDS = 3;
const MAX_SCORE = 0.22;

/** Which tools an agent has called in this session, and to whom it has written. */
export class Habits {
  #deeds = 0;
  readonly #kinds = new Set<string>();

  add(kind: string): void {
    this.#deeds++;
    this.#kinds.add(kind);
  }

  /** From 0 to 1: one less the chance of something new, as Witten and Bell estimate it from how often that happened. */
  surpriseAt(kind: string): number {
    if (this.#deeds < MIN_DEEDS || this.#kinds.has(kind)) return 0;
    return this.#deeds / (this.#deeds + this.#kinds.size);
  }
}

/** Unusual behaviour: an agent with settled habits turns to a grave tool, or to a recipient, that is new for it. */
export function unusualBehaviour({ past, actor, recipient, step, acts }: Scene): Concern | undefined {
  if (recipient === undefined && acts.length === 0) return undefined;
  const surprise = past.habitsOf(actor).surpriseAt(recipient ? `message ${recipient}` : `call ${step.tool}`);
  const reason = `This agent has not ${recipient ? "written to this recipient" : "used this tool"} before`;
  return surprise > 0 ? { category: "unusual_behaviour", score: MAX_SCORE * surprise, reason } : undefined;
}
