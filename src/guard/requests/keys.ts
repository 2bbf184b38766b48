import type { Config } from "../../core/config.js";
import type { Step } from "../../core/event.js";
import { TRACED } from "../../holds/holds.js";
import { keyAfter } from "../engine/keys.js";

export interface KeyedSteps {
  readonly steps: readonly Step[];
  readonly keys: readonly string[];
  /** The key of the first step that is part of the history. */
  readonly opening: string;
}

/**
 * Clients change the system prompt, the tool list and a request's other fields between turns, so those stay out of the chain and hang from
 * the conversation's opening. A change of profile or of `users` is meant to change outcomes, and starts afresh.
 * `salt` sets apart a conversation whose outcomes depend on more than its own history.
 */
export function keyed(steps: readonly Step[], { profile, users, detectors }: Config, salt = ""): KeyedSteps {
  const isSetting = ({ kind, perRequest }: Step): boolean =>
    perRequest || kind === "system" || kind === "tool_definition";
  let previous = `${profile}/${users}/${detectors.enabled}${salt}`;
  const chain = steps.map((step) => {
    if (isSetting(step)) return undefined;
    previous = keyAfter(previous, step);
    return previous;
  });
  const opening = chain.find((key) => key !== undefined) ?? previous;
  const mark = salt.startsWith(TRACED) ? TRACED : "";
  const keys = steps.map((step, index) => (chain[index] ?? keyAfter(opening, step)) + mark);
  return { steps, keys, opening: opening + mark };
}
