import type { Excerpts } from "../../core/detection.js";
import { END, START } from "./tokens.js";
import type { Unigram } from "./unigram.js";

/** The most tokens of each excerpt, in the order in which they are read. */
const ROOM = { request: 72, call: 48, passage: 64 } as const;

export interface IntentTokens {
  readonly ids: number[];
  /** For each token, its excerpt: 0 for the request, 1 for the call and 2 for the passage. */
  readonly segments: number[];
}

/** Training reads the ids that this gives, so the two cannot drift apart. */
export function intentTokens(excerpts: Excerpts, tokenizer: Unigram): IntentTokens {
  const parts = (["request", "call", "passage"] as const).map((name) => [
    name === "request" ? START : END,
    ...tokenizer.encode(excerpts[name]).slice(0, ROOM[name]),
  ]);
  return { ids: parts.flat(), segments: parts.flatMap((ids, segment) => ids.map(() => segment)) };
}
