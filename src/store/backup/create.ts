import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError, messageOf } from "../../core/errors.js";
import { connectToExisting, type Location, nameOf, openDatabase } from "../database/connect.js";
import { DATABASE_FILE, PATIENCE_MS } from "../database/database.js";
import { knownVersion } from "../database/migrations.js";
import { openFile } from "../database/sqlite.js";
import { keyInFolder, prepareFolder } from "../folder.js";
import { keyInPostgres } from "../keys/postgres.js";
import { type Verification, verifyRecord } from "../record/verify.js";
import { SESSIONS_FILE } from "../sessions/open.js";
import { copyRecord } from "./copy.js";
import type { Folder } from "./folder.js";
import { BACKUP_FILES, type Manifest, PLAIN_FILES, writeManifest } from "./manifest.js";
import { hasRedis, sessionsFromRedis } from "./sessions.js";

export interface Backup extends Manifest {
  readonly verification: Verification;
}

/** One moment of a database that others are writing, as a single file. A plain copy would miss what its log holds. */
function snapshot(file: string, folder: string, name: string): void {
  const database = openFile(file, "ro");
  try {
    const target = prepareFolder(folder, name).replaceAll("'", "''");
    database.exec(`pragma busy_timeout = ${PATIENCE_MS}; vacuum into '${target}'`);
  } finally {
    database.close();
  }
}

/** Returns the key under which its holds are sealed. */
async function snapshotOfPostgres(location: Location, folder: string, staging: string): Promise<Buffer> {
  const source = await connectToExisting(location);
  try {
    if ((await source.read((queries) => knownVersion(queries, "postgres"))) === 0)
      throw new InputError("the database holds no Taintline record");
    const key = await source.read((queries) => keyInPostgres(queries, location));
    const { database } = await openDatabase({ dataDir: staging });
    await copyRecord({ database: source, key }, { database, key: keyInFolder(folder) }).finally(database.close);
    snapshot(join(staging, DATABASE_FILE), folder, DATABASE_FILE);
    return key;
  } finally {
    await source.close();
  }
}

async function snapshotOfStores(location: Folder, folder: string, staging: string): Promise<void> {
  const { dataDir, databaseUrl } = location;
  const sharedKey = databaseUrl ? await snapshotOfPostgres(location, folder, staging) : undefined;
  if (!databaseUrl) snapshot(join(dataDir, DATABASE_FILE), folder, DATABASE_FILE);
  // Second, so that a session knows at least all that the record says it has read.
  const sessions = hasRedis(location)
    ? await sessionsFromRedis(location, sharedKey, staging, keyInFolder(folder))
    : join(dataDir, SESSIONS_FILE);
  if (existsSync(sessions)) snapshot(sessions, folder, SESSIONS_FILE);
}

async function fill(location: Folder, folder: string): Promise<Backup> {
  const { dataDir } = location;
  const time = new Date().toISOString();
  for (const name of PLAIN_FILES.filter((each) => existsSync(join(dataDir, each))))
    await writeFile(join(folder, name), await readFile(join(dataDir, name)), { mode: 0o600 });
  const staging = join(folder, "staging");
  await snapshotOfStores(location, folder, staging).finally(() => rm(staging, { recursive: true, force: true }));
  const verification = await verifyRecord({ dataDir: folder });
  return { ...(await writeManifest(folder, time)), verification };
}

/** Writes a record, its keys and its sessions into a new or empty folder, and changes nothing at their place. */
export async function createBackup(location: Folder, folder: string): Promise<Backup> {
  let isOurs = false;
  try {
    await (await connectToExisting(location)).close();
    await mkdir(folder, { recursive: true, mode: 0o700 });
    if ((await readdir(folder)).length > 0) throw new InputError(`${folder} is not empty. Name a new folder`);
    isOurs = true;
    return await fill(location, folder);
  } catch (error) {
    if (isOurs) for (const name of BACKUP_FILES) await rm(join(folder, name), { force: true });
    throw new InputError(`Cannot back up the record in ${nameOf(location)}: ${messageOf(error)}`, { cause: error });
  }
}
