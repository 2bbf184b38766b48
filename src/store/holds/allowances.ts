import type { Allowance } from "../../core/allowance.js";
import type { Store } from "../../core/store.js";
import type { Database } from "../database/database.js";
import { escaped, fromColumn, toColumn } from "../database/tables.js";

const DURABLE = { durable: true } as const;

type AllowanceMethods = Pick<Store, "putAllowance" | "listAllowances" | "deleteAllowance">;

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
