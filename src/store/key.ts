import { createHmac, randomBytes } from "node:crypto";
import type { Config } from "../core/config.js";
import type { Database, Queries } from "./database.js";
import { keyInFolder } from "./folder.js";
import { KEY_BYTES } from "./seal.js";

function fingerprintOf(key: Buffer): string {
  return createHmac("sha256", key).update("holds key").digest("hex");
}

/** The first gateway settles the key. One with another key is refused, since it would not see the others' holds. */
async function agreedKey(queries: Queries, given: Buffer | undefined): Promise<Buffer> {
  const noted = await queries.selectFrom("holds_key").selectAll().executeTakeFirst();
  if (!noted) {
    const key = given ?? randomBytes(KEY_BYTES);
    const row = { fingerprint: fingerprintOf(key), secret: given ? null : key.toString("hex") };
    await queries.insertInto("holds_key").values(row).execute();
    return key;
  }
  if (!given) {
    if (noted.secret) return Buffer.from(noted.secret, "hex");
    throw new Error("its holds are sealed under a holdsKey. Give this gateway the same one");
  }
  if (fingerprintOf(given) !== noted.fingerprint) {
    throw new Error("its holds are sealed under another key than this holdsKey. Every gateway needs the same one");
  }
  if (noted.secret) await queries.updateTable("holds_key").set({ secret: null }).execute();
  return given;
}

export async function holdsKeyFor(
  database: Database,
  { holdsKey, dataDir }: Pick<Config, "holdsKey" | "dataDir">,
): Promise<Buffer> {
  const given = holdsKey === undefined ? undefined : Buffer.from(holdsKey, "hex");
  if (database.dialect === "postgres") return database.write((queries) => agreedKey(queries, given), { durable: true });
  return dataDir === undefined ? randomBytes(KEY_BYTES) : keyInFolder(dataDir);
}
