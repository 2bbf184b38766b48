import type { Decision } from "../core/decision.js";
import type { Hold } from "../core/store.js";
import { hasNegation } from "../history/consent/answer.js";
import { holdsNoticed } from "./answers/noticed.js";
import { latestTurn } from "./answers/turn.js";
import { isLive } from "./approvals.js";
import { type Chat, type Context, USER } from "./context.js";

/** The categories of the findings that mark a call whose question is open already, or has had a no. */
export const REPEATED = "repeated_call";
export const REFUSED = "refused_before";

/** How long a no stands where no new word of the user's can lift it. */
const STANDS_MS = 10 * 60_000;

/** The same call, as it was held earlier in a conversation. */
export interface Earlier {
  readonly pending?: Hold;
  /** Its refusal still stands. */
  readonly refused?: Hold;
}

/** A no lasts until the user goes on to something else, and may then be asked about again. */
function stillStands({ policy }: Context, { entries }: Chat, { settled, turn: heldIn }: Hold): boolean {
  const turn = policy.config.users === "trusted" ? latestTurn(entries) : undefined;
  if (!settled?.isRejection) return false;
  if (!turn) return Date.now() - settled.at < STANDS_MS;
  return heldIn === turn.key || (settled.by === USER && heldIn === turn.previous && turn.said.some(hasNegation));
}

export async function askedBefore(context: Context, chat: Chat, digest: string): Promise<Earlier> {
  const same = (await holdsNoticed(context, chat))
    .map(([hold]) => hold)
    .filter((hold) => hold.asked?.digest === digest && hold.agent === chat.owner.agent);
  const last = same.findLast(({ state }) => state !== "pending");
  return {
    pending: same.findLast((hold) => hold.state === "pending" && isLive(hold)),
    refused: last?.state === "rejected" && stillStands(context, chat, last) ? last : undefined,
  };
}

/** Whether a client's own dialog may put a hold to the user. */
export function mayAsk({ action, findings }: Decision, { policy }: Context): boolean {
  const isClosed = findings.some(({ category }) => category === REFUSED);
  return action === "hold" && policy.config.users === "trusted" && !isClosed;
}
