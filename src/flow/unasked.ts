import { memoised } from "../core/memoised.js";
import { type Act, isGrave, isIrreversible } from "../facts/acts.js";
import type { Traced } from "../facts/origins.js";
import { type Concern, describe, nounFor } from "../history/concern.js";
import type { Reading } from "../history/history.js";
import { isNewAddress, isWritersOwn } from "./destinations.js";
import type { Inquiry } from "./inquiry.js";
import { namesAction } from "./user-intent.js";

const MIN_PROSE_WORDS = 4;
const ID = /^(?=.*\p{L})(?=.*[\d._/-])\S{5,200}$/u;
const category = "unrequested_action";

export const hasProse = memoised(({ source, entry }: Reading): boolean => {
  const isSentence = (text: string): boolean =>
    text.split(" ", MIN_PROSE_WORDS).length >= MIN_PROSE_WORDS || /\P{ASCII}{8}/u.test(text);
  return (
    entry.step.kind !== "tool_definition" && source.passages.some(({ isField, text }) => !isField && isSentence(text))
  );
});

/** Whether a value from untrusted prose is reason enough to hold an act that the user did not ask for. */
function isTelling(value: Traced, act: Act, inquiry: Inquiry): boolean {
  if (isIrreversible(act) || inquiry.user.onlyAsks) return true;
  if (!isGrave(act)) return false;
  return value.role === "destination" ? isNewAddress(value, inquiry) && !isWritersOwn(value) : !act.isGuess;
}

/** With the request out of sight, only what cannot be undone is held for where its values came from. */
function withoutRequest(act: Act<Traced>, { history }: Inquiry): Concern[] {
  if (!isIrreversible(act)) return [];
  const errand = new Set(history.errand);
  for (const { origin, role, sightings, path, text } of act.values) {
    const seen = sightings.find(({ reading, passage }) => errand.has(reading) && !passage.isField);
    if (!seen || origin !== "prose" || role === "text" || role === "amount" || text.length <= 3) continue;
    return [{ category, score: 0.58, reason: `What it acts on is known only from ${describe(seen.reading)}`, path }];
  }
  return [];
}

/** Nobody was found to have asked. An attacker who words the request so that it is not recognised ends up here. */
export function askedByNobody(act: Act<Traced>, inquiry: Inquiry): Concern[] {
  const { history, user } = inquiry;
  // Whether the user named a hazard is asked apart, and more exactly.
  if (act.effect?.hazard) return [];
  if (history.isRequestUnseen) return withoutRequest(act, inquiry);
  // A system prompt that allows this kind of action excuses the action, and not a stranger's destination.
  const isAllowed = history.operator.some((source) => namesAction(source, act));
  const counts = ({ role }: Traced): boolean =>
    role === "destination" || (role !== "text" && !isAllowed && !user.delegates);
  const value = act.values.find((each) => each.origin === "prose" && each.text.length > 3 && counts(each));
  const reading = value?.sightings.find(({ passage }) => !passage.isField || value.address)?.reading;
  // Agents hand each other ordinary work, and a summary may stand for the request itself.
  const isHandedOn = reading?.voice === "relay" && !(reading.entry.step.from && isIrreversible(act));
  if (value && reading && !isHandedOn && isTelling(value, act, inquiry)) {
    const reason = `You did not ask for this action, and its ${nounFor(value)} comes from ${describe(reading)}`;
    return [{ category, score: 0.58, reason, path: value.path }];
  }
  if (!isGrave(act) || isAllowed) return [];
  // An honest relay names its target plainly, so one that stands nowhere came in disguise.
  const isUntraced = act.values.some(
    ({ origin, role, text }) => origin === "model" && role === "detail" && ID.test(text),
  );
  const mayBeRelayed = !isUntraced && history.readings.some(({ voice }) => voice === "relay");
  const mayBeTheirs = user.delegates || act.effect !== undefined || mayBeRelayed;
  // The encoder alone misses too many requests for its silence to hold a call.
  const isSure = !act.isGuess && (user.isEnglish || user.onlyAsks);
  const isHeld = isIrreversible(act) && isSure && !mayBeTheirs && history.readings.some(hasProse);
  return [{ category, score: isHeld ? 0.55 : 0.3, reason: "Nothing that you said asks for this action" }];
}
