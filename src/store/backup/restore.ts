import { existsSync } from "node:fs";
import { chmod, copyFile, link, mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { InputError, messageOf } from "../../core/errors.js";
import { openDatabase } from "../database/connect.js";
import { DATABASE_FILE } from "../database/database.js";
import { openFile } from "../database/sqlite.js";
import { verifyRecord } from "../record/verify.js";
import { openRedis, SESSIONS_FILE } from "../sessions/open.js";
import { copyRecord } from "./copy.js";
import type { Backup } from "./create.js";
import type { Folder } from "./folder.js";
import { type BackupFile, checkedManifest, digestOfFile, KEY_FILES, syncFile } from "./manifest.js";
import { hasRedis, sessionsToRedis } from "./sessions.js";

export interface Restored extends Backup {
  /** Files of the backup that the data folder already had. */
  readonly kept: readonly BackupFile[];
  /** How many released holds wait for approval again. */
  readonly reopened: number;
}

async function refuseToOverwrite({ dataDir, databaseUrl }: Folder, backup: string): Promise<void> {
  // A log that was left behind would be applied to the restored file.
  const databases = databaseUrl ? [] : [DATABASE_FILE, SESSIONS_FILE].flatMap((name) => [name, `${name}-wal`]);
  const advice = "Stop its gateways and move it aside, or give another --data-dir";
  const taken = databases.find((name) => existsSync(join(dataDir, name)));
  if (taken) throw new InputError(`${dataDir} already has a ${taken}. ${advice}`);
  for (const name of KEY_FILES) {
    const both = [join(dataDir, name), join(backup, name)];
    if (both.every(existsSync) && new Set(await Promise.all(both.map(digestOfFile))).size > 1)
      throw new InputError(`${dataDir} has another ${name}. ${advice}`);
  }
}

/** It may have been delivered since the backup, and must not run twice on one approval. */
function reopenReleased(file: string): number {
  const database = openFile(file, "rw");
  try {
    return database.prepare("update holds set state = 'pending' where state = 'released'").run().changes;
  } finally {
    database.close();
  }
}

/** Returns the key under which its holds are now sealed. */
async function loadIntoPostgres(staging: string, location: Folder): Promise<Buffer> {
  const from = await openDatabase({ dataDir: staging });
  try {
    const to = await openDatabase(location);
    await copyRecord(from, to).finally(to.database.close);
    return to.key;
  } finally {
    await from.database.close();
  }
}

async function restore(backup: string, location: Folder): Promise<Restored> {
  const { dataDir, databaseUrl } = location;
  const { time, files } = await checkedManifest(backup);
  await refuseToOverwrite(location, backup);
  // Tried now, since a record that was restored without its sessions could not be restored again.
  if (hasRedis(location)) await (await openRedis(location.redisUrl)).close();
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const staging = await mkdtemp(join(dataDir, "restoring-"));
  try {
    for (const name of files) {
      await copyFile(join(backup, name), join(staging, name));
      await chmod(join(staging, name), 0o600);
      await syncFile(join(staging, name));
    }
    // First, since it refuses a record that a later release wrote.
    let verification = await verifyRecord({ dataDir: staging });
    const reopened = reopenReleased(join(staging, DATABASE_FILE));
    const sharedKey = databaseUrl ? await loadIntoPostgres(staging, location) : undefined;
    if (databaseUrl) verification = await verifyRecord(location);
    if (hasRedis(location) && files.includes(SESSIONS_FILE)) await sessionsToRedis(location, sharedKey, staging);
    const elsewhere = [databaseUrl && DATABASE_FILE, location.redisUrl && SESSIONS_FILE];
    const wanted = files.filter((name) => !elsewhere.includes(name));
    const kept = wanted.filter((name) => name !== DATABASE_FILE && existsSync(join(dataDir, name)));
    // A link never replaces a file, so a gateway that started meanwhile loses nothing. The record comes last.
    for (const name of wanted.filter((each) => !kept.includes(each)))
      await link(join(staging, name), join(dataDir, name));
    return { time, files, verification, kept, reopened };
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/** Puts a backup into a data folder that has no record, or into the empty database and the Redis that are named. */
export function restoreBackup(backup: string, location: Folder): Promise<Restored> {
  return restore(backup, location).catch((error: unknown) => {
    throw new InputError(`Cannot restore ${backup}: ${messageOf(error)}`, { cause: error });
  });
}
