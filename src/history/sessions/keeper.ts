import type { Shelf } from "../../core/sessions.js";

const SHELVE_AFTER_MS = 60_000;
const SHELVE_EVERY_MS = 250;
/** Requests wait while a round lasts, so it stops after this long. */
const ROUND_MS = 10;

export interface Kept<T extends object> {
  /** Or its place on the shelf. */
  value: T | number;
}

/** Moves history that is not in use to the shelf, so that memory follows the busy sessions and not a whole day's. */
export class Keeper {
  /** When each value in memory was last used, oldest first. */
  readonly #usedAt = new Map<Kept<object>, number>();
  readonly #timer?: NodeJS.Timeout;

  /** Without a shelf, everything stays in memory. */
  constructor(private readonly shelf?: Shelf) {
    this.#timer = shelf && setInterval(() => this.#shelveIdle(shelf), SHELVE_EVERY_MS).unref();
  }

  /** `value` must survive JSON. */
  keep<T extends object>(value: T): Kept<T> {
    const kept = { value };
    this.use(kept);
    return kept;
  }

  /** Throws if the shelf cannot be read. */
  use<T extends object>(kept: Kept<T>): T {
    const value = typeof kept.value === "number" ? (this.shelf?.get(kept.value) as T) : kept.value;
    this.forget(kept);
    kept.value = value;
    if (this.shelf) this.#usedAt.set(kept, performance.now());
    return value;
  }

  forget(kept: Kept<object>): void {
    this.#usedAt.delete(kept);
    if (typeof kept.value === "number") this.shelf?.drop(kept.value);
  }

  close(): void {
    clearInterval(this.#timer);
    this.shelf?.close();
  }

  #shelveIdle(shelf: Shelf): void {
    const now = performance.now();
    for (const [kept, usedAt] of this.#usedAt) {
      if (now - usedAt < SHELVE_AFTER_MS || performance.now() - now > ROUND_MS) return;
      const value = this.use(kept);
      try {
        kept.value = shelf.put(value);
        this.#usedAt.delete(kept);
      } catch {
        // On a full disk it stays in memory, and is tried again later.
      }
    }
  }
}
