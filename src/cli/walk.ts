import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { causeOf, STDIN } from "./input.js";

export interface Found {
  readonly file: string;
  /** Why it cannot be read, when that is already known. */
  readonly error?: string;
}

/** Left out when met inside a folder, and scanned when named. */
const SKIPPED = new Set([".git", "node_modules"]);

/** The files named, and those in the folders named, sorted. Links to folders are not followed, so there are no loops. */
export async function* filesIn(paths: readonly string[]): AsyncGenerator<Found> {
  for (const path of paths) {
    const isFolder = path !== STDIN && (await stat(path).catch(() => undefined))?.isDirectory();
    if (isFolder) yield* walk(path);
    else yield { file: path };
  }
}

async function* walk(folder: string): AsyncGenerator<Found> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(causeOf);
  if (typeof entries === "string") return yield { file: folder, error: entries };
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const file = join(folder, entry.name);
    if (entry.isDirectory()) {
      if (!SKIPPED.has(entry.name)) yield* walk(file);
    } else if (entry.isFile() || (await stat(file).catch(() => undefined))?.isFile()) {
      yield { file };
    }
  }
}
