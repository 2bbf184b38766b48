import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

interface Forking {
  readonly args?: readonly string[];
  /** For Node itself. */
  readonly flags?: readonly string[];
  readonly stderr?: "ignore" | "inherit";
}

/** Starts the module `child` that lies beside the module at `url`, built or not. */
export function forkChild(url: string, { args = [], flags = [], stderr = "ignore" }: Forking = {}): ChildProcess {
  const extension = extname(fileURLToPath(url));
  const loader = extension === ".ts" ? createRequire(url).resolve("tsx") : undefined;
  return fork(fileURLToPath(new URL(`child${extension}`, url)), args, {
    execArgv: [...flags, ...(loader ? ["--import", pathToFileURL(loader).href] : [])],
    // It has no use for the keys in this process's environment.
    env: {},
    serialization: "advanced",
    // Standard output may be carrying a protocol.
    stdio: ["ignore", "ignore", stderr, "ipc"],
  });
}
