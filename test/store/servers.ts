import { rmSync } from "node:fs";
import { openedForFile } from "../support/opened.js";
import { folderWith, startPostgres, startRedis } from "./server-programs.js";

export { freePort, PASSWORD, psql } from "./server-programs.js";

function lacks(program: string) {
  if (process.env.CI || folderWith(program)) return false;
  console.warn(`Skipping the tests that need ${program}: it is not installed (see .ci/services)`);
  return true;
}

export const NO_POSTGRES = lacks("initdb");
export const NO_REDIS = lacks("redis-server");

/** Starts on first use, runs whenever it is asked for, and goes when the test file ends. */
function onDemand<Server extends { cwd: string; start(): Promise<void>; stop(): Promise<void> }>(
  create: () => Promise<Server>,
) {
  let created: Promise<Server> | undefined;
  const close = async () => {
    const server = await created?.finally(() => {
      created = undefined;
    });
    await server?.stop();
    if (server) rmSync(server.cwd, { recursive: true, force: true, maxRetries: 5 });
  };
  return async () => {
    if (!created) openedForFile.push({ close });
    created ??= create();
    const server = await created;
    await server.start();
    return server;
  };
}

export const postgres = onDemand(startPostgres);
export const redis = onDemand(startRedis);
