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
const SMALL_JOB = 4096;

interface Job {
  readonly work: Work<unknown>;
  readonly sizeClass: number;
  readonly priority: number;
  readonly finish: () => void;
  readonly fail: (error: unknown) => void;
  settled: boolean;
}

/**
 * Runs one step at a time: smaller classes first, so that a large input holds up nobody for more than a step, then by
 * priority, and equals in turn.
 */
export class Scheduler {
  /** The next job is last. */
  readonly #queue: Job[] = [];
  #running = false;

  /** Resolves with the whole result, or with as much as there is when the budget runs out. */
  run<T>(work: Work<T>, priority: number, budgetMs: number): Promise<T> {
    return new Promise<void>((resolve, reject) => {
      const settle = (outcome: () => void): void => {
        job.settled = true;
        clearTimeout(timer);
        outcome();
      };
      const finish = (): void => settle(resolve);
      const fail = (error: unknown): void => settle(() => reject(error));
      const sizeClass = priority === Infinity ? 0 : Math.ceil(Math.log2(Math.max(work.size / SMALL_JOB, 1)) / 2);
      const job: Job = { work, sizeClass, priority, finish, fail, settled: false };
      const timer = setTimeout(finish, budgetMs);
      this.#enqueue(job);
      if (!this.#running) void this.#drain();
    }).then(() => work.result());
  }

  #enqueue(job: Job): void {
    let low = 0;
    for (let high = this.#queue.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (outranks(job, this.#queue[middle] ?? job)) low = middle + 1;
      else high = middle;
    }
    this.#queue.splice(low, 0, job);
  }

  async #drain(): Promise<void> {
    this.#running = true;
    while (this.#queue.length > 0) {
      // Lets new requests and expired deadlines in before the next choice.
      await nextTurn();
      const job = this.#queue.pop();
      if (job && !job.settled) await this.#step(job);
    }
    this.#running = false;
  }

  async #step(job: Job): Promise<void> {
    try {
      if ((await job.work.steps.next()).done) job.finish();
      else this.#enqueue(job);
    } catch (error) {
      job.fail(error);
    }
  }
}

function outranks(job: Job, other: Job): boolean {
  return job.sizeClass === other.sizeClass ? job.priority > other.priority : job.sizeClass < other.sizeClass;
}
