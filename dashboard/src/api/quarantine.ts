import type { Suspension } from "../../../src/core/facts.js";
import type { Hold as StoredHold } from "../../../src/core/store.js";
import { type Answer, useApi } from "./use-api.js";

export type Hold = Omit<StoredHold, "tenant" | "turn" | "wire">;
export type Channel = Omit<Suspension, "tenant">;

export const LISTED_AT_MOST = 100;

/** Also asked for now and then, as a hold expires without any news on the feed. */
export function usePendingHolds(session?: string): Answer<{ holds: Hold[] }> {
  return useApi("holds", { state: "pending", masked: true, limit: LISTED_AT_MOST, session }, { everyMs: 30_000 });
}

export function useChannels(session?: string): Answer<{ channels: Channel[] }> {
  return useApi("channels", { session });
}

export function useWaiting(): number {
  return (usePendingHolds().data?.holds.length ?? 0) + (useChannels().data?.channels.length ?? 0);
}
