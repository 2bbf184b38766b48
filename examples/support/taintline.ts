import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { programArguments } from "../../src/setup/shared/launch.js";

const dataDir = mkdtempSync(join(tmpdir(), "taintline-example-"));
// A gateway that was started on demand leaves when its folder is gone.
process.on("exit", () => rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 }));

/** Runs `taintline ARGS` on a data folder of the example's own, and gives what it printed. */
export async function taintline(args: readonly string[], stdin = ""): Promise<string> {
  const env = { ...process.env, TAINTLINE_DATA_DIR: dataDir };
  const running = promisify(execFile)(process.execPath, [...programArguments(), ...args], { env });
  running.child.stdin?.end(stdin);
  return (await running).stdout;
}
