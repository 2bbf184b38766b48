import { sql } from "kysely";
import { InputError } from "../../core/errors.js";
import { FORENSICS_TABLES } from "../forensics/schema.js";
import { type Database, type Dialect, type Queries, SCHEMA } from "./database.js";

/** Version N is the Nth list, in SQLite's words. A released list never changes: append another. */
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    "create table migrations (version integer primary key, applied_at integer not null) strict",
    `create table records (
      tenant text not null, sequence integer not null, time integer not null, id text not null,
      session text not null, agent text, sender text, tool text, kind text not null,
      gate text, action text, tier text, stage text, status text, verdict text, trust real, duration_ms real,
      actor text, detail text not null, content_hash text not null, previous text not null, hash text not null,
      primary key (tenant, sequence)
    ) strict`,
    "create index records_by_session on records (tenant, session, sequence)",
    "create index records_by_id on records (tenant, id)",
    `create table contents (
      tenant text not null, sequence integer not null, salt text not null, body text not null,
      primary key (tenant, sequence)
    ) strict`,
    "create table heads (tenant text primary key, sequence integer not null, hash text not null) strict",
    `create table outcomes (
      tenant text not null, key text not null, created_at integer not null, sealed text not null,
      primary key (tenant, key)
    ) strict`,
    `create table holds (
      tenant text not null, id text not null, session text not null, agent text, tool text not null,
      state text not null, created_at integer not null, expires_at integer not null, sealed text not null,
      primary key (tenant, id)
    ) strict`,
    "create index holds_by_state on holds (tenant, state, created_at)",
    "create index holds_by_session on holds (tenant, session, created_at)",
    "create index holds_by_expiry on holds (expires_at)",
    "create table holds_key (fingerprint text primary key, secret text) strict",
    `create table allowances (
      tenant text not null, id text not null, tool text not null, destination text not null,
      actor text not null, created_at integer not null,
      primary key (tenant, id)
    ) strict`,
    "create index allowances_by_tool on allowances (tenant, tool)",
    `create table facts (
      tenant text not null, kind text not null, id text not null, session text not null,
      created_at integer not null, expires_at integer not null, body text not null,
      primary key (tenant, kind, id)
    ) strict`,
    "create index facts_by_time on facts (tenant, kind, created_at)",
    "create index facts_by_session on facts (tenant, session, kind, created_at)",
    "create index facts_by_expiry on facts (expires_at)",
    `create table alerts (
      tenant text not null, id text not null, session text not null, revision integer not null,
      state text not null, open_group text, last_time integer not null, body text not null,
      primary key (tenant, id)
    ) strict`,
    "create index alerts_by_revision on alerts (tenant, revision)",
    "create index alerts_by_state on alerts (tenant, state, revision)",
    "create index alerts_by_session on alerts (tenant, session, revision)",
    "create index alerts_by_group on alerts (tenant, open_group)",
    "create index outcomes_by_age on outcomes (tenant, created_at)",
  ],
  FORENSICS_TABLES,
  [
    "alter table holds add column is_expired integer not null default 0",
    `create table excerpt_keys (
      tenant text not null, session text not null, expires_at integer, sealed text, secret text,
      primary key (tenant, session)
    ) strict`,
    "create index excerpt_keys_by_expiry on excerpt_keys (expires_at)",
    `create table stops (
      tenant text not null, sequence integer not null, time integer not null, group_key text not null,
      mark text, marked_by text,
      primary key (tenant, sequence)
    ) strict`,
    "create index stops_by_group on stops (tenant, group_key, sequence, mark, time)",
    "alter table summaries add column outdated_by integer",
    "update summaries set outdated_by = sequence where verdict <> 'clean'",
    "create index summaries_outdated on summaries (tenant, outdated_by) where outdated_by is not null",
  ],
];

/** Gives each type the range and order that it has in SQLite, and a `rowid` to the tables that break ties by it. */
function forPostgres(statement: string): string {
  return statement
    .replace(/^create table (?:holds|facts) \(/, "$& rowid bigint generated always as identity,")
    .replaceAll(/\binteger\b/g, "bigint")
    .replaceAll(/\breal\b/g, "double precision")
    .replaceAll(/\btext\b/g, 'text collate "C"')
    .replace(/ strict$/, "");
}

const HAS_MIGRATIONS = {
  sqlite: sql`select 1 from sqlite_master where name = 'migrations'`,
  postgres: sql`select 1 from pg_tables where schemaname = ${SCHEMA} and tablename = 'migrations'`,
};

/** Zero for an empty database. Refuses one that a later release wrote. */
export async function knownVersion(queries: Queries, dialect: Dialect): Promise<number> {
  if ((await HAS_MIGRATIONS[dialect].execute(queries)).rows.length === 0) return 0;
  const latest = await queries.selectFrom("migrations").select("version").orderBy("version", "desc").executeTakeFirst();
  const version = latest?.version ?? 0;
  if (version > MIGRATIONS.length) {
    throw new InputError(
      `The record has format version ${version}, and this Taintline knows versions up to ${MIGRATIONS.length}. Upgrade Taintline, or start another record.`,
    );
  }
  return version;
}

async function prepareSchema(queries: Queries): Promise<void> {
  const { rows } = await sql<{ encoding: string; missing: boolean }>`
    select current_setting('server_encoding') as encoding, to_regnamespace(${SCHEMA}) is null as missing`.execute(
    queries,
  );
  if (rows[0]?.encoding !== "UTF8") throw new Error(`its encoding is ${rows[0]?.encoding}, and must be UTF8`);
  // "If not exists" would need the right to create one even when it does.
  if (rows[0].missing) await queries.schema.createSchema(SCHEMA).execute();
}

export async function migrate(database: Database): Promise<void> {
  const { dialect } = database;
  if ((await database.read((queries) => knownVersion(queries, dialect))) === MIGRATIONS.length) return;
  await database.write(
    async (queries) => {
      if (dialect === "postgres") await prepareSchema(queries);
      // Asked again under the lock: another process may have got here first.
      let version = await knownVersion(queries, dialect);
      for (const statements of MIGRATIONS.slice(version)) {
        for (const statement of statements) {
          await sql.raw(dialect === "postgres" ? forPostgres(statement) : statement).execute(queries);
        }
        await queries.insertInto("migrations").values({ version: ++version, applied_at: Date.now() }).execute();
      }
    },
    { durable: true },
  );
}
