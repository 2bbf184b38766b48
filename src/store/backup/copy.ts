import { sql } from "kysely";
import { InputError } from "../../core/errors.js";
import { type Database, type Dialect, type Queries, SCHEMA } from "../database/database.js";
import { slices } from "../forensics/schema.js";
import { seal, unseal } from "../keys/seal.js";

type Row = Record<string, unknown>;

/** A record, and the key under which its holds are sealed. */
export interface Keyed {
  readonly database: Database;
  readonly key: Buffer;
}

/** Each database has its own. */
const NOT_COPIED = ["migrations", "holds_key"];
const SEALED_UNDER_KEY = ["holds", "excerpt_keys"];
/** In PostgreSQL these have a column that keeps the order of their rows. */
const ORDERED = ["holds", "facts"];
/** One of their rows can take megabytes. */
const BULKY = ["contents", "holds", "facts"];

async function tablesOf(queries: Queries, dialect: Dialect): Promise<string[]> {
  const names =
    dialect === "sqlite"
      ? sql<{ name: string }>`select name from sqlite_master where type = 'table' and name not like 'sqlite%'`
      : sql<{ name: string }>`select tablename as name from pg_tables where schemaname = ${SCHEMA}`;
  return (await names.execute(queries)).rows.map(({ name }) => name).filter((name) => !NOT_COPIED.includes(name));
}

async function* pagesOf(queries: Queries, dialect: Dialect, name: string): AsyncGenerator<Row[]> {
  const [table, size] = [sql.table(name), sql.lit(BULKY.includes(name) ? 32 : 512)];
  if (dialect === "postgres")
    await sql`declare copied cursor for select * from ${table} ${sql.raw(ORDERED.includes(name) ? "order by rowid" : "")}`.execute(
      queries,
    );
  for (let after: unknown = Number.MIN_SAFE_INTEGER; ; ) {
    const page =
      dialect === "postgres"
        ? sql<Row>`fetch ${size} from copied`
        : sql<Row>`select rowid as rowid, * from ${table} where rowid > ${after} order by rowid limit ${size}`;
    const { rows } = await page.execute(queries);
    if (rows.length === 0) break;
    after = rows.at(-1)?.rowid;
    yield rows.map(({ rowid: _rowid, ...row }) => row);
  }
  if (dialect === "postgres") await sql`close copied`.execute(queries);
}

async function insert(queries: Queries, table: string, rows: readonly Row[]): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});
  for (const some of slices(rows)) {
    const values = some.map((row) => sql`(${sql.join(columns.map((column) => row[column]))})`);
    await sql`insert into ${sql.table(table)} (${sql.join(columns.map((column) => sql.id(column)))})
      values ${sql.join(values)}`.execute(queries);
  }
}

/** One that the old key does not open was given up before, and stays as it is. */
function resealed(row: Row, from: Buffer, to: Buffer): Row {
  const value = typeof row.sealed === "string" ? unseal(from, row.sealed) : undefined;
  return value === undefined ? row : { ...row, sealed: seal(to, value) };
}

/** Copies one snapshot of a record into an empty one, whole or not at all. Every hash stays as it is. */
export function copyRecord(from: Keyed, to: Keyed): Promise<void> {
  const copy = async (source: Queries, target: Queries): Promise<void> => {
    const tables = await tablesOf(target, to.database.dialect);
    for (const table of tables) {
      if ((await sql`select 1 from ${sql.table(table)} limit 1`.execute(target)).rows.length > 0)
        throw new InputError("the database already holds a record, and two chains cannot be joined. Use an empty one");
    }
    const present = await tablesOf(source, from.database.dialect);
    for (const table of tables.filter((each) => present.includes(each))) {
      const isSealed = SEALED_UNDER_KEY.includes(table);
      for await (const rows of pagesOf(source, from.database.dialect, table))
        await insert(target, table, isSealed ? rows.map((row) => resealed(row, from.key, to.key)) : rows);
    }
  };
  return to.database.write((target) => from.database.read((source) => copy(source, target)), { durable: true });
}
