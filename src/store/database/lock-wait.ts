import { setTimeout as sleep } from "node:timers/promises";
import { errorCode, PATIENCE_MS } from "./database.js";

/** What a write still waits once the lock is known to be stuck. */
const LEAST_PATIENCE_MS = 50;

/** Waits for another process's lock. The patience is shared, or a request would spend it anew on each of its writes. */
export class LockWait {
  #lockedSince?: number;

  async run<T>(attempt: () => Promise<T>): Promise<T> {
    const startedAt = performance.now();
    for (;;) {
      try {
        const result = await attempt();
        this.#lockedSince = undefined;
        return result;
      } catch (error) {
        if (!errorCode(error).startsWith("SQLITE_BUSY")) throw error;
        const now = performance.now();
        this.#lockedSince ??= now;
        if (now > Math.max(this.#lockedSince + PATIENCE_MS, startedAt + LEAST_PATIENCE_MS)) throw error;
        await sleep(1 + Math.random() * (8 + (now - startedAt) / 100));
      }
    }
  }
}
