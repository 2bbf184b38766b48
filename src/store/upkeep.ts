import { sql } from "kysely";
import type { Queries } from "./database/database.js";

export const MEMORY_BYTES = 24 * 1024 * 1024;

/** In the order in which they are given up. The chain goes first, since nobody can verify one in memory. */
const EXPENDABLE = [
  ["contents", "records", "mentions", "wordings", "stops", "summaries", "excerpt_keys"],
  ["tallies", "facets", "sightings", "campaigns"],
  ["alerts"],
  ["outcomes"],
  ["facts"],
  ["holds"],
] as const;

async function bytesUsed(queries: Queries): Promise<number> {
  const { rows } = await sql<{ bytes: number }>`
    select (page_count - freelist_count) * page_size as bytes
    from pragma_page_count, pragma_freelist_count, pragma_page_size`.execute(queries);
  return rows[0]?.bytes ?? 0;
}

async function dropOldest(queries: Queries, name: string): Promise<boolean> {
  const table = sql.table(name);
  const { numAffectedRows } = await sql`
    delete from ${table}
    where rowid <= (select min(rowid) + min(1000, (max(rowid) - min(rowid)) / 4) from ${table})`.execute(queries);
  return Boolean(numAffectedRows);
}

/** Keeps a database that lives in memory within its bound. */
export async function trimToBound(queries: Queries): Promise<void> {
  for (const tables of EXPENDABLE) {
    for (let dropped = true; dropped; ) {
      if ((await bytesUsed(queries)) <= MEMORY_BYTES) return;
      dropped = false;
      for (const table of tables) dropped = (await dropOldest(queries, table)) || dropped;
    }
  }
}

export async function deleteExpired(queries: Queries): Promise<void> {
  for (const table of ["holds", "facts", "excerpt_keys"] as const) {
    await queries.deleteFrom(table).where("expires_at", "<", Date.now()).execute();
  }
}
