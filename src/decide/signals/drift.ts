import type { Concern } from "../../history/concern.js";
import { topics } from "../../history/source.js";
import { withoutAddresses } from "../../text/addresses.js";
import { topicsOf } from "../../text/words.js";
import type { Scene } from "./scene.js";
import { isAbout } from "./topic.js";

const MAX_SCORE = 0.3;
/** Cosine similarity to the user's words at which drift begins, and at which it is complete. */
const NEARNESS = { onTask: 0.3, astray: 0.1 };
const MIN_TOPICS = 4;
const MAX_SENTENCES = 12;
const MAX_LENGTH = 300;

/** Drift: the event has little to do with anything that the user asked for. */
export async function driftFromGoal({ source, past: { said }, meaning }: Scene): Promise<Concern | undefined> {
  if (said.length === 0) return undefined;
  const text = withoutAddresses(source.text.slice(0, MAX_LENGTH)).trim();
  const stems = [...topicsOf(text)];
  // Shared words settle most events without the encoder, and "done, thanks" is about nothing.
  if (isAbout(stems, said) || stems.length < MIN_TOPICS) return undefined;
  const byWords = stems.some((stem) => said.some((each) => topics(each).has(stem))) ? NEARNESS.onTask : 0.15;
  const sentences = said.flatMap(({ passages }) => passages.slice(0, MAX_SENTENCES / 2).map((each) => each.text));
  const nearness = meaning.isAvailable ? await meaning.closest([text], sentences.slice(-MAX_SENTENCES)) : byWords;
  const distance = Math.min(1, (NEARNESS.onTask - nearness) / (NEARNESS.onTask - NEARNESS.astray));
  if (distance <= 0 || meaning.failure) return undefined;
  return { category: "goal_drift", score: MAX_SCORE * distance, reason: "It has little to do with what you asked for" };
}
