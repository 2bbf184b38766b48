import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { afterAll, beforeAll } from "vitest";
import { type Gateway, newGateway, type Setup } from "../../bench/faults/gateway.js";
import { RULES_ONLY } from "../cli/sandbox.js";

const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

export const FULL: Setup = {
  program: ["--import", TSX, fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url))],
};
export const LIGHT: Setup = { ...FULL, env: RULES_ONLY };

/** One gateway for all the tests of a file. */
export function shared(setup: Setup) {
  let gateway: Gateway;
  beforeAll(async () => {
    gateway = await newGateway(setup);
    await gateway.start();
  });
  afterAll(() => gateway.remove());
  return () => gateway;
}

export function lacks(program: string) {
  if (process.env.CI || !spawnSync(program, ["--version"]).error) return false;
  console.warn(`Skipping the tests that need ${program}: it is not installed`);
  return true;
}
