import { type SelectQueryBuilder, sql } from "kysely";
import { UnavailableError } from "../../core/errors.js";
import type { Hold, HoldState, OperatorEntry, Store } from "../../core/store.js";
import type { Database } from "../database/database.js";
import { type HoldRow, type Tables, toColumn, toOptionalColumn } from "../database/tables.js";
import { DamageError } from "../health/damage.js";
import { seal, unseal } from "../keys/seal.js";
import { type Draft, extendChains } from "../record/chain.js";
import type { HoldExpiry } from "./expiry.js";

const DURABLE = { durable: true } as const;

type HoldMethods = Pick<Store, "putHold" | "getHold" | "listHolds" | "moveHold">;
type HoldQuery = SelectQueryBuilder<Tables, "holds", object>;

interface Parts {
  readonly database: Database;
  readonly key: Buffer;
  readonly expiry: HoldExpiry;
  draftOf(entry: OperatorEntry): Promise<Draft>;
  /** Why a hold that was stored now might not be found again. */
  doubt(): string | undefined;
}

function base64Of(cell: string | ArrayBuffer): string {
  const text = typeof cell === "string" ? cell : Buffer.from(cell).toString("latin1");
  if (/[^A-Za-z\d+/=]/.test(text)) throw new DamageError("a held call is garbled");
  return text;
}

function settledBy({ kind, by, note }: OperatorEntry): Hold["settled"] {
  return { by, note, at: Date.now(), ...(kind === "reject" && { isRejection: true }) };
}

/** A held call must be kept whole to be released. It is encrypted, so that a copy of the database does not show it. */
export function holdMethods({ database, key, expiry, draftOf, doubt }: Parts): HoldMethods {
  // libsql aborts the process on text that is not UTF-8, which a damaged page can give. Bytes are safe.
  const sealedCell = sql.raw<string | ArrayBuffer>(database.dialect === "sqlite" ? "cast(sealed as blob)" : "sealed");

  async function find(tenant: string, narrow: (query: HoldQuery) => HoldQuery): Promise<Hold[]> {
    const rows = await database.read(async (queries) => {
      const query = narrow(queries.selectFrom("holds").where("tenant", "=", toColumn(tenant)));
      const columns = ["tenant", "id", "state", "expires_at", "is_expired", sealedCell.as("sealed")] as const;
      return (await query.select(columns).execute()).map((row) => ({ ...row, sealed: base64Of(row.sealed) }));
    });
    await expiry.notice(rows.filter((row) => !row.is_expired));
    return rows.flatMap((row) => {
      const hold = unseal<Hold>(key, row.sealed);
      if (!hold || toColumn(hold.id) !== row.id) return [];
      const hasRevived = (row.is_expired || expiry.isUnmarked(row)) && hold.expiresAt > Date.now();
      // A restore opens released holds again, and leaves their sealed part as it was.
      const { settled, ...unsettled } = hold;
      const current = row.state === "pending" ? unsettled : hold;
      return [{ ...current, state: row.state as HoldState, ...(hasRevived && { expiresAt: Date.now() }) }];
    });
  }

  const getHold: Store["getHold"] = async (tenant, id) =>
    (await find(tenant, (query) => query.where("id", "=", toColumn(id))))[0];

  return {
    async putHold(hold) {
      const reason = doubt();
      if (reason) throw new UnavailableError(`The record cannot be written: ${reason}`);
      const row: HoldRow = {
        tenant: toColumn(hold.tenant),
        id: toColumn(hold.id),
        session: toColumn(hold.session),
        agent: toOptionalColumn(hold.agent),
        tool: toColumn(hold.tool),
        state: hold.state,
        created_at: Math.round(hold.createdAt),
        expires_at: Math.round(hold.expiresAt),
        is_expired: 0,
        sealed: seal(key, hold),
      };
      await database.write(
        (queries) =>
          queries
            .insertInto("holds")
            .values(row)
            .onConflict((conflict) => conflict.doNothing())
            .execute(),
        DURABLE,
      );
      expiry.watch(row);
    },
    getHold,
    listHolds: (tenant, { state, session, limit }) =>
      find(tenant, (all) => {
        let query = all;
        if (state !== undefined) query = query.where("state", "=", state);
        if (session !== undefined) query = query.where("session", "=", toColumn(session));
        if (limit !== undefined) query = query.limit(limit);
        return query.orderBy("created_at", "desc").orderBy(sql`rowid`, "desc");
      }),
    async moveHold(tenant, id, from, to, entry) {
      const drafts = entry ? [await draftOf(entry)] : [];
      const hold = entry && (await getHold(tenant, id));
      const sealed = hold && seal(key, { ...hold, settled: settledBy(entry) });
      return database.write(async (queries) => {
        const { numUpdatedRows } = await queries
          .updateTable("holds")
          .set({ state: to, ...(sealed && { sealed }) })
          .where("tenant", "=", toColumn(tenant))
          .where("id", "=", toColumn(id))
          .where("state", "=", from)
          .$if(to === "released" || to === "delivered", (update) => update.where("is_expired", "=", 0))
          .executeTakeFirstOrThrow();
        if (numUpdatedRows > 0n) await extendChains(queries, drafts);
        return numUpdatedRows > 0n;
      }, DURABLE);
    },
  };
}
