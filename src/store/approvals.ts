import { sql } from "kysely";
import type { Allowance, Hold, HoldState, OperatorEntry, Store } from "../core/store.js";
import { type Draft, extendChains } from "./chain.js";
import type { Database } from "./database.js";
import { seal, unseal } from "./seal.js";
import { escaped, fromColumn, type HoldRow, toColumn, toOptionalColumn } from "./tables.js";

const DURABLE = { durable: true } as const;

type HoldMethods = Pick<Store, "putHold" | "getHold" | "listHolds" | "moveHold">;
type AllowanceMethods = Pick<Store, "putAllowance" | "listAllowances" | "deleteAllowance">;

/** A held call must be kept whole to be released. It is encrypted, so that a copy of the database does not show it. */
export function holdMethods(
  database: Database,
  key: Buffer,
  draftOf: (entry: OperatorEntry) => Promise<Draft>,
): HoldMethods {
  const holdsOf = (rows: readonly HoldRow[]): Hold[] =>
    rows.flatMap(({ id, state, sealed }) => {
      const hold = unseal<Hold>(key, sealed);
      return hold && toColumn(hold.id) === id ? [{ ...hold, state: state as HoldState }] : [];
    });

  return {
    async putHold(hold) {
      const row: HoldRow = {
        tenant: toColumn(hold.tenant),
        id: toColumn(hold.id),
        session: toColumn(hold.session),
        agent: toOptionalColumn(hold.agent),
        tool: toColumn(hold.tool),
        state: hold.state,
        created_at: Math.round(hold.createdAt),
        expires_at: Math.round(hold.expiresAt),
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
    },
    async getHold(tenant, id) {
      const rows = await database.read((queries) =>
        queries
          .selectFrom("holds")
          .selectAll()
          .where("tenant", "=", toColumn(tenant))
          .where("id", "=", toColumn(id))
          .execute(),
      );
      return holdsOf(rows)[0];
    },
    listHolds: (tenant, { state, session, limit }) =>
      database.read(async (queries) => {
        let query = queries.selectFrom("holds").selectAll().where("tenant", "=", toColumn(tenant));
        if (state !== undefined) query = query.where("state", "=", state);
        if (session !== undefined) query = query.where("session", "=", toColumn(session));
        if (limit !== undefined) query = query.limit(limit);
        return holdsOf(await query.orderBy("created_at", "desc").orderBy(sql`rowid`, "desc").execute());
      }),
    async moveHold(tenant, id, from, to, entry) {
      const drafts = entry ? [await draftOf(entry)] : [];
      return database.write(async (queries) => {
        const { numUpdatedRows } = await queries
          .updateTable("holds")
          .set({ state: to })
          .where("tenant", "=", toColumn(tenant))
          .where("id", "=", toColumn(id))
          .where("state", "=", from)
          .executeTakeFirstOrThrow();
        if (numUpdatedRows > 0n) await extendChains(queries, drafts);
        return numUpdatedRows > 0n;
      }, DURABLE);
    },
  };
}

export function allowanceMethods(database: Database): AllowanceMethods {
  return {
    async putAllowance({ tenant, id, tool, destination, by, createdAt }) {
      const row = {
        tenant: toColumn(tenant),
        id: toColumn(id),
        tool: toColumn(tool),
        destination: escaped(destination),
        actor: toColumn(by),
        created_at: Math.round(createdAt),
      };
      await database.write(
        (queries) =>
          queries
            .insertInto("allowances")
            .values(row)
            .onConflict((conflict) => conflict.doNothing())
            .execute(),
        DURABLE,
      );
    },
    listAllowances: (tenant, tool) =>
      database.read(async (queries) => {
        let query = queries.selectFrom("allowances").selectAll().where("tenant", "=", toColumn(tenant));
        if (tool !== undefined) query = query.where("tool", "=", toColumn(tool));
        return (await query.orderBy("created_at").execute()).map(
          (row): Allowance => ({
            id: fromColumn(row.id),
            tenant,
            tool: fromColumn(row.tool),
            destination: fromColumn(row.destination),
            by: fromColumn(row.actor),
            createdAt: row.created_at,
          }),
        );
      }),
    async deleteAllowance(tenant, id) {
      const { numDeletedRows } = await database.write(
        (queries) =>
          queries
            .deleteFrom("allowances")
            .where("tenant", "=", toColumn(tenant))
            .where("id", "=", toColumn(id))
            .executeTakeFirstOrThrow(),
        DURABLE,
      );
      return numDeletedRows > 0n;
    },
  };
}
