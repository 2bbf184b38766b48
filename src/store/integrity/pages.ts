import { hash } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import type { Dialect, Queries } from "../database/database.js";
import { SALT_LENGTH } from "../record/chain.js";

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

export async function sqliteJson<T>(queries: Queries, query: RawBuilder<unknown>): Promise<T> {
  return JSON.parse((await bytesOf(queries, query)).toString());
}

const NEWLINE = 10;
const LINES_PER_RECORD = 6;

/** A column as a member of canonical JSON, or null. Where SQLite writes a real otherwise, the hash will not match. */
function memberOf({ name, type }: Column): RawBuilder<unknown> {
  const cell = sql.id("records", name);
  const real = sql`iif(${cell} = cast(${cell} as integer), cast(${cell} as integer), nullif(quote(${cell}), 'NULL'))`;
  return sql`${sql.lit(`${JSON.stringify(name)}:`)} || ${type === "REAL" ? real : sql`nullif(json_quote(${cell}), 'null')`}`;
}

/**
 * Has SQLite write the very bytes that were hashed, which spares parsing them. It can only show that a page is sound:
 * on any doubt it gives nothing.
 */
function quickReader(
  columns: readonly Column[],
  content: RawBuilder<unknown>,
): (...page: Parameters<PageReader>) => Promise<Link[] | undefined> {
  const covered = columns.filter(({ name }) => name !== "hash").sort((a, b) => (a.name < b.name ? -1 : 1));
  const lines = sql`concat(records.sequence, char(10), previous, char(10), hash, char(10), content_hash, char(10),
    '{', concat_ws(',', ${sql.join(covered.map(memberOf))}), '}', char(10), ifnull(${content}, '-'), char(10))`;
  return async (queries, tenant, after) => {
    const page = sql`select ${lines} as lines ${pageOf(tenant, after)}`;
    const bytes = await bytesOf(
      queries,
      sql`select concat(count(*), char(10), group_concat(lines, '')) from (${page})`,
    );
    const ends: number[] = [];
    for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, end + 1)) ends.push(end);
    // Otherwise an edit has put a line break into a cell.
    if (ends.length !== 1 + LINES_PER_RECORD * Number(bytes.toString("latin1", 0, ends[0]))) return undefined;
    const text = (line: number): string => bytes.toString("latin1", (ends[line] ?? 0) + 1, ends[line + 1]);
    const raw = (line: number): Buffer => bytes.subarray((ends[line] ?? 0) + 1, ends[line + 1]);
    const links: Link[] = [];
    for (let line = 0; line + 1 < ends.length; line += LINES_PER_RECORD) {
      const [own, salted] = [text(line + 2), raw(line + 5)];
      const isErased = salted.length === 1 && text(line + 5) === "-";
      if (hash("sha256", raw(line + 4)) !== own || !(isErased || hash("sha256", salted) === text(line + 3)))
        return undefined;
      links.push({
        sequence: Number(text(line)),
        previous: text(line + 1),
        hash: own,
        hasSoundColumns: true,
        hasSoundContent: true,
      });
    }
    return links;
  };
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
  const readQuickly = quickReader(columns, content);

  return async (queries, tenant, after) => {
    const sound = await readQuickly(queries, tenant, after);
    if (sound) return sound;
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
