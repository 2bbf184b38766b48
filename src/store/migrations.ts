import { sql } from "kysely";
import { InputError } from "../core/errors.js";
import type { Database, Queries } from "./database.js";

/** Version N is the Nth list. A released list never changes: append another. */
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
  ],
];

/** Zero for an empty database. Refuses one that a later release wrote. */
export async function knownVersion(queries: Queries): Promise<number> {
  const { rows } = await sql`select 1 from sqlite_master where name = 'migrations'`.execute(queries);
  if (rows.length === 0) return 0;
  const latest = await queries.selectFrom("migrations").select("version").orderBy("version", "desc").executeTakeFirst();
  const version = latest?.version ?? 0;
  if (version > MIGRATIONS.length) {
    throw new InputError(
      `The record has format version ${version}, and this Taintline knows versions up to ${MIGRATIONS.length}. Upgrade Taintline, or use another data folder.`,
    );
  }
  return version;
}

export async function migrate(database: Database): Promise<void> {
  if ((await database.read(knownVersion)) === MIGRATIONS.length) return;
  await database.write(
    async (queries) => {
      // Asked again under the lock: another process may have got here first.
      let version = await knownVersion(queries);
      for (const statements of MIGRATIONS.slice(version)) {
        for (const statement of statements) await sql.raw(statement).execute(queries);
        await queries.insertInto("migrations").values({ version: ++version, applied_at: Date.now() }).execute();
      }
    },
    { durable: true },
  );
}
