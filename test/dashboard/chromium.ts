import { execFile } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import lockfile from "proper-lockfile";
import { MAIN } from "../support/program.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)))
  .find(existsSync);

export const skipsBrowser = !executablePath && !process.env.CI;
if (skipsBrowser) console.warn("Skipping the dashboard's browser tests: there is no chromium on PATH");

export async function launchChromium() {
  if (!executablePath) throw new Error("There is no chromium on PATH");
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath, args: QUIET });
}

/** So that the tests never see pages older than their source. Once a run, or one file's build would empty another's pages. */
export async function buildDashboard() {
  const cwd = fileURLToPath(new URL("../..", import.meta.url));
  const built = `${MAIN}.dashboard`;
  const unlock = await lockfile.lock(MAIN, { stale: 60_000, retries: { retries: 600, factor: 1, minTimeout: 250 } });
  try {
    if (existsSync(built)) return;
    await promisify(execFile)(process.execPath, ["node_modules/vite/bin/vite.js", "build", "dashboard"], {
      cwd,
      env: { ...process.env, NODE_ENV: "production" },
    });
    writeFileSync(built, "");
  } finally {
    await unlock();
  }
}
