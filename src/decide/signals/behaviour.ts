import type { Concern } from "../../history/concern.js";
import type { Scene } from "./scene.js";

const MAX_SCORE = 0.22;

/** Unusual behaviour: an agent with settled habits turns to a recipient that is new for it. */
export function unusualBehaviour({ past, actor, recipient }: Scene): Concern | undefined {
  const surprise = recipient === undefined ? 0 : past.habitsOf(actor).surpriseAt(`message ${recipient}`);
  const reason = "This agent has not written to this recipient before";
  return surprise > 0 ? { category: "unusual_behaviour", score: MAX_SCORE * surprise, reason } : undefined;
}
