import { createHmac, randomBytes } from "node:crypto";
import type { Config } from "../../core/config.js";
import type { Database, Queries } from "../database/database.js";
import type { Tables } from "../database/tables.js";
import { keyInFolder } from "../folder.js";
import { KEY_BYTES } from "./seal.js";

function fingerprintOf(key: Buffer): string {
  return createHmac("sha256", key).update("holds key").digest("hex");
}

function givenKey({ holdsKey }: Pick<Config, "holdsKey">): Buffer | undefined {
  return holdsKey === undefined ? undefined : Buffer.from(holdsKey, "hex");
}

/** A gateway with another key is refused, since it would not see the others' holds. */
function matchingKey(noted: Tables["holds_key"], given: Buffer | undefined): Buffer {
  if (!given) {
    if (noted.secret) return Buffer.from(noted.secret, "hex");
    throw new Error("its holds are sealed under a holdsKey. Give this gateway the same one");
  }
  if (fingerprintOf(given) !== noted.fingerprint) {
    throw new Error("its holds are sealed under another key than this holdsKey. Every gateway needs the same one");
  }
  return given;
}

/** The first gateway settles the key. */
async function agreedKey(queries: Queries, given: Buffer | undefined): Promise<Buffer> {
  const noted = await queries.selectFrom("holds_key").selectAll().executeTakeFirst();
  if (!noted) {
    const key = given ?? randomBytes(KEY_BYTES);
    const row = { fingerprint: fingerprintOf(key), secret: given ? null : key.toString("hex") };
    await queries.insertInto("holds_key").values(row).execute();
    return key;
  }
  const key = matchingKey(noted, given);
  if (given && noted.secret) await queries.updateTable("holds_key").set({ secret: null }).execute();
  return key;
}

/** For a reader, who settles nothing. */
export async function keyInPostgres(queries: Queries, settings: Pick<Config, "holdsKey">): Promise<Buffer> {
  const noted = await queries.selectFrom("holds_key").selectAll().executeTakeFirst();
  return noted ? matchingKey(noted, givenKey(settings)) : randomBytes(KEY_BYTES);
}

export async function holdsKeyFor(database: Database, settings: Pick<Config, "holdsKey" | "dataDir">): Promise<Buffer> {
  if (database.dialect === "postgres")
    return database.write((queries) => agreedKey(queries, givenKey(settings)), { durable: true });
  return settings.dataDir === undefined ? randomBytes(KEY_BYTES) : keyInFolder(settings.dataDir);
}
