import { randomBytes, randomUUID } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DATABASE_FILE, errorCode } from "./database/database.js";
import { KEY_BYTES } from "./keys/seal.js";

export const KEY_FILE = "holds.key";
const OWNER_ONLY = { mode: 0o600, flag: "wx", flush: true } as const;

function unlessPresent(create: () => void): void {
  try {
    create();
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  }
}

/** The file is linked into place when whole, so that of several processes starting together all read the same. */
export function createOnce(file: string, content: string): void {
  const draft = `${file}.${randomUUID()}`;
  try {
    writeFileSync(draft, content, OWNER_ONLY);
    unlessPresent(() => linkSync(draft, file));
  } finally {
    rmSync(draft, { force: true });
  }
}

function readKey(file: string): Buffer {
  return Buffer.from(readFileSync(file, "utf8").trim(), "hex");
}

export function isKeyInFolder(dataDir: string, key: Buffer): boolean {
  try {
    return readKey(join(dataDir, KEY_FILE)).equals(key);
  } catch (error) {
    // Any other error, such as too many open files, says nothing about the key.
    return !["ENOENT", "ENOTDIR"].includes(errorCode(error));
  }
}

export function keyInFolder(dataDir: string): Buffer {
  const file = join(dataDir, KEY_FILE);
  if (!existsSync(file)) createOnce(file, `${randomBytes(KEY_BYTES).toString("hex")}\n`);
  const key = readKey(file);
  if (key.length !== KEY_BYTES) throw new Error(`${KEY_FILE} is damaged. Delete it to give up the calls now held`);
  return key;
}

/** Returns a database's file, created for the owner only. SQLite gives its side files the mode of the database. */
export function prepareFolder(dataDir: string, name = DATABASE_FILE): string {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = join(dataDir, name);
  // Never opens an existing database: closing it would drop the locks that this process holds on it.
  unlessPresent(() => writeFileSync(file, "", OWNER_ONLY));
  return file;
}
