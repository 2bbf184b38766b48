import { setTimeout as sleep } from "node:timers/promises";
import type { Decision } from "../core/decision.js";
import type { HoldStatus, Waiting } from "../core/gateway.js";
import type { Hold } from "../core/store.js";
import { createApprovals } from "./approvals.js";
import { type Context, type Owner, USER } from "./context.js";
import { offersApproval, reasonOf, withCall } from "./notice.js";

const POLL_MS = 100;

type Held = Pick<Hold, "kind" | "from" | "tool" | "arguments" | "wire"> &
  Partial<Pick<Hold, "turn" | "destinations" | "request" | "asked">>;

/** Keeps a call or an item until somebody decides on it. */
export function putHold(
  context: Context,
  { tenant, session, agent, server, endUser }: Owner,
  decision: Decision,
  held: Held,
): Promise<void> {
  const createdAt = Date.now();
  return context.store.putHold({
    ...{ tenant, session, agent, server, endUser, id: decision.id, turn: "", destinations: [], ...held },
    reason: reasonOf(decision),
    state: "pending",
    createdAt,
    expiresAt: createdAt + context.policy.config.calls.holdExpiresMs,
  });
}

/** The notice of a held call with the call in it, for a user who may approve it. */
export async function questionFor({ store, tenant }: Context, { id, notice }: Decision): Promise<string | undefined> {
  const hold = notice && offersApproval(notice) && (await store.getHold(tenant, id).catch(() => undefined));
  return hold ? withCall(notice, hold) : undefined;
}

/** Polls, because the operator may act through another process. */
export async function settled(
  context: Context,
  id: string,
  { waitMs = 0, signal }: Waiting,
): Promise<Hold | undefined> {
  const approvals = createApprovals(context);
  const until = Date.now() + waitMs;
  for (;;) {
    const hold = await approvals.get(id);
    if (hold?.state !== "pending" || Date.now() >= until || signal?.aborted) return hold;
    await sleep(Math.min(POLL_MS, until - Date.now()));
  }
}

/** What an operator who rejected a hold had to say to the agent. */
export function noteOn({ state, settled }: Hold): string | undefined {
  return (state === "rejected" && settled?.isRejection && settled.by !== USER && settled.note?.trim()) || undefined;
}

export function statusOf(hold: Hold): HoldStatus {
  const { id, state, kind, arguments: content } = hold;
  const note = noteOn(hold);
  if (state === "pending" || state === "rejected") return { id, state, ...(note && { note }) };
  return { id, state: "released", ...(kind && { content }) };
}
