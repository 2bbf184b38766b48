import { appendFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Config } from "../../core/config.js";
import { messageOf } from "../../core/errors.js";
import { toColumn } from "../database/tables.js";
import type { SqlStore } from "../open.js";
import { takeCheckpoints } from "./checkpoints.js";
import { prune } from "./retention.js";
import { signingKey } from "./signing-key.js";
import { faultLine } from "./status.js";
import { type End, type Fault, walkChain } from "./walk.js";

const FIRST_PRUNE_MS = 1000;
const PRUNE_EVERY_MS = 60 * 60 * 1000;

export interface Schedule {
  /** Names the jobs whose last run failed. */
  faults(): string[];
  /** Takes a last checkpoint. Call it before the store is closed. */
  stop(): Promise<void>;
}

/**
 * Appends a checkpoint for each chain that has grown since the last call, unless what it gained was altered. Once
 * `signal` says that the gateway is stopping, it signs without waiting for the rest of that check.
 */
function checkpointWriter(store: SqlStore, config: Config, file: string, signal: AbortSignal): () => Promise<void> {
  const key = signingKey(config);
  const written = new Map<string, End>();
  const faults = new Map<string, Fault>();
  return async () => {
    await store.flush();
    for (const checkpoint of await takeCheckpoints(store.database, key)) {
      const { tenant, sequence } = checkpoint;
      const from = written.get(tenant);
      if (from?.sequence === sequence) continue;
      const progress = { records: 0, pruned: 0, checkpoints: 0 };
      const fault =
        faults.get(tenant) ?? (await walkChain(store.database, toColumn(tenant), progress, { from, signal }));
      if (fault) faults.set(tenant, fault);
      else {
        await appendFile(file, `${JSON.stringify(checkpoint)}\n`, { flush: true });
        written.set(tenant, checkpoint);
      }
    }
    const refusals = [...faults].map(([tenant, fault]) => `The chain of ${tenant} was not signed. ${faultLine(fault)}`);
    if (refusals.length > 0) throw new Error(refusals.join(". "));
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

  const writeCheckpoints = checkpoints.file ? checkpointWriter(store, config, checkpoints.file, signal) : undefined;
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
