import { appendFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Config } from "../../core/config.js";
import { messageOf } from "../../core/errors.js";
import type { SqlStore } from "../open.js";
import { takeCheckpoints } from "./checkpoints.js";
import { prune } from "./retention.js";
import { signingKey } from "./signing-key.js";

const FIRST_PRUNE_MS = 1000;
const PRUNE_EVERY_MS = 60 * 60 * 1000;

export interface Schedule {
  /** Names the jobs whose last run failed. */
  faults(): string[];
  /** Takes a last checkpoint. Call it before the store is closed. */
  stop(): Promise<void>;
}

/** Appends a checkpoint for each chain that has grown since the last call. */
function checkpointWriter(store: SqlStore, config: Config, file: string): () => Promise<void> {
  const key = signingKey(config);
  const written = new Map<string, number>();
  return async () => {
    await store.flush();
    const all = await takeCheckpoints(store.database, key);
    const fresh = all.filter(({ tenant, sequence }) => written.get(tenant) !== sequence);
    await appendFile(file, fresh.map((checkpoint) => `${JSON.stringify(checkpoint)}\n`).join(""), { flush: true });
    for (const { tenant, sequence } of fresh) written.set(tenant, sequence);
  };
}

/** Prunes the record and writes checkpoints for as long as a gateway runs. */
export function startSchedule(store: SqlStore, config: Config, report: (problem: string) => void): Schedule {
  const { retention, checkpoints } = config;
  const stopping = new AbortController();
  const { signal } = stopping;
  const faults = new Map<string, string>();

  async function attempt(name: string, job: () => Promise<unknown>): Promise<void> {
    try {
      await job();
      faults.delete(name);
    } catch (error) {
      // Health is shown to callers, so the cause, which may hold a path, goes to the log alone.
      faults.set(name, `${name} failed`);
      report(`${name} failed: ${messageOf(error)}`);
    }
  }

  async function repeat(name: string, job: () => Promise<unknown>, firstMs: number, everyMs: number): Promise<void> {
    const wait = (ms: number): Promise<boolean> => sleep(ms, true, { signal, ref: false }).catch(() => false);
    for (let delayMs = firstMs; await wait(delayMs); delayMs = everyMs) await attempt(name, job);
  }

  const writeCheckpoints = checkpoints.file ? checkpointWriter(store, config, checkpoints.file) : undefined;
  const running = [
    repeat("Retention", () => prune(store.database, retention, signal), FIRST_PRUNE_MS, PRUNE_EVERY_MS),
    writeCheckpoints && repeat("Writing checkpoints", writeCheckpoints, 0, checkpoints.everyMs),
  ];
  return {
    faults: () => [...faults.values()],
    async stop() {
      if (signal.aborted) return;
      stopping.abort();
      await Promise.all(running);
      if (writeCheckpoints) await attempt("Writing checkpoints", writeCheckpoints);
    },
  };
}
