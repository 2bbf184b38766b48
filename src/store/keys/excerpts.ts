import type { Queries } from "../database/database.js";
import type { ExcerptKeyRow } from "../database/tables.js";
import { slices } from "../forensics/schema.js";
import type { Draft } from "../record/chain.js";
import { pooledRandomBytes } from "./random.js";
import { KEY_BYTES, seal, unseal } from "./seal.js";

// Masking is never complete, and a finding may come at any time, through any gateway. So the excerpts of a session
// in which nothing has been found are encrypted under a key of its own. A finding puts that key into the record for
// good, and shows what came before. Otherwise the key is deleted when the session is forgotten, and they go with it.

/** A key is renewed for this much longer than it needs, so that most batches change none. */
const SLACK_MS = 10 * 60 * 1000;

/** The key to encrypt a draft's excerpts under. Without one they are kept in clear. */
export type KeyFinder = (draft: Draft) => Buffer | undefined;

const nameOf = (tenant: string, session: string): string => JSON.stringify([tenant, session]);

async function storedKeys(queries: Queries, drafts: readonly Draft[]): Promise<Map<string, ExcerptKeyRow>> {
  const byTenant = new Map<string, Set<string>>();
  for (const { columns, implicates } of drafts) {
    const sessions = byTenant.get(columns.tenant) ?? new Set();
    for (const session of [columns.session, ...implicates]) sessions.add(session);
    byTenant.set(columns.tenant, sessions);
  }
  const rows = new Map<string, ExcerptKeyRow>();
  for (const [tenant, sessions] of byTenant) {
    for (const some of slices([...sessions])) {
      const query = queries.selectFrom("excerpt_keys").selectAll().where("tenant", "=", tenant);
      for (const row of await query.where("session", "in", some).execute()) rows.set(nameOf(tenant, row.session), row);
    }
  }
  return rows;
}

async function save(queries: Queries, rows: readonly ExcerptKeyRow[]): Promise<void> {
  for (const some of slices(rows)) {
    await queries
      .insertInto("excerpt_keys")
      .values(some)
      .onConflict((conflict) =>
        conflict.columns(["tenant", "session"]).doUpdateSet(({ ref }) => ({
          expires_at: ref("excluded.expires_at"),
          sealed: ref("excluded.sealed"),
          secret: ref("excluded.secret"),
        })),
      )
      .execute();
  }
}

/** Makes, renews and opens the keys of these drafts' sessions. Call it in the transaction that writes them. */
export async function settleExcerptKeys(
  queries: Queries,
  drafts: readonly Draft[],
  holdsKey: Buffer,
  idleMs: number,
): Promise<KeyFinder> {
  const concerned = drafts.filter(({ isPrivate, implicates }) => isPrivate || implicates.length > 0);
  const stored = await storedKeys(queries, concerned);
  const secretOf = (row?: ExcerptKeyRow): string | undefined =>
    row?.sealed ? unseal<string>(holdsKey, row.sealed) : undefined;
  const changed: ExcerptKeyRow[] = [];
  const keys = new Map<string, Buffer | undefined>();
  for (const [name, { expires_at }] of stored) if (expires_at === null) keys.set(name, undefined);

  for (const { columns, implicates } of concerned) {
    for (const session of implicates) {
      const name = nameOf(columns.tenant, session);
      if (keys.has(name)) continue;
      keys.set(name, undefined);
      const secret = secretOf(stored.get(name)) ?? null;
      changed.push({ tenant: columns.tenant, session, expires_at: null, sealed: null, secret });
    }
  }
  const neededUntil = Date.now() + idleMs;
  for (const { tenant, session } of concerned.map(({ columns }) => columns)) {
    const name = nameOf(tenant, session);
    if (keys.has(name)) continue;
    const row = stored.get(name);
    const known = secretOf(row);
    const secret = known ?? pooledRandomBytes(KEY_BYTES).toString("hex");
    keys.set(name, Buffer.from(secret, "hex"));
    if (known && (row?.expires_at ?? 0) >= neededUntil) continue;
    const expires_at = Math.round(neededUntil + SLACK_MS);
    changed.push({ tenant, session, expires_at, sealed: seal(holdsKey, secret), secret: null });
  }
  await save(queries, changed);
  return ({ columns }) => keys.get(nameOf(columns.tenant, columns.session));
}

/** For retention, before it drops the records up to `last`: deletes the keys of the sessions that end there. */
export async function dropExcerptKeys(queries: Queries, tenant: string, last: number): Promise<void> {
  const records = queries.selectFrom("records").select("records.session").where("records.tenant", "=", tenant);
  await queries
    .deleteFrom("excerpt_keys")
    .where("tenant", "=", tenant)
    .where("session", "in", records.where("sequence", "<=", last))
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("records")
            .select("sequence")
            .where("records.tenant", "=", tenant)
            .whereRef("records.session", "=", "excerpt_keys.session")
            .where("sequence", ">", last),
        ),
      ),
    )
    .execute();
}
