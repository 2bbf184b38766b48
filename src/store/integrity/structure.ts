import { sql } from "kysely";
import type { Dialect, Queries } from "../database/database.js";
import { VITAL_TABLES } from "../health/damage.js";

async function finds(queries: Queries, query: string): Promise<boolean> {
  return (await sql.raw(`${query} limit 1`).execute(queries)).rows.length > 0;
}

/** A page in the middle of a long value can be wrong while the structure around it is sound. */
const GARBLED_HOLD = {
  sqlite: "select 1 from holds where length(sealed) <> octet_length(sealed) or sealed glob '*[^A-Za-z0-9+/=]*'",
  postgres: "select 1 from holds where sealed ~ '[^A-Za-z0-9+/=]'",
};

/** Looks for damage outside the chain. In SQLite it reads every page, and blocks the event loop meanwhile. */
export async function structuralDamage(queries: Queries, dialect: Dialect): Promise<string | undefined> {
  for (const table of VITAL_TABLES) {
    // PostgreSQL has no such check, and throws at a damaged page.
    const check =
      dialect === "sqlite"
        ? `select 1 from pragma_integrity_check('${table}') where integrity_check <> 'ok'`
        : `select 1 from ${table} having count(*) < 0`;
    if (await finds(queries, check)) return `the table ${table} is damaged`;
  }
  if (await finds(queries, GARBLED_HOLD[dialect])) return "the table holds is damaged";
  const isBroken =
    dialect === "sqlite" && (await finds(queries, "select 1 from pragma_quick_check where quick_check <> 'ok'"));
  return isBroken ? "the database is damaged: a page outside the chain is not sound" : undefined;
}
