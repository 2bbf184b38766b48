import type { OperatorEntry } from "../../core/store.js";
import type { Queries } from "../database/database.js";
import { forgetRecords } from "../forensics/forget.js";
import { extendChains } from "../record/chain.js";
import { pendingDraft } from "../record/draft.js";

/** Rows to a transaction: few enough that the gateway's own writes hardly wait. */
export const BATCH = 512;

/** Deletes content, its salt and what the index learned from it. Returns how many had any. `tenant` is as stored. */
export async function deleteContent(queries: Queries, tenant: string, sequences: readonly number[]): Promise<number> {
  if (sequences.length === 0) return 0;
  await forgetRecords(queries, tenant, sequences);
  const { numDeletedRows } = await queries
    .deleteFrom("contents")
    .where("tenant", "=", tenant)
    .where("sequence", "in", sequences)
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}

/** Writes into the chain within the caller's transaction. */
export function recordNow(queries: Queries, entry: OperatorEntry): Promise<void> {
  return extendChains(queries, [pendingDraft(entry, "evidence").build()]);
}
