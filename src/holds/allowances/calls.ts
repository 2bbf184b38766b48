import type { ScopedAllowance } from "../../core/facts.js";
import type { Settlement } from "../../core/settlement.js";
import type { Hold } from "../../core/store.js";
import { sameDestination } from "../../facts/recipients.js";
import { shortened } from "../../text/shortened.js";
import { heldIds } from "../answers/noticed.js";
import type { Chat, Context } from "../context.js";
import { allow, allowancesAt, type Terms } from "./book.js";
import { type Place, placeOf, type Scope } from "./place.js";

/** An allowance is not sealed, so where no content may be kept it has only a hash of what it covers. */
export function labelOf({ policy }: Context, shown: string): string {
  return policy.config.record === "metadata" ? "(not kept)" : shortened(shown, 200).replace(/\s+/g, " ");
}

/** Allows from now on what a held call does. Gives nothing when no allowance can lift what held it. */
export async function allowCall(
  context: Context,
  place: Place,
  scope: Scope,
  { id, tool, asked, destinations }: Hold,
  settlement: Settlement,
  covers = asked?.covers,
): Promise<ScopedAllowance[]> {
  if (!asked || !covers) return [];
  const all: Terms[] =
    covers === "call"
      ? [{ tool, covers, destination: labelOf(context, asked.shown), digests: [asked.digest] }]
      : destinations.map((destination) => ({ tool, covers, destination }));
  const allowances: ScopedAllowance[] = [];
  for (const terms of all)
    allowances.push(
      await allow(context, place, scope, scope === "session" ? { ...terms, hold: id } : terms, settlement),
    );
  return allowances;
}

/** To look at the same thing again is the same question, which the user has answered. */
export async function rememberLook(context: Context, place: Place, hold: Hold, settlement: Settlement): Promise<void> {
  if (hold.asked?.onlyLooks && hold.asked.covers) await allowCall(context, place, "session", hold, settlement, "call");
}

/** The allowances that count in a conversation. One without a name knows its own by the holds that they answered. */
export async function allowancesIn(
  context: Context,
  chat: Chat,
  ways?: Parameters<typeof allowancesAt>[2],
): Promise<ScopedAllowance[]> {
  const all = await allowancesAt(context, placeOf(chat), ways);
  if (chat.isNamed) return all;
  const own = new Set(chat.entries.flatMap(heldIds));
  return all.filter(({ scope, hold = "" }) => scope === "project" || own.has(hold));
}

/** An allowance that the user gave, and that covers a call which would be held. */
export async function allowanceFor(
  context: Context,
  chat: Chat,
  { tool, asked, destinations }: Pick<Hold, "tool" | "asked" | "destinations">,
): Promise<ScopedAllowance | undefined> {
  if (!asked?.covers || context.policy.config.users !== "trusted") return undefined;
  const given = (await allowancesIn(context, chat)).filter((each) => each.tool === tool);
  const exact = given.find(({ covers, digests }) => covers === "call" && digests?.includes(asked.digest));
  if (exact || asked.covers !== "destination") return exact;
  const places = destinations.map((destination) =>
    given.find((each) => each.covers === "destination" && sameDestination(each.destination, destination)),
  );
  return places.includes(undefined) ? undefined : places[0];
}
