import type { Database, Queries } from "../database/database.js";
import type { HoldRow } from "../database/tables.js";

const LONGEST_TIMER_MS = 2 ** 31 - 1;
const RETRY_MS = 1000;

type Term = Pick<HoldRow, "tenant" | "id" | "expires_at">;

const nameOf = ({ tenant, id }: Omit<Term, "expires_at">): string => JSON.stringify([tenant, id]);

/**
 * Makes expiry final, whatever the clock does next. A hold is marked as expired when it is first seen past its time,
 * or when its term has run out on a timer, which setting the clock does not move.
 */
export class HoldExpiry {
  readonly #database: Database;
  readonly #timers = new Map<string, NodeJS.Timeout>();
  /** Expired, and not yet marked so in the table. */
  readonly #unmarked = new Map<string, Term>();
  #retry?: NodeJS.Timeout;
  #isClosed = false;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Takes up the holds that an earlier process left. */
  async start(): Promise<void> {
    const live = (queries: Queries): Promise<Term[]> =>
      queries.selectFrom("holds").select(["tenant", "id", "expires_at"]).where("is_expired", "=", 0).execute();
    // A damaged table is the health check's to report, and must not keep the gateway from starting.
    const terms = await this.#database.read(live).catch(() => []);
    for (const term of terms) this.watch(term);
    await this.notice(terms);
  }

  watch({ tenant, id, expires_at }: Term): void {
    const term = { tenant, id, expires_at };
    const [name, leftMs] = [nameOf(term), expires_at - Date.now()];
    if (leftMs > LONGEST_TIMER_MS || this.#timers.has(name) || this.#isClosed) return;
    const expire = (): void => {
      this.#timers.delete(name);
      this.#unmarked.set(name, term);
      this.#markIn(0);
    };
    this.#timers.set(name, setTimeout(expire, Math.max(leftMs, 0)).unref());
  }

  /** Marks those of these live holds whose time has come, before a caller is told so. */
  async notice(terms: readonly Term[]): Promise<void> {
    const due = terms.filter((term) => term.expires_at <= Date.now() && !this.isUnmarked(term));
    for (const { tenant, id, expires_at } of due)
      this.#unmarked.set(nameOf({ tenant, id }), { tenant, id, expires_at });
    if (due.length > 0) await this.#mark();
  }

  isUnmarked(term: Omit<Term, "expires_at">): boolean {
    return this.#unmarked.has(nameOf(term));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const timer of [...this.#timers.values(), this.#retry]) clearTimeout(timer);
    if (this.#unmarked.size > 0) await this.#mark();
  }

  #markIn(delayMs: number): void {
    clearTimeout(this.#retry);
    if (!this.#isClosed) this.#retry = setTimeout(() => this.#mark(), delayMs).unref();
  }

  async #mark(): Promise<void> {
    const marking = [...this.#unmarked];
    const mark = async (queries: Queries): Promise<void> => {
      for (const [, { tenant, id }] of marking) {
        const update = queries.updateTable("holds").set({ is_expired: 1 });
        await update.where("tenant", "=", tenant).where("id", "=", id).execute();
      }
    };
    try {
      await this.#database.write(mark, { durable: true });
      for (const [name] of marking) this.#unmarked.delete(name);
    } catch {
      this.#markIn(RETRY_MS);
    }
  }
}
