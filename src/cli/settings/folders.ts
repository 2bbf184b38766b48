import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Config } from "../../core/config.js";

export function dataDirOf({ dataDir }: Config): string {
  return dataDir ?? join(homedir(), ".taintline");
}

export function scoreCacheDir(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "taintline", "scores");
}

/** No shell expands the `~` of a path that is written in a file. */
export function absolute(path: string, base: string): string {
  return /^~(?:$|[/\\])/.test(path) ? join(homedir(), path.slice(1)) : resolve(base, path);
}
