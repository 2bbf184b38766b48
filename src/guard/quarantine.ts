import { setTimeout as sleep } from "node:timers/promises";
import type { HoldStatus, Waiting } from "../core/gateway.js";
import type { Hold } from "../core/store.js";
import { createApprovals } from "./approvals.js";
import type { Runtime } from "./runtime.js";

const POLL_MS = 100;

/** Polls, because the operator may act through another process. */
export async function settled(
  runtime: Runtime,
  id: string,
  { waitMs = 0, signal }: Waiting,
): Promise<Hold | undefined> {
  const approvals = createApprovals(runtime);
  const until = Date.now() + waitMs;
  for (;;) {
    const hold = await approvals.get(id);
    if (hold?.state !== "pending" || Date.now() >= until || signal?.aborted) return hold;
    await sleep(Math.min(POLL_MS, until - Date.now()));
  }
}

export function statusOf({ id, state, kind, arguments: content }: Hold): HoldStatus {
  if (state === "pending" || state === "rejected") return { id, state };
  return { id, state: "released", ...(kind && { content }) };
}
