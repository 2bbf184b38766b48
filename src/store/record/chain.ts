import { createHash, hash } from "node:crypto";
import canonicalize from "canonicalize";
import type { Queries } from "../database/database.js";
import type { ContentRow, RecordRow, Tables } from "../database/tables.js";
import { pooledRandomBytes } from "../keys/random.js";

export const GENESIS = { sequence: 0, hash: "0".repeat(64) } as const;
/** In hex digits. */
export const SALT_LENGTH = 32;

/** A record before it has its place in the chain. */
export interface Draft {
  readonly columns: Omit<RecordRow, "sequence" | "content_hash" | "previous" | "hash">;
  /** Its excerpts are to be kept only if something is found in its session. */
  readonly isPrivate: boolean;
  /** The sessions, as stored, in which this counts as something found. */
  readonly implicates: readonly string[];
  /** With a key, the excerpts of a private draft are encrypted under it. */
  body(key?: Buffer): string;
}

/** Null columns are left out, so a later migration can add one without changing any hash. */
export function rowHash(row: object): string {
  const covered = Object.entries(row).filter(([column, value]) => column !== "hash" && value !== null);
  return hash("sha256", canonicalize(Object.fromEntries(covered)) ?? "");
}

/** The salt is erased with the body, after which the hash cannot confirm a guess. */
function contentHash(salt: string | Uint8Array, body: string | Uint8Array): string {
  if (typeof salt === "string" && typeof body === "string") return hash("sha256", salt + body);
  return createHash("sha256").update(salt).update(body).digest("hex");
}

type Link = Tables["heads"];

/** Where each draft was last put. A commit whose answer was lost may have gone through all the same. */
const attempts = new WeakMap<Draft, Link>();

async function isWritten(queries: Queries, draft: Draft): Promise<boolean> {
  const link = attempts.get(draft);
  if (!link) return false;
  const found = queries
    .selectFrom("records")
    .select("hash")
    .where((row) => row.and(link));
  return (await found.executeTakeFirst()) !== undefined;
}

function headOf(queries: Queries, tenant: string): Promise<Link | undefined> {
  return queries.selectFrom("heads").selectAll().where("tenant", "=", tenant).executeTakeFirst();
}

/**
 * Must run under the write lock, which is what keeps two processes from forking a chain. Takes at most 1,000 drafts,
 * and skips one that an earlier call wrote.
 */
export async function extendChains(
  queries: Queries,
  drafts: readonly Draft[],
  keyOf?: (draft: Draft) => Buffer | undefined,
): Promise<void> {
  const heads = new Map<string, Link>();
  const records: RecordRow[] = [];
  const contents: ContentRow[] = [];
  for (const draft of drafts) {
    if (await isWritten(queries, draft)) continue;
    const { columns } = draft;
    const body = draft.body(keyOf?.(draft));
    const { tenant } = columns;
    const head = heads.get(tenant) ?? (await headOf(queries, tenant)) ?? GENESIS;
    const sequence = head.sequence + 1;
    const salt = pooledRandomBytes(SALT_LENGTH / 2).toString("hex");
    const row = { ...columns, sequence, content_hash: contentHash(salt, body), previous: head.hash };
    const link = { tenant, sequence, hash: rowHash(row) };
    records.push({ ...row, hash: link.hash });
    contents.push({ tenant, sequence, salt, body });
    heads.set(tenant, link);
    attempts.set(draft, link);
  }
  if (records.length === 0) return;
  await queries.insertInto("records").values(records).execute();
  await queries.insertInto("contents").values(contents).execute();
  await queries
    .insertInto("heads")
    .values([...heads.values()])
    .onConflict((conflict) =>
      conflict
        .column("tenant")
        .doUpdateSet(({ ref }) => ({ sequence: ref("excluded.sequence"), hash: ref("excluded.hash") })),
    )
    .execute();
}
