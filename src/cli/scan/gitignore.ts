import type { Dirent } from "node:fs";
import { lstat, readFile, realpath } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { createContext, Script } from "node:vm";
import ignore, { type Ignore } from "ignore";

const MAX_FILE_BYTES = 2 ** 20;
const MATCHING_MS = 3000;
/** As Git sets `core.ignoreCase` on each system's usual disks. */
const OPTIONS = { ignorecase: process.platform === "darwin" || process.platform === "win32", allowRelativePaths: true };

interface Layer {
  readonly rules: Ignore;
  /** The folders from the one that holds these rules down to the present one. */
  readonly way: readonly string[];
}

/** The `.gitignore` files that bear on one folder, nearest first. */
export type Ignores = readonly Layer[];

async function isRepository(folder: string): Promise<boolean> {
  return (await lstat(join(folder, ".git")).catch(() => undefined)) !== undefined;
}

/** A file that cannot be used ignores nothing, so that more is scanned and never less. */
async function layerIn(folder: string): Promise<Layer[]> {
  const file = join(folder, ".gitignore");
  try {
    const stats = await lstat(file);
    if (!stats.isFile() || stats.size > MAX_FILE_BYTES) return [];
    return [{ rules: ignore(OPTIONS).add(new TextDecoder().decode(await readFile(file))), way: [] }];
  } catch {
    return [];
  }
}

/** For the folder `name` in `parent`. That it is entered is settled, whatever a farther file says of it. */
export async function ignoresBelow(outer: Ignores, parent: string, name: string): Promise<Ignores> {
  const folder = join(parent, name);
  const inherited = ((await isRepository(folder)) ? [] : outer).map(({ rules, way }) => ({
    rules: ignore(OPTIONS)
      .add(rules)
      .add(`!/${"*/".repeat(way.length + 1)}`),
    way: [...way, name],
  }));
  return [...(await layerIn(folder)), ...inherited];
}

/** Those of the folder, and of its parents up to the root of its repository, if it is in one. */
export async function ignoresAt(named: string): Promise<Ignores> {
  const folder = await realpath(named).catch(() => named);
  let root = folder;
  for (; !(await isRepository(root)); root = dirname(root)) if (dirname(root) === root) return layerIn(folder);
  let [ignores, parent]: [Ignores, string] = [await layerIn(root), root];
  for (const name of relative(root, folder).split(sep).filter(Boolean)) {
    ignores = await ignoresBelow(ignores, parent, name);
    parent = join(parent, name);
  }
  return ignores;
}

function isIgnored(ignores: Ignores, entry: Dirent): boolean {
  for (const { rules, way } of ignores) {
    const { ignored, unignored } = rules.test([...way, entry.isDirectory() ? `${entry.name}/` : entry.name].join("/"));
    if (ignored || unignored) return ignored;
  }
  return false;
}

const [MATCH, context] = [new Script("match()"), createContext()];

/** Nothing when time runs out: a pattern with many stars can backtrack for years, and only a script can be stopped. */
export function ignoredAmong(ignores: Ignores, entries: readonly Dirent[]): Set<Dirent> | undefined {
  if (ignores.length === 0) return new Set();
  context.match = (): Set<Dirent> => new Set(entries.filter((entry) => isIgnored(ignores, entry)));
  try {
    return MATCH.runInContext(context, { timeout: MATCHING_MS + entries.length });
  } catch {
    return undefined;
  }
}
