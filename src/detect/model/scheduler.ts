import { setImmediate as nextTurn } from "node:timers/promises";

/** Work that can be put down after any step. */
export interface Work<T> {
  /** In characters. */
  readonly size: number;
  readonly steps: AsyncIterator<void>;
  /** The result so far. */
  result(): T;
}

/** Jobs up to this size are of one class, and each further class ends at four times the last. */
export const SMALL_JOB = 4096;
/** A tenant that had nothing waiting is this far ahead of the busy ones: enough for a short text to go straight through. */
const HEAD_START_MS = 50;

interface Job {
  readonly work: Work<unknown>;
  readonly sizeClass: number;
  readonly finish: () => void;
  readonly fail: (error: unknown) => void;
}

/** One tenant's jobs, next first, and how much of the model's time it has had. */
interface Share {
  readonly jobs: Job[];
  spentMs: number;
}

/**
 * Runs one step at a time, for the tenant that has had the least time. Within a tenant, smaller classes go first, and
 * equals in the order in which they came, so that under load some finish and not all are late together.
 */
export class Scheduler {
  readonly #shares = new Map<string | undefined, Share>();
  #running = false;

  /**
   * Resolves with the whole result, or with as much as there is when the budget runs out. Work that has no tenant goes
   * before all other.
   */
  run<T>(work: Work<T>, budgetMs: number, tenant?: string): Promise<T> {
    return new Promise<void>((resolve, reject) => {
      const share = this.#shareOf(tenant);
      const settle = (outcome: () => void): void => {
        clearTimeout(timer);
        if (!share.jobs.includes(job)) return;
        share.jobs.splice(share.jobs.indexOf(job), 1);
        if (share.jobs.length === 0) this.#shares.delete(tenant);
        outcome();
      };
      const finish = (): void => settle(resolve);
      const fail = (error: unknown): void => settle(() => reject(error));
      const sizeClass = Math.ceil(Math.log2(Math.max(work.size / SMALL_JOB, 1)) / 2);
      const job: Job = { work, sizeClass, finish, fail };
      const timer = setTimeout(finish, budgetMs);
      share.jobs.splice(share.jobs.findLastIndex((other) => other.sizeClass <= sizeClass) + 1, 0, job);
      if (!this.#running) void this.#drain();
    }).then(() => work.result());
  }

  #shareOf(tenant: string | undefined): Share {
    const others = [...this.#shares.values()].map(({ spentMs }) => spentMs).filter(Number.isFinite);
    const spentMs = tenant === undefined ? -Infinity : others.length > 0 ? Math.max(...others) - HEAD_START_MS : 0;
    const share = this.#shares.get(tenant) ?? { jobs: [], spentMs };
    this.#shares.set(tenant, share);
    return share;
  }

  async #drain(): Promise<void> {
    this.#running = true;
    while (this.#shares.size > 0) {
      // Lets new requests and expired deadlines in before the next choice.
      await nextTurn();
      let next: Share | undefined;
      for (const share of this.#shares.values()) if (!next || share.spentMs < next.spentMs) next = share;
      if (next) await this.#step(next);
    }
    this.#running = false;
  }

  async #step(share: Share): Promise<void> {
    const [job] = share.jobs;
    const startedAt = performance.now();
    try {
      if ((await job?.work.steps.next())?.done) job?.finish();
    } catch (error) {
      job?.fail(error);
    }
    share.spentMs += performance.now() - startedAt;
  }
}
