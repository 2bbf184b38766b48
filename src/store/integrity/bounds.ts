import { sql } from "kysely";
import type { Dialect, Queries } from "../database/database.js";
import { sqliteJson } from "./pages.js";

/** As stored. Steps through the index from one tenant to the next, however many records each has. */
export async function tenantsOf(queries: Queries, dialect: Dialect): Promise<string[]> {
  const all = sql<{ tenant: string }>`
    with recursive found (tenant) as (
      select min(tenant) from records
      union all
      select (select min(tenant) from records where tenant > found.tenant) from found where tenant is not null
    ) select tenant from found where tenant is not null union select tenant from heads order by 1`;
  if (dialect === "sqlite") return sqliteJson(queries, sql`select json_group_array(tenant) from (${all})`);
  return (await all.execute(queries)).rows.map(({ tenant }) => tenant);
}

export interface Bounds {
  /** The end of the chain, as noted at the last write. */
  readonly head?: { readonly sequence: number; readonly hash: string };
  /** The sequence of the oldest record that is there. */
  readonly lowest: number;
  /** The last record that retention says it removed. */
  readonly pruned: number;
}

export async function boundsOf(queries: Queries, dialect: Dialect, tenant: string): Promise<Bounds> {
  const cells = sql`
    (select sequence from heads where tenant = ${tenant}), (select hash from heads where tenant = ${tenant}),
    (select min(sequence) from records where tenant = ${tenant}),
    (select id from records where tenant = ${tenant} and kind = 'prune' order by sequence desc limit 1)`;
  const [sequence, headHash, lowest, pruned] =
    dialect === "sqlite"
      ? await sqliteJson<unknown[]>(queries, sql`select json_array(${cells})`)
      : ((await sql<{ cells: unknown[] }>`select json_build_array(${cells}) as cells`.execute(queries)).rows[0]
          ?.cells ?? []);
  return {
    head: sequence === null ? undefined : { sequence: Number(sequence), hash: String(headHash) },
    lowest: Number(lowest),
    pruned: Number(pruned) || 0,
  };
}
