import { LRUCache } from "lru-cache";
import { CORES } from "../model/pool.js";

/** How many texts of each size one tenant has before the model at a time. Small ones never wait for large ones. */
const LANES = [
  { upTo: 16_384, width: 16 },
  { upTo: 262_144, width: Math.max(2, CORES) },
  { upTo: Infinity, width: 1 },
] as const;
const KEPT_CHARACTERS = 12_000_000;
const KEPT_MS = 5 * 60_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Ticket<T> {
  readonly tenant: string;
  /** The same for work that has the same result. */
  readonly digest: string;
  /** In characters. */
  readonly size: number;
  work(): Promise<T>;
}

interface Job<T> extends Ticket<T> {
  readonly key: string;
  readonly lane: Lane<T>;
  readonly waiters: Set<(result: Promise<T>) => void>;
}

interface Lane<T> {
  free: number;
  /** Oldest first. */
  readonly queue: Set<Job<T>>;
}

/**
 * Where texts wait to be read. Each tenant has lanes of its own, which bounds the memory and leaves the fair sharing of
 * the model to its scheduler. Work that has begun goes on when its caller gives up, and is kept for the retry.
 */
export class Line<T extends object> {
  readonly #lanes = new Map<string, Lane<T>>();
  readonly #jobs = new Map<string, Job<T>>();
  readonly #unclaimed = new LRUCache<string, T>({ maxSize: KEPT_CHARACTERS, ttl: KEPT_MS, ttlAutopurge: true });

  constructor(private readonly isWorthKeeping: (result: T) => boolean) {}

  /** Undefined when the result is not there by `until`, on the clock of `performance.now()`. */
  wait(ticket: Ticket<T>, until: number): Promise<T | undefined> {
    const key = `${ticket.digest} ${ticket.tenant}`;
    const kept = this.#unclaimed.get(key);
    if (kept) return Promise.resolve(kept);
    const job = this.#jobs.get(key) ?? this.#enqueue(key, ticket);
    return new Promise((resolve) => {
      const hear = (result: Promise<T>): void => {
        clearTimeout(timer);
        resolve(result);
      };
      const giveUp = (): void => {
        job.waiters.delete(hear);
        if (job.waiters.size === 0 && job.lane.queue.delete(job)) this.#jobs.delete(key);
        resolve(undefined);
      };
      const timer = setTimeout(giveUp, Math.min(Math.max(until - performance.now(), 0), LONGEST_TIMER_MS));
      job.waiters.add(hear);
      this.#callIn(job.lane);
    });
  }

  #enqueue(key: string, ticket: Ticket<T>): Job<T> {
    const { upTo, width } = LANES.find(({ upTo }) => ticket.size <= upTo) ?? LANES[0];
    const name = `${upTo} ${ticket.tenant}`;
    const lane = this.#lanes.get(name) ?? { free: width, queue: new Set() };
    const job: Job<T> = { ...ticket, key, lane, waiters: new Set() };
    this.#lanes.set(name, lane);
    this.#jobs.set(key, job);
    lane.queue.add(job);
    return job;
  }

  #callIn(lane: Lane<T>): void {
    for (const job of lane.queue) {
      if (lane.free === 0) return;
      lane.free--;
      lane.queue.delete(job);
      void this.#run(job);
    }
  }

  async #run({ key, lane, size, waiters, work }: Job<T>): Promise<void> {
    const working = work();
    const result = await working.catch(() => undefined);
    this.#jobs.delete(key);
    if (result && waiters.size === 0 && this.isWorthKeeping(result))
      this.#unclaimed.set(key, result, { size: Math.max(size, LANES[0].upTo) });
    for (const hear of waiters) hear(working);
    lane.free++;
    this.#callIn(lane);
  }
}
