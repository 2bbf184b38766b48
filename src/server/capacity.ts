import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { getHeapStatistics } from "node:v8";
import type { Gateway } from "../core/gateway.js";
import { MAX_BYTES } from "../core/json.js";
import { Fault } from "../wire/fault.js";

/** A body takes several times its size once it is parsed and indexed. One of the largest always fits. */
const ROOM_BYTES = Math.max(getHeapStatistics().heap_size_limit / 8, 2 * MAX_BYTES);
/** Past this size a body leaves a quarter of the room to smaller ones. */
const LARGE_BYTES = 1024 * 1024;
/** Few enough that the model answers them all before its deadline, and enough to keep it busy. */
export const MAX_SCANNING = 16;
const LOOK_AGAIN_MS = 5;

export const busy = (why: string): Fault => new Fault(429, "too_many_requests", why);

/** What one process takes on. Past that it turns requests away, rather than run out of memory or inspect less. */
export class Capacity {
  #requests = 0;
  #bytes = 0;
  /** Requests that wait for the model to catch up, oldest first. */
  readonly #line = new Set<() => void>();
  #isCalling = false;
  /** Let in during this turn of the event loop, and so perhaps not at the model yet. */
  #arriving = 0;

  constructor(private readonly gateway: Gateway) {}

  /** Returns what gives the place back. */
  enter(): () => void {
    const { maxRequests } = this.gateway.config.server;
    if (this.#requests >= maxRequests) throw busy(`Taintline already has ${maxRequests} requests in flight`);
    this.#requests++;
    return () => this.#requests--;
  }

  /** Takes room for `bytes` more of a body that has `held` so far. */
  take(bytes: number, held: number): void {
    if (this.#bytes + bytes > ROOM_BYTES * (held + bytes > LARGE_BYTES ? 0.75 : 1))
      throw busy("The bodies of the requests in flight fill the memory that Taintline has for them");
    this.#bytes += bytes;
  }

  giveBack(bytes: number): void {
    this.#bytes -= bytes;
  }

  /** The detectors' deadline starts after this wait, so a burst is delayed where it would have gone uninspected. */
  takeTurn(signal: AbortSignal): Promise<void> | undefined {
    if (this.#line.size === 0 && this.#letIn()) return undefined;
    return new Promise((resolve, reject) => {
      const leave = (error?: unknown): void => {
        this.#line.delete(leave);
        clearTimeout(timer);
        signal.removeEventListener("abort", vanish);
        if (error) reject(error);
        else resolve();
      };
      const vanish = (): void => leave(signal.reason);
      const giveUp = (): void => leave(busy("Taintline has more requests waiting than it can inspect in time"));
      const timer = setTimeout(giveUp, this.gateway.config.detectors.deadlineMs);
      signal.addEventListener("abort", vanish);
      this.#line.add(leave);
      void this.#callIn();
    });
  }

  #letIn(): boolean {
    if (this.gateway.scanning() + this.#arriving >= MAX_SCANNING) return false;
    if (this.#arriving++ === 0) setImmediate(() => this.#arrived());
    return true;
  }

  #arrived(): void {
    this.#arriving = 0;
  }

  async #callIn(): Promise<void> {
    if (this.#isCalling) return;
    this.#isCalling = true;
    while (this.#line.size > 0) {
      await (this.#arriving > 0 ? nextTurn() : sleep(LOOK_AGAIN_MS));
      for (const enter of this.#line) {
        if (!this.#letIn()) break;
        enter();
      }
    }
    this.#isCalling = false;
  }
}
