import { createHmac, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir, hostname, uptime } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { hookRoute } from "../../integrations/hooks/agents.js";
import { senderFor } from "../../integrations/remote.js";

const FOLDER = "gateways";
const MAX_SOCKET_BYTES = 103;
/** A gateway that is busy with a long text is still the one to use. */
const HELLO_TIMEOUT_MS = 10_000;

/** The routes between Taintline's own processes on one machine. They are no part of the API. */
export const LOCAL = {
  hello: "/api/local/hello",
  attach: "/api/local/attach",
  stop: "/api/local/stop",
  hook: hookRoute("claude-code"),
} as const;

/** What a running gateway writes into its data folder, for its owner's eyes only. */
export interface Announcement {
  readonly url: string;
  /** Good as the operator's token, and only with this one process. */
  readonly token: string;
  /** A Unix socket beside this file, which serves the same as `url`. */
  readonly socket?: string;
  readonly pid: number;
  readonly host: string;
  readonly startedAt: number;
  readonly onDemand: boolean;
  /** The settings file, if there is one. */
  readonly settings?: string;
}

export interface Found extends Announcement {
  readonly file: string;
}

/** Never from `.env` or a settings file in the working folder, which may be a stranger's. */
export function sharedDataDir(given?: string): string {
  const folder = given ?? (process.env.TAINTLINE_DATA_DIR?.trim() || "~/.taintline");
  return /^~(?:$|[/\\])/.test(folder) ? join(homedir(), folder.slice(1)) : resolve(folder);
}

/** The address is in it, so that a program on one port cannot pass on what a gateway on another has answered. */
export function proofOf({ token, url }: Pick<Announcement, "token" | "url">, challenge: string): string {
  return createHmac("sha256", token).update(`${url} ${challenge}`).digest("hex");
}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container nobody may collect a process that has ended, and Linux then lists it for ever.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** Nothing on Windows, or where the path would be longer than a socket's may be. */
export function newSocketIn(dataDir: string): string | undefined {
  const path = resolve(dataDir, FOLDER, `${randomUUID().slice(0, 8)}.sock`);
  return process.platform !== "win32" && Buffer.byteLength(path) <= MAX_SOCKET_BYTES ? path : undefined;
}

/** Returns the file, which the gateway deletes when it ends. */
export function announce(dataDir: string, own: Omit<Announcement, "pid" | "host" | "startedAt">): string {
  const announcement: Announcement = { ...own, pid: process.pid, host: hostname(), startedAt: Date.now() };
  const draft = join(dataDir, FOLDER, randomUUID());
  mkdirSync(join(dataDir, FOLDER), { recursive: true, mode: 0o700 });
  writeFileSync(draft, JSON.stringify(announcement), { mode: 0o600 });
  renameSync(draft, `${draft}.json`);
  return `${draft}.json`;
}

function read(file: string): Found[] {
  try {
    const found: Found = { ...JSON.parse(readFileSync(file, "utf8")), file };
    return URL.canParse(found.url) && typeof found.token === "string" && found.pid > 0 ? [found] : [];
  } catch {
    return [];
  }
}

/** In the order in which every client chooses: one that the user started, then the oldest. Some may be stale. */
export function announcementsIn(dataDir: string): Found[] {
  let names: string[];
  try {
    names = readdirSync(join(dataDir, FOLDER));
  } catch {
    return [];
  }
  return names
    .filter((name) => name.endsWith(".json"))
    .flatMap((name) => read(join(dataDir, FOLDER, name)))
    .sort((a, b) => Number(a.onDemand) - Number(b.onDemand) || a.startedAt - b.startedAt || a.pid - b.pid);
}

/** Whatever listens there must show that it knows the token, before it is sent the token or anything else. */
export async function isGenuine(found: Found): Promise<boolean> {
  // A process id means nothing on another machine or in another container that shares the folder.
  const isFromHere = found.host === hostname();
  if (!isFromHere || isRunning(found.pid)) {
    const challenge = randomUUID();
    const send = senderFor({ url: found.url, timeoutMs: HELLO_TIMEOUT_MS });
    const answer = await send<{ proof?: string }>("POST", LOCAL.hello, { challenge }).catch(() => undefined);
    if (answer?.proof === proofOf(found, challenge)) return true;
  }
  const predatesBoot = found.startedAt < Date.now() - uptime() * 1000;
  if (isFromHere && (predatesBoot || !isRunning(found.pid))) {
    rmSync(found.file, { force: true });
    if (found.socket) rmSync(join(dirname(found.file), basename(found.socket)), { force: true });
  }
  return false;
}

export async function discover(dataDir: string): Promise<Found | undefined> {
  for (const found of announcementsIn(dataDir)) if (await isGenuine(found)) return found;
  return undefined;
}
