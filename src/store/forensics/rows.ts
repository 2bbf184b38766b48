import { type RawBuilder, sql } from "kysely";
import type { RecordRow } from "../database/tables.js";
import type { IndexQueries, IndexTables } from "./schema.js";

// Here, as everywhere in this folder, a tenant or session is given as it is stored.

export interface StoredRecord extends Omit<RecordRow, "tenant" | "content_hash" | "previous"> {
  /** The start of its content, or null once that is erased. */
  body: string | null;
  /** What opens the excerpts from before the first finding in its session, once there has been one. */
  excerpt_key: string | null;
}

/** More than the evidence can fill. What `full` keeps comes after it and can take megabytes. */
const BODY_LENGTH = 600_000;

async function select(index: IndexQueries, tenant: string, where: RawBuilder<unknown>): Promise<StoredRecord[]> {
  const { rows } = await sql<StoredRecord>`
    select r.sequence, time, id, r.session, agent, sender, tool, kind, gate, action, tier, stage, status, verdict, trust,
      duration_ms, actor, detail, hash, substr(c.body, 1, ${sql.lit(BODY_LENGTH)}) as body, k.secret as excerpt_key
    from records r left join contents c on c.tenant = r.tenant and c.sequence = r.sequence
      left join excerpt_keys k on k.tenant = r.tenant and k.session = r.session
    where r.tenant = ${tenant} and ${where}`.execute(index);
  return rows;
}

/** Oldest first. */
export function recordsAfter(
  index: IndexQueries,
  tenant: string,
  after: number,
  limit: number,
): Promise<StoredRecord[]> {
  return select(index, tenant, sql`r.sequence > ${after} order by r.sequence limit ${limit}`);
}

/** Oldest first. Those that are gone are left out. */
export async function recordsAt(
  index: IndexQueries,
  tenant: string,
  sequences: readonly number[],
): Promise<StoredRecord[]> {
  if (sequences.length === 0) return [];
  return select(index, tenant, sql`r.sequence in (${sql.join(sequences)}) order by r.sequence`);
}

/** The records under an id: a decision, and what operators did about it. Oldest first. */
export async function sequencesOf(index: IndexQueries, tenant: string, id: string): Promise<number[]> {
  // Sorted here, or SQLite would walk the whole chain in order rather than use the index of ids.
  const rows = await index
    .selectFrom("records")
    .select("sequence")
    .where("tenant", "=", tenant)
    .where("id", "=", id)
    .limit(1000)
    .execute();
  return rows.map(({ sequence }) => sequence).sort((a, b) => a - b);
}

export async function headOf(index: IndexQueries, tenant: string): Promise<number> {
  const head = await index.selectFrom("heads").select("sequence").where("tenant", "=", tenant).executeTakeFirst();
  return head?.sequence ?? 0;
}

type Stage = IndexTables["index_progress"]["stage"];

/** The last sequence that a stage of indexing has dealt with. */
export async function progressOf(index: IndexQueries, tenant: string, stage: Stage): Promise<number> {
  const progress = await index
    .selectFrom("index_progress")
    .select("sequence")
    .where("tenant", "=", tenant)
    .where("stage", "=", stage)
    .executeTakeFirst();
  return progress?.sequence ?? 0;
}

export async function setProgress(index: IndexQueries, tenant: string, stage: Stage, sequence: number): Promise<void> {
  await index
    .insertInto("index_progress")
    .values({ tenant, stage, sequence })
    .onConflict((conflict) => conflict.columns(["tenant", "stage"]).doUpdateSet({ sequence }))
    .execute();
}
