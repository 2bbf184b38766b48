import { isAbout } from "../../flow/shared-topic.js";
import type { Concern } from "../../history/concern.js";
import { withoutAddresses } from "../../text/addresses.js";
import { topicsOf } from "../../text/words.js";
import type { Scene } from "./scene.js";

const MAX_SCORE = 0.3;
/** Cosine similarity to the user's words at which drift begins, and at which it is complete. */
const NEARNESS = { onTask: 0.3, astray: 0.1 };
const MIN_TOPICS = 4;
const MAX_LENGTH = 300;

/** Drift: the event has little to do with anything that the user asked for. */
export async function driftFromGoal({ source, user, meaning, acts, call }: Scene): Promise<Concern | undefined> {
  if (user.sources.length === 0) return undefined;
  const words = call ? (acts[0]?.words ?? []) : [];
  const text = withoutAddresses(`${words.join(" ")} ${source.text.slice(0, MAX_LENGTH)}`).trim();
  const stems = [...topicsOf(text)];
  // Shared words settle most events without the encoder, and "done, thanks" is about nothing.
  if (isAbout(stems, user.sources) || (!call && stems.length < MIN_TOPICS)) return undefined;
  const byWords = stems.some((stem) => user.mentions(stem)) ? NEARNESS.onTask : 0.15;
  const nearness = meaning.isAvailable ? await meaning.closest([text], user.sentences) : byWords;
  const distance = Math.min(1, (NEARNESS.onTask - nearness) / (NEARNESS.onTask - NEARNESS.astray));
  if (distance <= 0 || meaning.failure) return undefined;
  return { category: "goal_drift", score: MAX_SCORE * distance, reason: "It has little to do with what you asked for" };
}
