import { setImmediate as nextTurn } from "node:timers/promises";

/** Work that can be put down after any step. */
export interface Work<T> {
  readonly steps: AsyncIterator<void>;
  /** The result so far. */
  result(): T;
}

/** After about a second, a job lets shorter ones pass, so that one huge input cannot hold up everybody. */
const LONG_JOB_STEPS = 32;

interface Job {
  readonly work: Work<unknown>;
  readonly priority: number;
  readonly finish: () => void;
  readonly fail: (error: unknown) => void;
  stepsTaken: number;
  settled: boolean;
}

/** Runs one step at a time, highest priority first and equals in turn. */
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
      const job: Job = { work, priority, finish, fail, stepsTaken: 0, settled: false };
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
      job.stepsTaken++;
      if ((await job.work.steps.next()).done) job.finish();
      else this.#enqueue(job);
    } catch (error) {
      job.fail(error);
    }
  }
}

function outranks(job: Job, other: Job): boolean {
  return isLong(job) === isLong(other) ? job.priority > other.priority : isLong(other);
}

function isLong(job: Job): boolean {
  return job.stepsTaken > LONG_JOB_STEPS && job.priority !== Number.POSITIVE_INFINITY;
}
