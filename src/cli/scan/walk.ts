import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { causeOf, STDIN } from "../input/read.js";
import { type Ignores, ignoredAmong, ignoresAt, ignoresBelow } from "./gitignore.js";

export interface Found {
  readonly file: string;
  /** Why it cannot be read, when that is already known. */
  readonly error?: string;
  /** A file or a folder that a `.gitignore` leaves out. */
  readonly isIgnored?: true;
}

/** Left out when met inside a folder, and scanned when named. */
const SKIPPED = new Set([".git", "node_modules"]);

/** The files named, and those in the folders named, sorted. Links to folders are not followed, so there are no loops. */
export async function* filesIn(paths: readonly string[], useGitignore: boolean): AsyncGenerator<Found> {
  for (const path of paths) {
    const isFolder = path !== STDIN && (await stat(path).catch(() => undefined))?.isDirectory();
    if (isFolder) yield* walk(path, useGitignore ? await ignoresAt(path) : undefined);
    else yield { file: path };
  }
}

async function* walk(folder: string, ignores: Ignores | undefined): AsyncGenerator<Found> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(causeOf);
  if (typeof entries === "string") return yield { file: folder, error: entries };
  const ignored = ignores && ignoredAmong(ignores, entries);
  if (ignores && !ignored) {
    return yield { file: folder, error: "a .gitignore pattern takes too long to match; scan it with --no-gitignore" };
  }
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const file = join(folder, entry.name);
    if (entry.isDirectory() && SKIPPED.has(entry.name)) continue;
    if (ignored?.has(entry)) {
      yield { file, isIgnored: true };
    } else if (entry.isDirectory()) {
      yield* walk(file, ignores && (await ignoresBelow(ignores, folder, entry.name)));
    } else if (entry.isFile() || (await stat(file).catch(() => undefined))?.isFile()) {
      yield { file };
    }
  }
}
