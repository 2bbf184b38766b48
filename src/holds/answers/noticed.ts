import { hash } from "node:crypto";
import { textOf } from "../../core/json.js";
import type { Asked, Hold } from "../../core/store.js";
import type { Entry } from "../../history/history.js";
import type { Chat, Context } from "../context.js";
import { cameSameWay, claimSame, type Same } from "../holds.js";
import { noticesIn } from "../notice.js";
import { hasVoice } from "./turn.js";

/** Conversations that open alike share a session, and so may have any number of holds. */
const MAX_NEUTRAL = 200;

/** A held call, and the place of its first notice in a history. A sub-agent's that is yet to be shown has none: -1. */
export type Noticed = readonly [hold: Hold, noticeAt: number];

export function heldIds(entry: Entry): string[] {
  if (!hasVoice(entry, "notice")) return [];
  return noticesIn(textOf(entry.step.content)).flatMap(({ outcome, id }) => (outcome === "held" ? [id] : []));
}

/** Where a history ends, by which its conversation is known again when the notice has no id. */
export function endOf({ entries }: Pick<Chat, "entries">): NonNullable<Asked["after"]> {
  const system = entries.filter(({ step }) => step.kind === "system").map(({ step }) => step.content);
  const isHistory = ({ step }: Entry): boolean =>
    !step.perRequest && !["system", "tool_definition"].includes(step.kind);
  return [entries.findLast(isHistory)?.key ?? "", hash("sha256", JSON.stringify(system), "base64url")];
}

async function byId({ store, tenant }: Context, { owner, entries, othersHolds }: Chat): Promise<Noticed[]> {
  const places = new Map<string, number>();
  for (const [index, entry] of entries.entries())
    for (const id of heldIds(entry)) if (!places.has(id)) places.set(id, index);
  for (const id of othersHolds) if (!places.has(id)) places.set(id, -1);
  if (places.size === 0) return [];
  const turns = new Set(entries.filter((entry) => hasVoice(entry, "user")).map(({ key }) => key));
  // An id is worth nothing outside the conversation in which the call was held.
  const belongs = (hold: Hold, at: number): boolean =>
    (at >= 0 && turns.has(hold.turn)) ||
    (hold.session === owner.session &&
      cameSameWay(hold, entries[0]?.key) &&
      (hold.asked?.isDelegated
        ? othersHolds.includes(hold.id) || hold.agent === owner.agent
        : at >= 0 && hold.agent === owner.agent));
  const found = [...places].map(async ([id, at]): Promise<Noticed[]> => {
    const hold = await store.getHold(tenant, id);
    return hold && !hold.kind && belongs(hold, at) ? [[hold, at]] : [];
  });
  return (await Promise.all(found)).flat();
}

/**
 * A neutral notice has no id, so its hold is known by the history that led to it. Where neither the session nor the user
 * has a name, another's conversation may have the same history, and a hold counts only if no other could be meant.
 */
async function byHistory({ store, tenant }: Context, { owner, entries, isNamed, way }: Chat): Promise<Noticed[]> {
  if (!entries.some((entry) => hasVoice(entry, "notice"))) return [];
  const all = await store.listHolds(tenant, { session: owner.session, limit: MAX_NEUTRAL });
  const places = new Map(entries.map(({ key }, index) => [key, index]));
  const found = all.toReversed().flatMap((hold): Noticed[] => {
    const from = places.get(hold.asked?.after?.[0] ?? hold.turn);
    // Posted events need not all name their user, and nothing is handed out to them.
    const isOwn = hold.endUser === owner.endUser || (isNamed && (!owner.endUser || way === "events"));
    const noticeAt = entries.findIndex((entry, index) => index > (from ?? Infinity) && hasVoice(entry, "notice"));
    return noticeAt >= 0 && isOwn && !hold.kind ? [[hold, noticeAt]] : [];
  });
  if (isNamed || owner.endUser) return found;
  const [, system] = endOf({ entries });
  const alike = found.filter(([{ asked }]) => asked?.after?.[1] === system);
  return alike.filter(([, at]) => alike.filter(([, other]) => other === at).length === 1);
}

/** The calls that were held in this conversation, oldest first, in whatever state. */
export function holdsNoticed(context: Context, chat: Chat): Promise<Noticed[]> {
  return context.policy.config.users === "trusted" ? byId(context, chat) : byHistory(context, chat);
}

/** Takes the release of the same call, if it was held in this very conversation. */
export async function claimNoticed(context: Context, chat: Chat, same: Same): Promise<void> {
  const own = new Set((await holdsNoticed(context, chat)).map(([{ id }]) => id));
  if (own.size > 0) await claimSame(context, chat.owner, same, ({ id }) => own.has(id));
}
