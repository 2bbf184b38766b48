import { sql } from "kysely";
import { toColumn } from "../store/database/tables.js";
import { recordsAt } from "../store/forensics/rows.js";
import type { IndexQueries } from "../store/forensics/schema.js";
import { contains, findSequences, hasColumn, type List, rangeOf } from "../store/forensics/search.js";
import { entryOf, type IndexedEntry, readRecord } from "./entries.js";
import type { SettledQuery } from "./queries.js";
import { repeats } from "./releases.js";
import { BUDGET_MS, entriesAt, PAGE_SIZE, reading, type Scope } from "./search.js";
import type { Fate, Held, HeldPage } from "./views.js";

/** How many of the next calls to its tool are compared with a released one. */
const MAX_REPEATS = 16;

// A hold is deleted soon after its time is up, so what became of it is read from the record.
// The sums and joined strings keep the database to the index that is meant.

/** Each takes the record that held something as `records`. */
const settled = (kind: string): List["test"] =>
  sql`exists (select 1 from records as s where s.tenant = records.tenant and s.id = records.id and s.kind || '' = ${kind})`;
const isLive = (): List["test"] =>
  sql`exists (select 1 from holds as h where h.tenant = records.tenant and h.id = records.id
    and h.is_expired = 0 and h.expires_at + 0 > ${Date.now()})`;

/** How many of a session's holds are in each state, of those whose time is not up. `session` is as stored. */
export async function liveHolds(index: IndexQueries, tenant: string, session: string): Promise<Map<string, number>> {
  const rows = await index
    .selectFrom("holds")
    .select(({ fn }) => ["state", fn.countAll<number>().as("count")])
    .where((each) => each.and({ tenant, session, is_expired: 0 }))
    .where("expires_at", ">", Date.now())
    .groupBy("state")
    .execute();
  return new Map(rows.map(({ state, count }) => [state, count]));
}

async function wasDelivered(
  index: IndexQueries,
  tenant: string,
  held: IndexedEntry,
  release: IndexedEntry,
): Promise<boolean> {
  const later = index
    .selectFrom("records")
    .select("sequence")
    .where((each) => each.and({ tenant, session: toColumn(release.session) }))
    .where("sequence", ">", release.sequence)
    .orderBy("sequence");
  const names = sql<boolean>`${contains(sql`detail`, `Released as ${held.id}"`)}`;
  if (await later.where(sql`stage || ''`, "=", "approval").where(names).limit(1).executeTakeFirst()) return true;
  const calls = await later
    .where(sql`tool || gate`, "=", `${toColumn(held.tool ?? "")}call`)
    .limit(MAX_REPEATS)
    .execute();
  const records = await recordsAt(
    index,
    tenant,
    calls.map(({ sequence }) => sequence),
  );
  return records.some((row) => repeats(readRecord(row), held));
}

async function fateOf(index: IndexQueries, tenant: string, held: IndexedEntry): Promise<Fate> {
  const key = { tenant, id: toColumn(held.id) };
  const hold = await index
    .selectFrom("holds")
    .select(["state", "expires_at", "is_expired"])
    .where((each) => each.and(key))
    .executeTakeFirst();
  const rows = await index
    .selectFrom("records")
    .select("sequence")
    .where((each) => each.and(key))
    .where(sql`kind || ''`, "in", ["release", "reject"])
    .execute();
  const settlements = await recordsAt(
    index,
    tenant,
    rows.map(({ sequence }) => sequence),
  );
  const last = settlements.map(readRecord).at(-1);
  const isOpen = hold && !hold.is_expired && hold.expires_at > Date.now();
  if (!last) return { state: isOpen ? "pending" : "expired" };
  const said = { by: last.actor, time: last.time, note: last.note };
  if (last.kind === "reject") return { state: "rejected", ...said };
  if (hold?.state === "delivered" || (await wasDelivered(index, tenant, held, last)))
    return { state: "delivered", ...said };
  return { state: isOpen ? "released" : "expired", ...said };
}

export async function withFates(
  index: IndexQueries,
  tenant: string,
  records: readonly IndexedEntry[],
): Promise<Held[]> {
  const held: Held[] = [];
  for (const record of records)
    held.push({
      entry: entryOf(record),
      fate: record.action === "hold" ? await fateOf(index, tenant, record) : undefined,
    });
  return held;
}

/** Holds that wait for nobody's decision, the one held last first. */
export async function settledHolds(
  scope: Scope,
  { state, before, limit = PAGE_SIZE }: SettledQuery,
): Promise<HeldPage> {
  const { database, tenant } = scope;
  const tests = {
    released: sql`${settled("release")} and not ${settled("reject")}`,
    rejected: settled("reject"),
    expired: sql`not ${settled("release")} and not ${settled("reject")} and not ${isLive()}`,
  };
  const list = { ...hasColumn("action", "hold"), test: tests[state] };
  const range = await reading(scope, (index) => rangeOf(index, tenant, { before }));
  const { sequences, next } = await findSequences(database, tenant, [[list]], range, { limit, budgetMs: BUDGET_MS });
  const held = await reading(scope, async (index) =>
    withFates(index, tenant, await entriesAt(index, tenant, sequences)),
  );
  return { held: held.reverse(), next };
}
