import { onTestFinished } from "vitest";
import { openStore } from "../../src/store/open.js";
import { NO_POSTGRES, postgres } from "./servers.js";
import { folder } from "./support.js";

export const inSqlite = async () => ({ dataDir: folder() });
export const inPostgres = async () => ({ databaseUrl: await (await postgres()).database() });

/** Where a record outlives its process. Each function gives the settings of an empty one. */
export const LASTING_PLACES = [["SQLite", inSqlite], ...(NO_POSTGRES ? [] : [["PostgreSQL", inPostgres]])];
export const PLACES = [["memory", async () => ({})], ...LASTING_PLACES];

export async function open(location, record = "evidence") {
  const store = await openStore({ ...location, record });
  onTestFinished(() => store.close());
  return store;
}
