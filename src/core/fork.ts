import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/** Starts the module `child` that lies beside the module at `url`, built or not. */
export function forkChild(url: string, flags: readonly string[] = []): ChildProcess {
  const extension = extname(fileURLToPath(url));
  const loader = extension === ".ts" ? createRequire(url).resolve("tsx") : undefined;
  return fork(fileURLToPath(new URL(`child${extension}`, url)), [], {
    execArgv: [...flags, ...(loader ? ["--import", pathToFileURL(loader).href] : [])],
    // It has no use for the keys in this process's environment.
    env: {},
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
}
