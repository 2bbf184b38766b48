import { setImmediate as nextTurn } from "node:timers/promises";
import { type RawBuilder, sql } from "kysely";
import type { Database } from "../database/database.js";
import { headOf } from "./rows.js";
import { type IndexQueries, withIndex } from "./schema.js";

/** Rows of one table that an index gives in order of sequence. `test` is a further condition, which costs a look. */
export interface List {
  readonly table: "records" | "mentions" | "wordings" | "sightings" | "summaries";
  readonly where?: RawBuilder<unknown>;
  readonly test?: RawBuilder<unknown>;
}

/** A record meets it by being in any of its lists. */
export type Criterion = readonly List[];

export interface Range {
  /** Inclusive. */
  readonly from: number;
  /** Exclusive. */
  readonly before: number;
}

export interface Found {
  /** Newest first. */
  readonly sequences: number[];
  readonly next?: number;
}

/** How many rows of a list one step looks at. Requests and writes run between steps. */
const ROWS_PER_STEP = 4096;

export const hasColumn = (column: string, value: string): List => ({
  table: "records",
  where: sql`${sql.id(column)} = ${value}`,
});
export const hasTerm = (term: string): List => ({ table: "mentions", where: sql`term = ${term}` });

/** Whether a column, which must be in lower case, has this text in it. */
export function contains(column: RawBuilder<unknown>, text: string): RawBuilder<unknown> {
  return sql`${column} like ${`%${text.replaceAll(/[%_!]/g, "!$&")}%`} escape '!'`;
}

function rowsOf(tenant: string, { table, where, test }: List, span: RawBuilder<unknown>): RawBuilder<unknown> {
  const conditions = [sql`tenant = ${tenant}`, where, span, test].filter((condition) => condition !== undefined);
  return sql`select sequence from ${sql.id(table)} where ${sql.join(conditions, sql` and `)}`;
}

function within({ from, before }: Range): RawBuilder<unknown> {
  return sql`sequence >= ${from} and sequence < ${before}`;
}

/** How far back one step would get, were this criterion to lead. */
async function reachOf(index: IndexQueries, tenant: string, criterion: Criterion, range: Range): Promise<number> {
  let reach = range.from;
  for (const { table, where } of criterion) {
    const { rows } = await sql<{ sequence: number }>`${rowsOf(tenant, { table, where }, within(range))}
      order by sequence desc limit 1 offset ${sql.lit(ROWS_PER_STEP - 1)}`.execute(index);
    reach = Math.max(reach, rows[0]?.sequence ?? reach);
  }
  return reach;
}

/** The rarest criterion leads, and the others are asked about each of its records. */
async function step(
  index: IndexQueries,
  tenant: string,
  criteria: readonly Criterion[],
  range: Range,
  limit: number,
): Promise<{ sequences: number[]; reach: number }> {
  let leader: Criterion = [];
  let reach = range.before;
  for (const criterion of criteria) {
    const own = await reachOf(index, tenant, criterion, range);
    if (own < reach) [leader, reach] = [criterion, own];
  }
  const candidates = leader.map((list) => rowsOf(tenant, list, within({ ...range, from: reach })));
  const tests = criteria
    .filter((criterion) => criterion !== leader)
    .map((criterion) => criterion.map((list) => sql`exists (${rowsOf(tenant, list, sql`sequence = found.sequence`)})`))
    .map((anyOf) => sql`(${sql.join(anyOf, sql` or `)})`);
  const { rows } = await sql<{ sequence: number }>`
    select sequence from (${sql.join(candidates, sql` union `)}) as found
    where ${sql.join([sql`true`, ...tests], sql` and `)} order by sequence desc limit ${limit}`.execute(index);
  return { sequences: rows.map(({ sequence }) => sequence), reach };
}

/** The newest that meet every criterion. When `budgetMs` runs out first, the page is short and `next` goes on. */
export async function findSequences(
  database: Database,
  tenant: string,
  criteria: readonly Criterion[],
  range: Range,
  { limit, budgetMs }: { readonly limit: number; readonly budgetMs: number },
): Promise<Found> {
  const deadline = performance.now() + budgetMs;
  const sequences: number[] = [];
  for (let { before } = range; before > range.from; await nextTurn()) {
    const wanted = limit + 1 - sequences.length;
    const found = await database.read((queries) =>
      step(withIndex(queries), tenant, criteria, { ...range, before }, wanted),
    );
    sequences.push(...found.sequences);
    if (sequences.length > limit) return { sequences: sequences.slice(0, limit), next: sequences[limit - 1] };
    before = found.reach;
    if (before > range.from && performance.now() > deadline) return { sequences, next: before };
  }
  return { sequences };
}

/** Sequences that enclose a period. Processes queue their records, so times are only nearly in order. */
export async function rangeOf(
  index: IndexQueries,
  tenant: string,
  { since, until, before }: { readonly since?: number; readonly until?: number; readonly before?: number },
): Promise<Range> {
  const edge = async (pick: "min" | "max", nearest: RawBuilder<unknown>): Promise<number | undefined> => {
    const { rows } = await sql<{ edge: number | null }>`select ${sql.raw(pick)}(sequence) as edge from (
      select sequence from records where tenant = ${tenant} and ${nearest} limit ${sql.lit(ROWS_PER_STEP)}
    ) as nearest`.execute(index);
    return rows[0]?.edge ?? undefined;
  };
  const end = (await headOf(index, tenant)) + 1;
  const from = since === undefined ? 1 : ((await edge("min", sql`time >= ${since} order by time`)) ?? end);
  const last = until === undefined ? end : ((await edge("max", sql`time < ${until} order by time desc`)) ?? 0);
  return { from, before: Math.min(before ?? end, end, last + 1) };
}
