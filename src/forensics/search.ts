import { type RawBuilder, sql } from "kysely";
import type { Database } from "../store/database/database.js";
import { escaped, toColumn } from "../store/database/tables.js";
import { progressOf, recordsAt, sequencesOf } from "../store/forensics/rows.js";
import { type IndexQueries, slices, withIndex } from "../store/forensics/schema.js";
import {
  type Criterion,
  contains,
  findSequences,
  hasColumn,
  hasTerm,
  type List,
  type Range,
  rangeOf,
} from "../store/forensics/search.js";
import { termOf } from "../store/forensics/terms.js";
import { type IndexedEntry, readRecord } from "./entries.js";
import { withMarks } from "./false-alarms/marked.js";
import { searchable } from "./indexer.js";
import type { ExportQuery, RecordQuery, SessionQuery } from "./queries.js";
import { summaryIn, viewOf } from "./verdict/summaries.js";
import type { SessionPage } from "./views.js";

export const PAGE_SIZE = 50;
/** After this long a search hands over what it has, with a cursor to go on from. */
export const BUDGET_MS = 120;

const EXPORT_STEP = 256;

const COLUMNS = ["session", "agent", "tool", "kind", "gate", "action", "stage"] as const;
const TERMS = ["category", "source", "endUser", "traceId"] as const;

/** One tenant's record. `tenant` is as stored. */
export interface Scope {
  readonly database: Database;
  readonly tenant: string;
}

export function reading<T>({ database }: Scope, work: (index: IndexQueries) => Promise<T>): Promise<T> {
  return database.read((queries) => work(withIndex(queries)));
}

const inCampaign = (name: string): List => ({ table: "sightings", where: sql`campaign = ${toColumn(name)}` });
const goesTo = (address: string): List[] => [
  hasTerm(termOf("destination", address)),
  hasTerm(termOf("named", address)),
];

async function anywhere(index: IndexQueries, tenant: string, text: string): Promise<Criterion> {
  const byId = await sequencesOf(index, tenant, toColumn(text));
  return [
    ...["session", "agent", "tool"].map((column) => hasColumn(column, toColumn(text))),
    ...TERMS.map((kind) => hasTerm(termOf(kind, text))),
    ...goesTo(text),
    inCampaign(text),
    { table: "wordings", test: contains(sql`words`, searchable(text)) },
    ...(byId.length > 0 ? [{ table: "records", where: sql`sequence in (${sql.join(byId)})` } as const] : []),
  ];
}

async function criteriaOf(index: IndexQueries, tenant: string, query: RecordQuery): Promise<Criterion[]> {
  const { destination, campaign, only, since, until } = query;
  const text = query.q?.trim();
  const criteria = [
    ...COLUMNS.map((column) => query[column] && [hasColumn(column, toColumn(query[column]))]),
    ...TERMS.map((kind) => query[kind] && [hasTerm(termOf(kind, query[kind]))]),
    destination && goesTo(destination),
    campaign && [inCampaign(campaign)],
    only && [hasTerm(termOf("is", only))],
    text && (await anywhere(index, tenant, text)),
  ].filter((criterion) => typeof criterion === "object");
  if (since === undefined && until === undefined) return criteria.length > 0 ? criteria : [[{ table: "records" }]];
  // The sum keeps the database from choosing the index of times, which is not in order of sequence.
  const test = sql`time + 0 between ${since ?? 0} and ${(until ?? Number.MAX_SAFE_INTEGER) - 1}`;
  return [...criteria, [{ table: "records", test }]];
}

function plan(scope: Scope, query: RecordQuery): Promise<[Criterion[], Range]> {
  const { tenant } = scope;
  return reading(scope, async (index) => [await criteriaOf(index, tenant, query), await rangeOf(index, tenant, query)]);
}

/** Oldest first, each with its campaign and its mark. */
export async function entriesAt(
  index: IndexQueries,
  tenant: string,
  sequences: readonly number[],
): Promise<IndexedEntry[]> {
  const readings: IndexedEntry[] = [];
  for (const slice of slices(sequences.toSorted((a, b) => a - b))) {
    const sightings = await index
      .selectFrom("sightings")
      .select(["sequence", "campaign"])
      .where("tenant", "=", tenant)
      .where("sequence", "in", slice)
      .execute();
    const campaigns = new Map(sightings.map(({ sequence, campaign }) => [sequence, campaign]));
    for (const row of await recordsAt(index, tenant, slice))
      readings.push({ ...readRecord(row), campaign: campaigns.get(row.sequence) });
  }
  return withMarks(index, tenant, readings);
}

export async function isKnownTool(index: IndexQueries, tenant: string, spellings: readonly string[]): Promise<boolean> {
  const records = index.selectFrom("records").select("sequence").where("tenant", "=", tenant);
  return (await records.where("tool", "in", spellings.map(toColumn)).limit(1).executeTakeFirst()) !== undefined;
}

/** The newest page that meets the query, oldest first. */
export async function findRecords(scope: Scope, query: RecordQuery): Promise<{ found: IndexedEntry[]; next?: number }> {
  const { database, tenant } = scope;
  const [criteria, range] = await plan(scope, query);
  const paging = { limit: query.limit ?? PAGE_SIZE, budgetMs: BUDGET_MS };
  const { sequences, next } = await findSequences(database, tenant, criteria, range, paging);
  return { found: await reading(scope, (index) => entriesAt(index, tenant, sequences)), next };
}

/** Every record after `after` that meets the query, oldest first, in constant memory. */
export async function* allRecords(scope: Scope, query: ExportQuery): AsyncGenerator<IndexedEntry> {
  const { database, tenant } = scope;
  const [criteria, range] = await plan(scope, query);
  // What a filter finds is complete only as far as the index goes, and the caller will go on from the last record.
  const end = Math.min(range.before, 1 + (await reading(scope, (index) => progressOf(index, tenant, "records"))));
  for (let from = Math.max(range.from, (query.after ?? 0) + 1); from < end; from += EXPORT_STEP) {
    const stretch = { from, before: Math.min(end, from + EXPORT_STEP) };
    const paging = { limit: EXPORT_STEP, budgetMs: Infinity };
    const { sequences } = await findSequences(database, tenant, criteria, stretch, paging);
    yield* await reading(scope, (index) => entriesAt(index, tenant, sequences));
  }
}

export async function findSessions(scope: Scope, query: SessionQuery): Promise<SessionPage> {
  const { database, tenant } = scope;
  const { q, verdict, since, until, before, limit = PAGE_SIZE } = query;
  const tests: RawBuilder<unknown>[] = [sql`true`];
  // Both databases lower ASCII letters only.
  if (q)
    tests.push(
      contains(
        sql`lower(session)`,
        escaped(q.trim()).replaceAll(/[A-Z]/g, (c) => c.toLowerCase()),
      ),
    );
  if (verdict) tests.push(verdict === "not_clean" ? sql`verdict <> 'clean'` : sql`verdict = ${verdict}`);
  if (since !== undefined) tests.push(sql`last_time >= ${since}`);
  if (until !== undefined) tests.push(sql`first_time < ${until}`);
  const list: List = { table: "summaries", test: sql.join(tests, sql` and `) };
  const range = await reading(scope, (index) => rangeOf(index, tenant, { since, before }));
  const { sequences, next } = await findSequences(database, tenant, [[list]], range, { limit, budgetMs: BUDGET_MS });
  if (sequences.length === 0) return { sessions: [], next };
  const rows = await reading(scope, (index) =>
    index.selectFrom("summaries").selectAll().where("tenant", "=", tenant).where("sequence", "in", sequences).execute(),
  );
  return { sessions: rows.sort((a, b) => b.sequence - a.sequence).map((row) => viewOf(summaryIn(row))), next };
}
