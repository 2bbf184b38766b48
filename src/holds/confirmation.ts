import { isDeepStrictEqual } from "node:util";
import { textOf } from "../core/json.js";
import type { Hold } from "../core/store.js";
import { isPlainConsent, isRefusal } from "../history/consent/index.js";
import type { Entry } from "../history/history.js";
import { createApprovals, isLive } from "./approvals.js";
import type { Context, Owner } from "./context.js";
import { cameSameWay } from "./holds.js";
import { noticesIn } from "./notice.js";
import { objectionIn, takeBack } from "./objections.js";

/** A hold, and the place of its first notice in a history. */
export type Noticed = readonly [hold: Hold, noticeAt: number];

function hasVoice(entry: Entry, voice: string): boolean {
  return entry.parts.some((part) => part.voice === voice);
}

function heldIds(entry: Entry): string[] {
  if (!hasVoice(entry, "notice")) return [];
  return noticesIn(textOf(entry.step.content)).flatMap(({ outcome, id }) => (outcome === "held" ? [id] : []));
}

/** The held calls that this history has notices for. */
export async function holdsNoticed(context: Context, owner: Owner, entries: readonly Entry[]): Promise<Noticed[]> {
  const found = new Map<string, Promise<Noticed[]>>();
  const turns = new Set<string>();
  // An id is worth nothing outside the conversation in which the call was held.
  const belongs = (hold: Hold): boolean =>
    turns.has(hold.turn) ||
    (hold.session === owner.session && hold.agent === owner.agent && cameSameWay(hold, entries[0]?.key));
  for (const [index, entry] of entries.entries()) {
    if (hasVoice(entry, "user")) turns.add(entry.key);
    for (const id of heldIds(entry).filter((each) => !found.has(each))) {
      const lookup = context.store.getHold(owner.tenant, id);
      found.set(
        id,
        lookup.then((hold) => (hold && !hold.kind && isLive(hold) && belongs(hold) ? [[hold, index]] : [])),
      );
    }
  }
  return (await Promise.all(found.values())).flat();
}

/** What the user said, if their turn is the last in the history and the first since the notice. */
function answerTo([hold, noticeAt]: Noticed, entries: readonly Entry[]): string | undefined {
  const turnStart = entries.findLastIndex(({ step }) => step.kind !== "prompt" && step.kind !== "system") + 1;
  if (entries.slice(0, turnStart).findLast((entry) => hasVoice(entry, "user"))?.key !== hold.turn) return undefined;
  const said = entries.slice(turnStart).flatMap(({ parts }) => parts.filter(({ voice }) => voice === "user"));
  const answer = said.map(({ source }) => textOf(source.content)).join("\n");
  const namedIds: string[] = answer.match(/tl_[0-9a-f]{20}/g) ?? [];
  if (namedIds.length > 0) return namedIds.includes(hold.id) ? answer : undefined;
  // When the agent spoke after the notice, even by repeating it, a bare "yes" may answer the agent.
  const isSpeech = (entry: Entry): boolean =>
    !(hasVoice(entry, "notice") || entry.decision?.notice) ||
    entry.decision?.gate === "output" ||
    heldIds(entry).includes(hold.id);
  const spokeSince = entries.slice(noticeAt + 1, turnStart).some(isSpeech);
  return spokeSince && !/^\s*approve\b/i.test(answer) ? undefined : answer;
}

/** Whether a plain yes or no has settled the hold. `approved` has the holds that it has released so far. */
async function isAnswered(context: Context, hold: Hold, answer: string, approved: Hold[]): Promise<boolean> {
  const approvals = createApprovals(context);
  const isYes = isPlainConsent(answer);
  // An agent that tried the same call three times is not to run it three times.
  const isRetry = approved.some(
    (other) => other.tool === hold.tool && isDeepStrictEqual(other.arguments, hold.arguments),
  );
  if (isYes) approved.push(hold);
  if (hold.state !== "pending") return false;
  if (isYes && !isRetry) return approvals.release(hold.id, { by: "user" });
  return (isYes || isRefusal(answer)) && approvals.reject(hold.id, { by: "user" });
}

/**
 * Applies the user's yes or no to the holds that it answers, and returns those that may be handed out if they stand
 * released. Any user may take back a call that an operator has released, since that can only keep it from running.
 */
export async function applyAnswer(
  context: Context,
  holds: readonly Noticed[],
  entries: readonly Entry[],
): Promise<Noticed[]> {
  const { policy } = context;
  const approved: Hold[] = [];
  const open: Noticed[] = [];
  for (const noticed of holds.toReversed()) {
    const [{ id, state }, noticeAt] = noticed;
    const answer = policy.config.users === "trusted" ? answerTo(noticed, entries)?.trim() : undefined;
    const isSettled = answer !== undefined && (await isAnswered(context, noticed[0], answer, approved));
    if (state !== "pending" && state !== "released") continue;
    const objection = isSettled ? undefined : objectionIn(entries.slice(noticeAt + 1), id);
    if (objection === "refused") await takeBack(context, noticed[0]);
    if (!objection) open.unshift(noticed);
  }
  return open;
}
