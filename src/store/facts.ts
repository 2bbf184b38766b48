import { type SelectQueryBuilder, sql } from "kysely";
import type { FactKind, FactStore } from "../core/facts.js";
import type { Database, Queries } from "./database/database.js";
import { type Tables, toColumn } from "./database/tables.js";

const DURABLE = { durable: true } as const;
const ROWS_PER_INSERT = 500;

type FactQuery = SelectQueryBuilder<Tables, "facts", { body: string }>;

function living(queries: Queries, kind: FactKind, tenant: string): FactQuery {
  return queries
    .selectFrom("facts")
    .select("body")
    .where("tenant", "=", toColumn(tenant))
    .where("kind", "=", kind)
    .where("expires_at", ">", Date.now());
}

async function factsOf<Fact>(query: FactQuery): Promise<Fact[]> {
  return (await query.execute()).map(({ body }) => JSON.parse(body));
}

/** Facts hold names and no content, like the chain, so they are not sealed and outlive the loss of a key. */
export function factMethods(database: Database): FactStore {
  return {
    async putFacts(kind, facts) {
      // A statement may touch each row only once.
      const rows = new Map<string, Tables["facts"]>();
      for (const fact of facts) {
        const name = JSON.stringify([fact.tenant, fact.id]);
        if (rows.has(name) || fact.expiresAt <= Date.now()) continue;
        rows.set(name, {
          tenant: toColumn(fact.tenant),
          kind,
          id: toColumn(fact.id),
          session: toColumn(fact.session),
          created_at: Math.round(fact.createdAt),
          expires_at: Math.round(fact.expiresAt),
          body: JSON.stringify(fact),
        });
      }
      const all = [...rows.values()];
      if (all.length === 0) return;
      await database.write(async (queries) => {
        for (let start = 0; start < all.length; start += ROWS_PER_INSERT) {
          await queries
            .insertInto("facts")
            .values(all.slice(start, start + ROWS_PER_INSERT))
            .onConflict((conflict) =>
              conflict
                .columns(["tenant", "kind", "id"])
                .doUpdateSet(({ ref }) => ({
                  session: ref("excluded.session"),
                  created_at: ref("excluded.created_at"),
                  expires_at: ref("excluded.expires_at"),
                  body: ref("excluded.body"),
                }))
                .where("facts.expires_at", "<=", Date.now()),
            )
            .execute();
        }
      }, DURABLE);
    },
    getFacts: async (kind, tenant, ids) =>
      ids.length === 0
        ? []
        : database.read((queries) => factsOf(living(queries, kind, tenant).where("id", "in", ids.map(toColumn)))),
    listFacts: (kind, tenant, { session, idPrefix, limit }) =>
      database.read((queries) => {
        let query = living(queries, kind, tenant);
        if (session !== undefined) query = query.where("session", "=", toColumn(session));
        if (idPrefix !== undefined)
          query = query.where("id", ">=", toColumn(idPrefix)).where("id", "<", `${toColumn(idPrefix)}\u{10ffff}`);
        if (limit !== undefined) query = query.limit(limit);
        return factsOf(query.orderBy("created_at", "desc").orderBy(sql`rowid`, "desc"));
      }),
    async deleteFact(kind, tenant, id) {
      const { numDeletedRows } = await database.write(
        (queries) =>
          queries
            .deleteFrom("facts")
            .where("tenant", "=", toColumn(tenant))
            .where("kind", "=", kind)
            .where("id", "=", toColumn(id))
            .where("expires_at", ">", Date.now())
            .executeTakeFirstOrThrow(),
        DURABLE,
      );
      return numDeletedRows > 0n;
    },
  };
}
