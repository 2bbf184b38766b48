import type { Queries } from "../database/database.js";
import { type Facet, type IndexQueries, type IndexTables, slices, withIndex } from "./schema.js";

/** Counts a campaign's facet once less. True when that was the last of it. */
export async function uncount(index: IndexQueries, key: Omit<IndexTables["facets"], "count">): Promise<boolean> {
  await index
    .updateTable("facets")
    .set((row) => ({ count: row("count", "-", 1) }))
    .where((row) => row.and(key))
    .execute();
  const { numDeletedRows } = await index
    .deleteFrom("facets")
    .where((row) => row.and({ ...key, count: 0 }))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}

async function forgetSightings(index: IndexQueries, tenant: string, sequences: readonly number[]): Promise<void> {
  const sightings = await index
    .selectFrom("sightings")
    .select(["campaign", "facets"])
    .where("tenant", "=", tenant)
    .where("sequence", "in", sequences)
    .execute();
  for (const { campaign, facets } of sightings) {
    for (const [facet, name] of JSON.parse(facets ?? "[]") as [Facet, string][])
      await uncount(index, { tenant, campaign, facet, name });
  }
  await index
    .updateTable("sightings")
    .set({ facets: null, vector: null })
    .where("tenant", "=", tenant)
    .where("sequence", "in", sequences)
    .execute();
}

/**
 * Takes out of the index all that it learned from these records' content. Counts and verdicts stay. Call it in the
 * transaction that erases the content, before any record is dropped. `tenant` is as stored.
 */
export async function forgetRecords(queries: Queries, tenant: string, sequences: readonly number[]): Promise<void> {
  const index = withIndex(queries);
  for (const slice of slices(sequences)) {
    await forgetSightings(index, tenant, slice);
    for (const table of ["wordings", "stops"] as const)
      await index.deleteFrom(table).where("tenant", "=", tenant).where("sequence", "in", slice).execute();
    await index
      .deleteFrom("mentions")
      .where("tenant", "=", tenant)
      .where("sequence", "in", slice)
      .where("term", "not like", "is:%")
      .where("term", "not like", "category:%")
      .execute();
    const sessions = index
      .selectFrom("records")
      .select("session")
      .where("tenant", "=", tenant)
      .where("sequence", "in", slice);
    await index
      .updateTable("summaries")
      .set({ addresses: null })
      .where("tenant", "=", tenant)
      .where("session", "in", sessions)
      .execute();
  }
}

/** For retention: takes out what points at records up to `last`, and the sessions and campaigns that end there. */
export async function forgetUpTo(queries: Queries, tenant: string, last: number): Promise<void> {
  const index = withIndex(queries);
  const ended = index.selectFrom("campaigns").select("name").where("tenant", "=", tenant).where("sequence", "<=", last);
  await index.deleteFrom("facets").where("tenant", "=", tenant).where("campaign", "in", ended).execute();
  for (const table of ["mentions", "wordings", "sightings", "summaries", "campaigns"] as const) {
    await index.deleteFrom(table).where("tenant", "=", tenant).where("sequence", "<=", last).execute();
  }
}
