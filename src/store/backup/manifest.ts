import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { open, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { InputError } from "../../core/errors.js";
import { BLOCKLIST_FILE } from "../../detect/urls/blocklist.js";
import { DATABASE_FILE } from "../database/database.js";
import { KEY_FILE } from "../folder.js";
import { SIGNING_KEY_FILE } from "../integrity/signing-key.js";
import { SESSIONS_FILE } from "../sessions/open.js";

const MANIFEST_FILE = "backup.json";
export const KEY_FILES = [KEY_FILE, SIGNING_KEY_FILE] as const;
/** What else a gateway needs of its data folder. The rest describes one machine's processes and installs. */
export const PLAIN_FILES = [
  ...KEY_FILES,
  "operator-token",
  "taintline.yaml",
  "taintline.yml",
  BLOCKLIST_FILE,
  "blocklist-source",
] as const;
export const BACKUP_FILES = [...PLAIN_FILES, SESSIONS_FILE, DATABASE_FILE] as const;
export type BackupFile = (typeof BACKUP_FILES)[number];

const manifestSchema = z.object({
  version: z.literal(1),
  time: z.iso.datetime(),
  /** The SHA-256 of each. */
  files: z.partialRecord(z.enum(BACKUP_FILES), z.string()).refine((files) => DATABASE_FILE in files),
});

export interface Manifest {
  readonly time: string;
  /** In the order of `BACKUP_FILES`. */
  readonly files: readonly BackupFile[];
}

export async function digestOfFile(file: string): Promise<string> {
  const digest = createHash("sha256");
  await pipeline(createReadStream(file), digest);
  return digest.digest("hex");
}

export async function syncFile(file: string): Promise<void> {
  const handle = await open(file, "r+");
  await handle.sync().finally(() => handle.close());
}

/** Written last, so a backup that has one is whole. */
export async function writeManifest(folder: string, time: string): Promise<Manifest> {
  const names = BACKUP_FILES.filter((name) => existsSync(join(folder, name)));
  const files: Record<string, string> = {};
  for (const name of names) {
    await syncFile(join(folder, name));
    files[name] = await digestOfFile(join(folder, name));
  }
  const text = `${JSON.stringify({ version: 1, time, files }, null, 2)}\n`;
  await writeFile(join(folder, MANIFEST_FILE), text, { mode: 0o600, flush: true });
  return { time, files: names };
}

/** Throws unless every file is as it was written. */
export async function checkedManifest(folder: string): Promise<Manifest> {
  const file = join(folder, MANIFEST_FILE);
  if (!existsSync(file))
    throw new InputError(`it has no ${MANIFEST_FILE}, so it is no backup, or one that was not finished`);
  const bytes = await readFile(file);
  let manifest: z.infer<typeof manifestSchema>;
  try {
    manifest = manifestSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw new InputError(`its ${MANIFEST_FILE} is damaged, or was written by a later Taintline`);
  }
  const files = BACKUP_FILES.filter((name) => name in manifest.files);
  for (const name of files) {
    if (!existsSync(join(folder, name))) throw new InputError(`its ${name} is missing`);
    if ((await digestOfFile(join(folder, name))) !== manifest.files[name])
      throw new InputError(`its ${name} has changed since the backup was made`);
  }
  return { time: manifest.time, files };
}
