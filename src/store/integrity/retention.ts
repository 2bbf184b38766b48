import { setImmediate as nextTurn } from "node:timers/promises";
import type { Config } from "../../core/config.js";
import type { Database, Queries } from "../database/database.js";
import { fromColumn } from "../database/tables.js";
import { forgetUpTo } from "../forensics/forget.js";
import { dropExcerptKeys } from "../keys/excerpts.js";
import { boundsOf } from "./bounds.js";
import { BATCH, deleteContent, recordNow } from "./content.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const QUEUED = { durable: false } as const;

/** How many of each were deleted. */
export interface Pruned {
  readonly contents: number;
  readonly records: number;
  readonly outcomes: number;
}

/** Runs `batch` in one transaction after another until it deletes nothing, and returns the sum. */
async function inBatches(
  database: Database,
  signal: AbortSignal | undefined,
  batch: (queries: Queries) => Promise<number>,
): Promise<number> {
  let sum = 0;
  for (let deleted = 1; deleted > 0 && !signal?.aborted; sum += deleted) {
    deleted = await database.write(batch, QUEUED);
    await nextTurn();
  }
  return sum;
}

/** The end of the unbroken run of old records that follows `after`. A clock that jumped cannot take young ones. */
async function lastBefore(database: Database, tenant: string, after: number, cutoff: number): Promise<number> {
  for (let last = after; ; await nextTurn()) {
    const rows = await database.read((queries) =>
      queries
        .selectFrom("records")
        .select(["sequence", "time"])
        .where("tenant", "=", tenant)
        .where("sequence", ">", last)
        .orderBy("sequence")
        .limit(BATCH)
        .execute(),
    );
    for (const { sequence, time } of rows) {
      if (time >= cutoff) return last;
      last = sequence;
    }
    if (rows.length < BATCH) return last;
  }
}

async function oldest(
  queries: Queries,
  table: "records" | "contents",
  tenant: string,
  last: number,
): Promise<number[]> {
  const query = queries.selectFrom(table).select("sequence").where("tenant", "=", tenant).where("sequence", "<=", last);
  return (await query.orderBy("sequence").limit(BATCH).execute()).map(({ sequence }) => sequence);
}

async function pruneContents(
  database: Database,
  tenant: string,
  cutoff: number,
  signal?: AbortSignal,
): Promise<number> {
  const [first] = await database.read((queries) => oldest(queries, "contents", tenant, Number.MAX_SAFE_INTEGER));
  if (first === undefined) return 0;
  const last = await lastBefore(database, tenant, first - 1, cutoff);
  return inBatches(database, signal, async (queries) =>
    deleteContent(queries, tenant, await oldest(queries, "contents", tenant, last)),
  );
}

/** The chain first says how far it will be cut, so it verifies at every step, and after a crash. */
async function pruneRecords(database: Database, tenant: string, cutoff: number, signal?: AbortSignal): Promise<number> {
  const last = await lastBefore(database, tenant, 0, cutoff);
  const announce = async (queries: Queries): Promise<void> => {
    await queries.deleteFrom("alerts").where("tenant", "=", tenant).where("last_time", "<", cutoff).execute();
    if ((await boundsOf(queries, database.dialect, tenant)).pruned >= last) return;
    const entry = { kind: "prune", session: "operator", target: String(last), by: "retention" } as const;
    await recordNow(queries, { ...entry, tenant: fromColumn(tenant) });
  };
  await database.write(announce, { durable: true });
  return inBatches(database, signal, async (queries) => {
    const sequences = await oldest(queries, "records", tenant, last);
    const end = sequences.at(-1);
    if (end === undefined) return 0;
    await deleteContent(queries, tenant, sequences);
    await forgetUpTo(queries, tenant, end);
    await dropExcerptKeys(queries, tenant, end);
    await queries.deleteFrom("records").where("tenant", "=", tenant).where("sequence", "<=", end).execute();
    return sequences.length;
  });
}

function pruneOutcomes(database: Database, tenant: string, cutoff: number, signal?: AbortSignal): Promise<number> {
  return inBatches(database, signal, async (queries) => {
    const old = queries.selectFrom("outcomes").select("key").where("tenant", "=", tenant);
    const { numDeletedRows } = await queries
      .deleteFrom("outcomes")
      .where("tenant", "=", tenant)
      .where("key", "in", old.where("created_at", "<", cutoff).limit(BATCH))
      .executeTakeFirstOrThrow();
    return Number(numDeletedRows);
  });
}

/** Deletes what has outlived its setting, for every tenant. What has no setting is kept. */
export async function prune(database: Database, retention: Config["retention"], signal?: AbortSignal): Promise<Pruned> {
  const heads = await database.read((queries) => queries.selectFrom("heads").select("tenant").execute());
  const apply = async (days: number | undefined, pruneOne: typeof pruneRecords): Promise<number> => {
    if (days === undefined) return 0;
    let sum = 0;
    for (const { tenant } of heads) sum += await pruneOne(database, tenant, Date.now() - days * DAY_MS, signal);
    return sum;
  };
  const records = await apply(retention.recordDays, pruneRecords);
  const contents = await apply(retention.contentDays, pruneContents);
  const outcomes = await apply(retention.outcomeDays, pruneOutcomes);
  if (records + contents + outcomes > 0) await database.scrub?.();
  return { contents, records, outcomes };
}
