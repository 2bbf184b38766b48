import { spawn } from "node:child_process";
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { extname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { messageOf } from "../../core/errors.js";
import { GatewayError } from "../../integrations/remote.js";
import { discover, type Found, isRunning } from "./announcement.js";

const LOCK_FILE = "gateway.lock";
const LOG_FILE = "gateway.log";
const START_TIMEOUT_MS = 60_000;
const POLL_MS = 40;
const MAX_LOG_BYTES = 1024 * 1024;
const LOG_LINES_SHOWN = 6;

/** The arguments with which Node runs this installation's program. */
export function programArguments(): string[] {
  const extension = extname(import.meta.url);
  const main = fileURLToPath(new URL(`../../cli/main${extension}`, import.meta.url));
  if (extension !== ".ts") return [main];
  return ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href, main];
}

export function hasLaunchedIn(dataDir: string): boolean {
  return existsSync(join(dataDir, LOG_FILE));
}

function createOnce(file: string): boolean {
  try {
    writeFileSync(file, String(process.pid), { flag: "wx", mode: 0o600 });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    return false;
  }
}

function removeIfStale(file: string): void {
  try {
    const pid = Number(readFileSync(file, "utf8"));
    const age = Date.now() - statSync(file).mtimeMs;
    if (pid > 0 ? !isRunning(pid) || age > START_TIMEOUT_MS : age > 1000) rmSync(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
}

/**
 * The lock names the process that is starting. One caller at a time may break a stale one, or the slower would remove
 * the lock that the faster has taken since. Should two gateways start all the same, the younger leaves by itself.
 */
function takeLock(lock: string): boolean {
  if (createOnce(lock)) return true;
  const breaking = `${lock}.breaking`;
  if (!createOnce(breaking)) {
    removeIfStale(breaking);
    return false;
  }
  try {
    removeIfStale(lock);
  } finally {
    rmSync(breaking, { force: true });
  }
  return false;
}

/** Gives the size from which this start's lines begin. */
function rotate(log: string): number {
  const size = statSync(log, { throwIfNoEntry: false })?.size ?? 0;
  if (size <= MAX_LOG_BYTES) return size;
  renameSync(log, `${log}.old`);
  return 0;
}

function complaintIn(log: string, from: number): string {
  const lines = readFileSync(log).subarray(from).toString().split("\n");
  const said = lines.filter((line) => line.trim() && !line.startsWith("    at "));
  return said
    .slice(-LOG_LINES_SHOWN)
    .map((line) => line.replace(/^taintline: /, ""))
    .join(" ");
}

async function spawnGateway(dataDir: string, config: string | undefined, deadline: number): Promise<Found> {
  const log = join(dataDir, LOG_FILE);
  const from = rotate(log);
  const output = openSync(log, "a", 0o600);
  const settings = config === undefined ? [] : ["--config", resolve(config)];
  const serve = ["serve", "--on-demand", "--host", "127.0.0.1", "--port", "0", "--data-dir", dataDir, ...settings];
  // It works in the data folder, so that it reads that folder's settings and never a project's.
  const child = spawn(process.execPath, [...programArguments(), ...serve], {
    cwd: dataDir,
    detached: true,
    stdio: ["ignore", output, output],
    windowsHide: true,
  });
  closeSync(output);
  let ending: string | undefined;
  child.on("error", ({ message }) => (ending = message));
  child.on("exit", (code, signal) => (ending = `it ended with ${signal ?? `exit code ${code}`}`));
  child.unref();
  // The start goes on even if this process is ended meanwhile.
  if (child.pid) writeFileSync(join(dataDir, LOCK_FILE), String(child.pid));

  while (Date.now() < deadline) {
    await sleep(POLL_MS);
    const found = await discover(dataDir);
    if (found) return found;
    if (ending) throw new Error(`${complaintIn(log, from) || ending} (log: ${log})`);
  }
  child.kill("SIGKILL");
  throw new Error(`it was not ready within ${START_TIMEOUT_MS / 1000} s (log: ${log})`);
}

/** Starts the data folder's gateway, or waits for the one that another caller is starting. */
export async function launch(dataDir: string, config?: string): Promise<Found> {
  const lock = join(dataDir, LOCK_FILE);
  const deadline = Date.now() + START_TIMEOUT_MS;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    while (!takeLock(lock)) {
      if (Date.now() > deadline) throw new Error(`another start has not finished (log: ${join(dataDir, LOG_FILE)})`);
      await sleep(POLL_MS);
      const found = await discover(dataDir);
      if (found) return found;
    }
    try {
      return (await discover(dataDir)) ?? (await spawnGateway(dataDir, config, deadline));
    } finally {
      rmSync(lock, { force: true });
    }
  } catch (cause) {
    throw new GatewayError(`The Taintline gateway could not be started: ${messageOf(cause)}`, { cause });
  }
}
