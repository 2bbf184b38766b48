import { spawnSync } from "node:child_process";
import { afterAll, beforeAll } from "vitest";
import { type Gateway, newGateway, type Setup } from "../../bench/faults/gateway.js";
import { RULES_ONLY } from "../cli/sandbox.js";
import { MAIN } from "../support/program.js";

export const FULL: Setup = { program: [MAIN] };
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
