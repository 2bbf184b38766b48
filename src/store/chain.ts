import { createHash, randomBytes } from "node:crypto";
import canonicalize from "canonicalize";
import type { Queries } from "./database.js";
import type { RecordRow } from "./tables.js";

export const GENESIS = { sequence: 0, hash: "0".repeat(64) } as const;
/** In hex digits. */
export const SALT_LENGTH = 32;

/** A record before it has its place in the chain. */
export interface Draft {
  readonly columns: Omit<RecordRow, "sequence" | "content_hash" | "previous" | "hash">;
  readonly body: string;
}

/** Null columns are left out, so a later migration can add one without changing any hash. */
export function rowHash(row: object): string {
  const covered = Object.entries(row).filter(([column, value]) => column !== "hash" && value !== null);
  return createHash("sha256")
    .update(canonicalize(Object.fromEntries(covered)) ?? "")
    .digest("hex");
}

/** The salt is erased with the body, after which the hash cannot confirm a guess. */
export function contentHash(salt: string | Uint8Array, body: string | Uint8Array): string {
  return createHash("sha256").update(salt).update(body).digest("hex");
}

/** Must run under the write lock, which is what keeps two processes from forking a chain. */
export async function extendChains(queries: Queries, drafts: readonly Draft[]): Promise<void> {
  const heads = new Map<string, { sequence: number; hash: string }>();
  for (const { columns, body } of drafts) {
    const { tenant } = columns;
    const head =
      heads.get(tenant) ??
      (await queries
        .selectFrom("heads")
        .select(["sequence", "hash"])
        .where("tenant", "=", tenant)
        .executeTakeFirst()) ??
      GENESIS;
    const sequence = head.sequence + 1;
    const salt = randomBytes(SALT_LENGTH / 2).toString("hex");
    const row = { ...columns, sequence, content_hash: contentHash(salt, body), previous: head.hash };
    const hash = rowHash(row);
    await queries
      .insertInto("records")
      .values({ ...row, hash })
      .execute();
    await queries.insertInto("contents").values({ tenant, sequence, salt, body }).execute();
    heads.set(tenant, { sequence, hash });
  }
  for (const [tenant, head] of heads) {
    await queries
      .insertInto("heads")
      .values({ tenant, ...head })
      .onConflict((conflict) => conflict.column("tenant").doUpdateSet(head))
      .execute();
  }
}
