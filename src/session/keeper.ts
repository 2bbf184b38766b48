import type { Shelf } from "../core/sessions.js";

const SHELVE_AFTER_MS = 60_000;
const SHELVE_EVERY_MS = 250;
/** Requests wait while logs are shelved, so each round stops after this many characters. */
const SHELVED_AT_ONCE = 1_000_000;

export interface Body {
  /** Or their place on the shelf. */
  records: string[] | number;
}

export function sizeOf(records: readonly string[]): number {
  return records.reduce((sum, record) => sum + record.length, 0);
}

/** Moves logs that are not in use to the shelf, so that memory follows the busy sessions and not a whole day's. */
export class Keeper {
  /** When each log in memory was last used, oldest first. */
  readonly #usedAt = new Map<Body, number>();
  readonly #timer?: NodeJS.Timeout;

  constructor(private readonly shelf?: Shelf) {
    this.#timer = shelf && setInterval(() => this.#shelveIdle(shelf), SHELVE_EVERY_MS).unref();
  }

  recordsOf(body: Body): string[] {
    const records = typeof body.records === "number" ? (this.shelf?.get(body.records) ?? []) : body.records;
    this.forget(body);
    body.records = records;
    if (this.shelf) this.#usedAt.set(body, performance.now());
    return records;
  }

  forget(body: Body): void {
    this.#usedAt.delete(body);
    if (typeof body.records === "number") this.shelf?.drop(body.records);
  }

  close(): void {
    clearInterval(this.#timer);
    this.shelf?.close();
  }

  #shelveIdle(shelf: Shelf): void {
    let room = SHELVED_AT_ONCE;
    for (const [body, usedAt] of this.#usedAt) {
      if (room <= 0 || performance.now() - usedAt < SHELVE_AFTER_MS) return;
      const records = this.recordsOf(body);
      room -= sizeOf(records);
      try {
        body.records = shelf.put(records);
        this.#usedAt.delete(body);
      } catch {
        // On a full disk it stays in memory, and is tried again later.
      }
    }
  }
}
