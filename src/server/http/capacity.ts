import { getHeapStatistics } from "node:v8";
import type { Gateway } from "../../core/gateway.js";
import { MAX_BYTES } from "../../core/json.js";
import { Fault } from "../../wire/fault.js";

/** A body takes several times its size once it is parsed and indexed. One of the largest always fits. */
export const ROOM_BYTES = Math.max(getHeapStatistics().heap_size_limit / 8, 2 * MAX_BYTES);
/** A tenant whose bodies take more than this leaves the last quarter of the room to the others. */
const MODEST_BYTES = 4 * 1024 * 1024;

export const busy = (why: string): Fault => new Fault(429, "too_many_requests", why);

/** What one process takes on. Past that it turns requests away, rather than run out of memory. */
export class Capacity {
  #requests = 0;
  #bytes = 0;
  readonly #bytesByTenant = new Map<string | undefined, number>();

  constructor(private readonly gateway: Pick<Gateway, "config">) {}

  /** Returns what gives the place back. */
  enter(): () => void {
    const { maxRequests } = this.gateway.config.server;
    if (this.#requests >= maxRequests) throw busy(`Taintline already has ${maxRequests} requests in flight`);
    this.#requests++;
    return () => this.#requests--;
  }

  /** Takes room for more of a body. */
  take(bytes: number, tenant: string | undefined): void {
    const held = (this.#bytesByTenant.get(tenant) ?? 0) + bytes;
    if (this.#bytes + bytes > ROOM_BYTES * (held > MODEST_BYTES ? 0.75 : 1))
      throw busy("The bodies of the requests in flight fill the memory that Taintline has for them");
    this.#bytes += bytes;
    this.#bytesByTenant.set(tenant, held);
  }

  giveBack(bytes: number, tenant: string | undefined): void {
    if (bytes === 0) return;
    this.#bytes -= bytes;
    this.#bytesByTenant.set(tenant, (this.#bytesByTenant.get(tenant) ?? 0) - bytes);
  }
}
