import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../../core/config.js";
import { InputError, messageOf } from "../../core/errors.js";
import { prepareFolder } from "../folder.js";
import { holdsKeyFor } from "../keys/postgres.js";
import { DATABASE_FILE, type Database } from "./database.js";
import { migrate } from "./migrations.js";

/** Where a record is: at the URL if there is one, or else in the folder, or else in memory. */
export type Location = Pick<Config, "databaseUrl" | "dataDir" | "holdsKey">;

/** For messages, so it leaves out the URL. */
export function nameOf({ databaseUrl, dataDir }: Location): string {
  return databaseUrl === undefined ? (dataDir ?? "memory") : "PostgreSQL (databaseUrl)";
}

// Only the driver in use is loaded.
async function postgres(url: string): Promise<Database> {
  return (await import("./postgres.js")).connectPostgres(url);
}

async function sqlite(file: string | undefined, mode: "rw" | "ro"): Promise<Database> {
  return (await import("./sqlite.js")).connectSqlite(file, mode);
}

/** Creates the record if it is missing, and brings it to the current format. `key` seals the holds. */
export async function openDatabase(location: Location): Promise<{ database: Database; key: Buffer }> {
  const { databaseUrl, dataDir } = location;
  let database: Database | undefined;
  try {
    database = await (databaseUrl ? postgres(databaseUrl) : sqlite(dataDir && prepareFolder(dataDir), "rw"));
    await migrate(database);
    return { database, key: await holdsKeyFor(database, location) };
  } catch (error) {
    await database?.close();
    throw new InputError(`Cannot open the record in ${nameOf(location)}: ${messageOf(error)}`, { cause: error });
  }
}

/** For reading only: creates and upgrades nothing, and needs no key. */
export async function connectToExisting({ databaseUrl, dataDir }: Location): Promise<Database> {
  if (databaseUrl) return postgres(databaseUrl);
  const file = dataDir && join(dataDir, DATABASE_FILE);
  if (!file || !existsSync(file)) throw new InputError(`there is no record, as ${DATABASE_FILE} is missing`);
  return sqlite(file, "ro");
}
