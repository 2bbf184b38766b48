import { randomBytes } from "node:crypto";
import type { Config } from "../../core/config.js";
import { InputError, messageOf } from "../../core/errors.js";
import type { SessionStore } from "../../core/sessions.js";
import type { Database } from "../database/database.js";
import { keyInFolder, prepareFolder } from "../folder.js";
import { holdsKeyFor } from "../keys/postgres.js";
import { KEY_BYTES } from "../keys/seal.js";
import { contentApart } from "./apart.js";
import type { LogStore } from "./logs.js";
import { sealedSessions } from "./sealed.js";

export const SESSIONS_FILE = "sessions.db";

type Settings = Pick<Config, "dataDir" | "redisUrl" | "holdsKey" | "record">;

export async function openRedis(url: string): Promise<LogStore> {
  return (await import("./redis.js")).openRedisSessions(url);
}

/** `sharedKey` is the one on which gateways have agreed in PostgreSQL. */
export function redisSecret(
  { holdsKey, redisUrl }: { readonly holdsKey?: string; readonly redisUrl: string },
  sharedKey?: Buffer,
): Buffer {
  // Gateways that share nothing but Redis all know its password, and a dump of it does not hold that.
  return holdsKey ? Buffer.from(holdsKey, "hex") : (sharedKey ?? Buffer.from(new URL(redisUrl).password));
}

async function inRedis(redisUrl: string, settings: Settings, database?: Database): Promise<SessionStore> {
  if (settings.record === "metadata") {
    const [shared, { EmbeddedSessions }] = await Promise.all([openRedis(redisUrl), import("./embedded.js")]);
    const own = new EmbeddedSessions({ isContentTemporary: true });
    return contentApart(shared, sealedSessions(own, randomBytes(KEY_BYTES)));
  }
  const sharedKey = database?.dialect === "postgres" ? await holdsKeyFor(database, settings) : undefined;
  return sealedSessions(await openRedis(redisUrl), redisSecret({ ...settings, redisUrl }, sharedKey));
}

async function embedded({ dataDir, record }: Settings): Promise<SessionStore> {
  const { EmbeddedSessions } = await import("./embedded.js");
  if (dataDir === undefined) return new EmbeddedSessions();
  let store: SessionStore | undefined;
  try {
    const isContentTemporary = record === "metadata";
    store = new EmbeddedSessions({ file: prepareFolder(dataDir, SESSIONS_FILE), isContentTemporary });
    // A file that is no database stops the start, where it would otherwise fail every request.
    await store.exchange({ tenant: "", session: "" }, undefined, [], 1);
    return sealedSessions(store, isContentTemporary ? randomBytes(KEY_BYTES) : keyInFolder(dataDir));
  } catch (error) {
    await store?.close();
    const cause = messageOf((error as Error).cause ?? error);
    throw new InputError(`Cannot open ${SESSIONS_FILE} in ${dataDir}: ${cause}`, { cause: error });
  }
}

/**
 * Sessions in Redis if there is one, or else in the data folder, or else in memory. Only the driver in use is loaded.
 * Gateways that share a PostgreSQL `database` seal them under the key on which they have agreed there.
 */
export function openSessions(settings: Settings, database?: Database): Promise<SessionStore> {
  return settings.redisUrl ? inRedis(settings.redisUrl, settings, database) : embedded(settings);
}
