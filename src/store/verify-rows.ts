import { setImmediate as nextTurn } from "node:timers/promises";
import { type AliasedRawBuilder, type RawBuilder, sql } from "kysely";
import { contentHash, SALT_LENGTH } from "./chain.js";
import type { Dialect, Queries } from "./database.js";
import type { RecordRow, Tables } from "./tables.js";

const ROWS_PER_PAGE = 256;

export interface ReadRecord {
  readonly row: RecordRow;
  /** Also true when the content was erased. */
  readonly hasSoundContent: boolean;
}

/** Reads tables that someone may have altered, in the order of their chains. */
interface Rows {
  records(queries: Queries): AsyncIterable<ReadRecord>;
  heads(queries: Queries): AsyncIterable<Tables["heads"]>;
}

/** libsql cuts text at a NUL, which would hide an edit, and aborts the process on bad UTF-8. Bytes are safe. */
function asBytes(column: string): AliasedRawBuilder<ArrayBuffer, string> {
  const value = sql.id(column);
  return sql<ArrayBuffer>`case typeof(${value}) when 'text' then cast(${value} as blob) else ${value} end`.as(column);
}

function cellOf(value: unknown): unknown {
  if (value instanceof ArrayBuffer) return Buffer.from(value).toString();
  // An edit can store an infinity, which has no canonical JSON.
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

function rowOf<Row>(cells: object): Row {
  return Object.fromEntries(Object.entries(cells).map(([name, value]) => [name, cellOf(value)])) as Row;
}

async function* sqliteRows<Row>(queries: Queries, table: "records" | "heads"): AsyncGenerator<Row> {
  // Every column that the table has now, so that one added behind Taintline's back is covered too.
  const columns = await sql<{ name: string }>`select name from pragma_table_info(${table})`.execute(queries);
  const query = queries
    .selectFrom(table)
    .select([sql<number>`rowid`.as("_rowid_"), ...columns.rows.map(({ name }) => asBytes(name))])
    .orderBy(sql.id(table, "tenant"))
    .orderBy(sql.id(table, "sequence"))
    .limit(ROWS_PER_PAGE);
  const after = (rowid: unknown): RawBuilder<boolean> =>
    sql`(${sql.id(table, "tenant")}, ${sql.id(table, "sequence")}) > (select tenant, sequence from ${sql.id(table)} where rowid = ${rowid})`;
  for (let page = await query.execute(); page.length > 0; ) {
    for (const { _rowid_, ...cells } of page) {
      yield rowOf<Row>(cells);
    }
    await nextTurn();
    page = await query.where(after(page.at(-1)?._rowid_)).execute();
  }
}

async function contentMatches(queries: Queries, { tenant, sequence, content_hash }: RecordRow): Promise<boolean> {
  const content = await queries
    .selectFrom("contents")
    .select([sql<ArrayBuffer>`cast(salt as blob)`.as("salt"), sql<ArrayBuffer>`cast(body as blob)`.as("body")])
    .where("tenant", "=", tenant)
    .where("sequence", "=", sequence)
    .executeTakeFirst();
  if (!content) return true;
  const salt = new Uint8Array(content.salt);
  return salt.length === SALT_LENGTH && contentHash(salt, new Uint8Array(content.body)) === content_hash;
}

async function* postgresRows<Row>(queries: Queries, query: RawBuilder<unknown>): AsyncGenerator<Row> {
  await sql`declare reading cursor for ${query}`.execute(queries);
  for (;;) {
    const { rows } = await sql<object>`fetch ${sql.lit(ROWS_PER_PAGE)} from reading`.execute(queries);
    if (rows.length === 0) break;
    for (const cells of rows) yield rowOf<Row>(cells);
  }
  await sql`close reading`.execute(queries);
}

/** The server hashes the content, which spares sending it. */
const RECORDS_WITH_CONTENT = sql`
  select records.*, contents.tenant is null or (
    length(salt) = ${sql.lit(SALT_LENGTH)} and encode(sha256(convert_to(salt || body, 'UTF8')), 'hex') = content_hash
  ) as _sound_
  from records left join contents using (tenant, sequence) order by records.tenant, records.sequence`;

export const ROWS: Record<Dialect, Rows> = {
  sqlite: {
    async *records(queries) {
      for await (const row of sqliteRows<RecordRow>(queries, "records")) {
        yield { row, hasSoundContent: await contentMatches(queries, row) };
      }
    },
    heads: (queries) => sqliteRows(queries, "heads"),
  },
  postgres: {
    async *records(queries) {
      const rows = postgresRows<RecordRow & { _sound_: boolean }>(queries, RECORDS_WITH_CONTENT);
      for await (const { _sound_, ...row } of rows) yield { row, hasSoundContent: _sound_ };
    },
    heads: (queries) => postgresRows(queries, sql`select * from heads`),
  },
};
