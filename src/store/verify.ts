import { existsSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type AliasedRawBuilder, type RawBuilder, sql } from "kysely";
import { InputError, messageOf } from "../core/errors.js";
import { DEFAULT_TENANT } from "../core/event.js";
import { contentHash, GENESIS, rowHash, SALT_LENGTH } from "./chain.js";
import { connect, DATABASE_FILE, type Database, errorCode, type Queries } from "./database.js";
import { knownVersion } from "./migrations.js";
import type { RecordRow, Tables } from "./tables.js";

export interface Verification {
  /** How many records were found sound, before the fault if there is one. */
  readonly records: number;
  /** The first fault. Sequence 0 means the database as a whole. */
  readonly fault?: { readonly sequence: number; readonly reason: string };
}

type Fault = NonNullable<Verification["fault"]>;
type Head = Tables["heads"];

const ROWS_PER_PAGE = 256;
const DAMAGED = /^SQLITE_(CORRUPT|NOTADB|ERROR)/;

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

async function* rowsOf<Row>(queries: Queries, table: "records" | "heads"): AsyncGenerator<Row> {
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
      yield Object.fromEntries(Object.entries(cells).map(([name, value]) => [name, cellOf(value)])) as Row;
    }
    await nextTurn();
    page = await query.where(after(page.at(-1)?._rowid_)).execute();
  }
}

function faultAt(tenant: string, sequence: number, reason: string): Fault {
  return { sequence, reason: tenant === DEFAULT_TENANT ? reason : `${reason} (tenant ${JSON.stringify(tenant)})` };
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

async function checkRow(queries: Queries, row: RecordRow, last: Omit<Head, "tenant">): Promise<Fault | undefined> {
  const at = (reason: string): Fault => faultAt(row.tenant, last.sequence + 1, reason);
  if (row.sequence !== last.sequence + 1) return at("the record is missing");
  if (row.previous !== last.hash) return at("the record is out of order, or the one before it was replaced");
  if (rowHash(row) !== row.hash) return at("the record was edited");
  if (!(await contentMatches(queries, row))) return at("the record's content no longer matches its hash");
  return undefined;
}

/** A chain cut short is still a chain, so its end is compared with the head noted at the last write. */
function checkEnd(
  tenant: string,
  end: Omit<Head, "tenant"> = GENESIS,
  head: Omit<Head, "tenant"> = GENESIS,
): Fault | undefined {
  if (end.sequence < head.sequence) return faultAt(tenant, end.sequence + 1, "the record is missing");
  if (end.sequence > head.sequence)
    return faultAt(tenant, head.sequence + 1, "the record lies past the chain's noted end");
  return end.hash === head.hash ? undefined : faultAt(tenant, end.sequence, "the record was replaced");
}

async function verifyChains(queries: Queries, progress: { records: number }): Promise<Fault | undefined> {
  if ((await knownVersion(queries)) === 0) return { sequence: 0, reason: "the database holds no Taintline record" };
  const ends = new Map<string, Head>();
  for await (const row of rowsOf<RecordRow>(queries, "records")) {
    const fault = await checkRow(queries, row, ends.get(row.tenant) ?? GENESIS);
    if (fault) return fault;
    ends.set(row.tenant, { tenant: row.tenant, sequence: row.sequence, hash: row.hash });
    progress.records++;
  }
  const heads = new Map<string, Head>();
  for await (const head of rowsOf<Head>(queries, "heads")) heads.set(head.tenant, head);
  return [...new Set([...ends.keys(), ...heads.keys()])]
    .map((tenant) => checkEnd(tenant, ends.get(tenant), heads.get(tenant)))
    .find((fault) => fault !== undefined);
}

/** Reads one snapshot row by row and changes nothing, so a gateway may go on writing meanwhile. */
export async function verifyRecord(dataDir: string): Promise<Verification> {
  const file = join(dataDir, DATABASE_FILE);
  if (!existsSync(file)) throw new InputError(`There is no record in ${dataDir}: ${DATABASE_FILE} is missing`);
  const progress = { records: 0 };
  let database: Database | undefined;
  try {
    database = connect(file, "ro");
    const fault = await database.read((queries) => verifyChains(queries, progress));
    return fault ? { ...progress, fault } : progress;
  } catch (error) {
    if (!DAMAGED.test(errorCode(error)))
      throw new InputError(`Cannot read the record in ${dataDir}: ${messageOf(error)}`);
    return { ...progress, fault: { sequence: 0, reason: `the database is damaged: ${messageOf(error)}` } };
  } finally {
    await database?.close();
  }
}
