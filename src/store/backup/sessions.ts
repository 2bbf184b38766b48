import { join } from "node:path";
import { LOST_RECORD } from "../../core/sessions.js";
import { keyInFolder, prepareFolder } from "../folder.js";
import { EmbeddedSessions } from "../sessions/embedded.js";
import type { LogStore, StoredLog } from "../sessions/logs.js";
import { openRedis, redisSecret, SESSIONS_FILE } from "../sessions/open.js";
import { moved } from "../sessions/sealed.js";
import type { Folder } from "./folder.js";

type Shared = Folder & { readonly redisUrl: string };

export const hasRedis = (location: Folder): location is Shared => Boolean(location.redisUrl);

/** Calls `work` with Redis and with the sessions file in `folder`. */
async function withBoth(
  { redisUrl }: Shared,
  folder: string,
  work: (redis: LogStore, file: LogStore) => Promise<void>,
): Promise<void> {
  const redis = await openRedis(redisUrl);
  const file = new EmbeddedSessions({ file: prepareFolder(folder, SESSIONS_FILE) });
  await work(redis, file).finally(() => Promise.all([redis.close(), file.close()]));
}

/** At `record: metadata` only the fact that a session exists is copied. */
function copyOf({ record }: Folder, log: StoredLog, from: Buffer, to: Buffer): StoredLog {
  return record === "metadata" ? { ...log, records: [LOST_RECORD] } : moved(log, from, to);
}

/** Writes the sessions in Redis to a sessions file in `staging`, under `key`, and returns its path. */
export async function sessionsFromRedis(
  location: Shared,
  sharedKey: Buffer | undefined,
  staging: string,
  key: Buffer,
): Promise<string> {
  const secret = redisSecret(location, sharedKey);
  await withBoth(location, staging, async (redis, file) => {
    for await (const log of redis.logs()) await file.put(copyOf(location, log, secret, key));
  });
  return join(staging, SESSIONS_FILE);
}

/** A session that Redis still has is newer than the backup's, and stays. */
export function sessionsToRedis(location: Shared, sharedKey: Buffer | undefined, staging: string): Promise<void> {
  const [key, secret] = [keyInFolder(staging), redisSecret(location, sharedKey)];
  return withBoth(location, staging, async (redis, file) => {
    for await (const log of file.logs()) await redis.put(copyOf(location, log, key, secret));
  });
}
