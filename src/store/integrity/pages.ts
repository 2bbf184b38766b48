import { hash } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import { SALT_LENGTH } from "../chain.js";
import type { Dialect, Queries } from "../database.js";

export const RECORDS_PER_PAGE = 500;
/** Larger content is read by itself, so that a page stays small. */
const INLINE_BYTES = 16 * 1024;

/** A record as it lies in a table that someone may have altered. */
export interface Link {
  readonly sequence: number;
  readonly previous: string;
  readonly hash: string;
  readonly hasSoundColumns: boolean;
  /** Also true when the content was erased. */
  readonly hasSoundContent: boolean;
}

/** Reads the records of a tenant that follow a sequence. */
export type PageReader = (queries: Queries, tenant: string, after: number) => Promise<Link[]>;

type Cells = unknown[];

interface Column {
  readonly name: string;
  readonly type: string;
}

/** Gives what `rowHash` gives, with the sorting of the columns done once. */
function linkMaker(columns: readonly Column[]): (cells: Cells, hasSoundContent: boolean) => Link {
  const at = (name: string): number => columns.findIndex((column) => column.name === name);
  const [sequenceAt, previousAt, hashAt] = [at("sequence"), at("previous"), at("hash")];
  const covered = columns
    .map(({ name }, index) => ({ name, index, label: `,${JSON.stringify(name)}:` }))
    .filter(({ name }) => name !== "hash")
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  return (cells, hasSoundContent) => {
    let members = "";
    for (const { index, label } of covered) {
      if (cells[index] !== null) members += label + JSON.stringify(cells[index]);
    }
    return {
      sequence: Number(cells[sequenceAt]),
      previous: String(cells[previousAt]),
      hash: String(cells[hashAt]),
      hasSoundColumns: hash("sha256", `{${members.slice(1)}}`) === cells[hashAt],
      hasSoundContent,
    };
  };
}

function pageOf(tenant: string, after: number): RawBuilder<unknown> {
  return sql`from records left join contents using (tenant, sequence)
    where records.tenant = ${tenant} and records.sequence > ${after}
    order by records.sequence limit ${sql.lit(RECORDS_PER_PAGE)}`;
}

// libsql cuts text at a NUL, which would hide an edit, and aborts the process on bad UTF-8. Bytes are safe.
async function bytesOf(queries: Queries, query: RawBuilder<unknown>): Promise<Buffer> {
  const { rows } = await sql<{ bytes: ArrayBuffer | null }>`select cast((${query}) as blob) as bytes`.execute(queries);
  return Buffer.from(rows[0]?.bytes ?? new ArrayBuffer(0));
}

async function sqliteJson<T>(queries: Queries, query: RawBuilder<unknown>): Promise<T> {
  return JSON.parse((await bytesOf(queries, query)).toString());
}

/** A page comes as one JSON text: the driver takes several times longer to hand over the same cells one by one. */
async function sqliteReader(queries: Queries): Promise<PageReader> {
  const columns = await sqliteJson<Column[]>(
    queries,
    sql`select json_group_array(json_object('name', name, 'type', type)) from pragma_table_info('records')`,
  );
  const linkOf = linkMaker(columns);
  // SQLite's JSON rounds a real to 15 digits, and `quote` does not.
  const reals = [...columns.keys()].filter((index) => columns[index]?.type === "REAL");
  const cells = columns.map(({ name, type }) =>
    type === "REAL" ? sql`quote(${sql.id("records", name)})` : sql.id("records", name),
  );
  const contentHashAt = columns.findIndex(({ name }) => name === "content_hash");
  const sequenceAt = columns.findIndex(({ name }) => name === "sequence");
  const content = sql`case when contents.tenant is null then null
    when octet_length(salt) is not ${sql.lit(SALT_LENGTH)} or body is null then ''
    when octet_length(body) > ${sql.lit(INLINE_BYTES)} then 0 else salt || body end`;

  return async (queries, tenant, after) => {
    const row = sql`select json_array(${sql.join([...cells, content])}) as cells ${pageOf(tenant, after)}`;
    const rows = await sqliteJson<Cells[]>(
      queries,
      sql`select '[' || ifnull(group_concat(cells), '') || ']' from (${row})`,
    );
    const links: Link[] = [];
    for (const row of rows) {
      for (const index of reals) row[index] = row[index] === "NULL" ? null : Number(row[index]);
      let salted = row[columns.length] as string | Buffer | 0 | null;
      if (salted === 0) {
        const whole = sql`select salt || body from contents where tenant = ${tenant} and sequence = ${row[sequenceAt]}`;
        salted = await bytesOf(queries, whole);
      }
      links.push(linkOf(row, salted === null || hash("sha256", salted) === row[contentHashAt]));
    }
    return links;
  };
}

async function postgresReader(queries: Queries): Promise<PageReader> {
  const { rows: columns } = await sql<Column>`
    select attname as name, atttypid::regtype::text as type from pg_attribute
    where attrelid = 'records'::regclass and attnum > 0 and not attisdropped`.execute(queries);
  const linkOf = linkMaker(columns);
  return async (queries, tenant, after) => {
    // The server hashes the content, which spares sending it.
    const { rows } = await sql<Record<string, unknown>>`
      select records.*, (
        select length(salt) = ${sql.lit(SALT_LENGTH)}
          and encode(sha256(convert_to(salt || body, 'UTF8')), 'hex') = content_hash is true
        from contents where contents.tenant = records.tenant and contents.sequence = records.sequence
      ) as _sound_
      from records where tenant = ${tenant} and sequence > ${after}
      order by sequence limit ${sql.lit(RECORDS_PER_PAGE)}`.execute(queries);
    return rows.map((row) =>
      linkOf(
        columns.map(({ name }) => row[name]),
        row._sound_ !== false,
      ),
    );
  };
}

/** Covers every column that the table has now, so one that was added behind Taintline's back too. */
export function pageReader(queries: Queries, dialect: Dialect): Promise<PageReader> {
  return dialect === "sqlite" ? sqliteReader(queries) : postgresReader(queries);
}

/** As stored. Steps through the index from one tenant to the next, however many records each has. */
export async function tenantsOf(queries: Queries, dialect: Dialect): Promise<string[]> {
  const all = sql<{ tenant: string }>`
    with recursive found (tenant) as (
      select min(tenant) from records
      union all
      select (select min(tenant) from records where tenant > found.tenant) from found where tenant is not null
    ) select tenant from found where tenant is not null union select tenant from heads order by 1`;
  if (dialect === "sqlite") return sqliteJson(queries, sql`select json_group_array(tenant) from (${all})`);
  return (await all.execute(queries)).rows.map(({ tenant }) => tenant);
}

export interface Bounds {
  /** The end of the chain, as noted at the last write. */
  readonly head?: { readonly sequence: number; readonly hash: string };
  /** The sequence of the oldest record that is there. */
  readonly lowest: number;
  /** The last record that retention says it removed. */
  readonly pruned: number;
}

export async function boundsOf(queries: Queries, dialect: Dialect, tenant: string): Promise<Bounds> {
  const cells = sql`
    (select sequence from heads where tenant = ${tenant}), (select hash from heads where tenant = ${tenant}),
    (select min(sequence) from records where tenant = ${tenant}),
    (select id from records where tenant = ${tenant} and kind = 'prune' order by sequence desc limit 1)`;
  const [sequence, headHash, lowest, pruned] =
    dialect === "sqlite"
      ? await sqliteJson<Cells>(queries, sql`select json_array(${cells})`)
      : ((await sql<{ cells: Cells }>`select json_build_array(${cells}) as cells`.execute(queries)).rows[0]?.cells ??
        []);
  return {
    head: sequence === null ? undefined : { sequence: Number(sequence), hash: String(headHash) },
    lowest: Number(lowest),
    pruned: Number(pruned) || 0,
  };
}
