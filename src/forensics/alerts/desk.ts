import { messageOf } from "../../core/errors.js";
import type { Database, Queries } from "../../store/database/database.js";
import type { Sighting } from "./alert.js";
import { Announcer, type Outlets } from "./announcer.js";
import type { HeldCall } from "./notice.js";
import { addBurst, alertId, type Burst, groupOf } from "./table.js";

const DELAY_MS = 25;
const RETRY_MS = 1000;
const BURSTS_PER_WRITE = 32;
const MAX_WAITING = 4096;

interface Waiting {
  readonly tenant: string;
  readonly burst: Burst;
  readonly holds: readonly HeldCall[];
  /** The database was away, and people were told without it. */
  isAnnounced?: boolean;
}

/** Groups sightings into alerts, stores them and has them announced, all behind the request that caused them. */
export class AlertDesk {
  readonly #announcer: Announcer;
  readonly #waiting = new Map<string, Waiting>();
  #timer?: NodeJS.Timeout;
  #writing: Promise<void> = Promise.resolve();
  #isFailing = false;

  constructor(
    private readonly database: Database,
    private readonly outlets: Outlets,
  ) {
    this.#announcer = new Announcer(outlets);
  }

  raise(tenant: string, sighting: Sighting, decision: string, holds: readonly HeldCall[] = []): void {
    const [group, time] = [groupOf(sighting), Date.now()];
    const times = { firstTime: time, lastTime: time, lastDecision: decision };
    this.#add({ tenant, holds, burst: { ...sighting, ...times, id: alertId(group, decision, time), count: 1 } });
    this.#timer ??= setTimeout(() => this.flush(), DELAY_MS);
  }

  /** Writes what is waiting, so that a query sees it. Never rejects. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#writing = this.#writing.then(() => this.#writeAll());
    return this.#writing;
  }

  async close(): Promise<void> {
    await this.flush();
    clearTimeout(this.#timer);
    await this.#announcer.close();
  }

  #add(item: Waiting): void {
    const key = `${groupOf(item.burst)} ${item.tenant}`;
    const other = this.#waiting.get(key);
    if (!other) {
      if (this.#waiting.size < MAX_WAITING) this.#waiting.set(key, item);
      return;
    }
    const [first, last] = other.burst.firstTime <= item.burst.firstTime ? [other, item] : [item, other];
    const { lastTime, lastDecision, count } = last.burst;
    this.#waiting.set(key, {
      ...first,
      holds: [...first.holds, ...last.holds],
      burst: { ...first.burst, lastTime, lastDecision, count: first.burst.count + count },
    });
  }

  async #writeAll(): Promise<void> {
    const all = [...this.#waiting.values()];
    this.#waiting.clear();
    for (let start = 0; start < all.length; start += BURSTS_PER_WRITE) {
      try {
        await this.#write(all.slice(start, start + BURSTS_PER_WRITE));
      } catch (error) {
        return this.#keep(all.slice(start), error);
      }
    }
  }

  async #write(batch: readonly Waiting[]): Promise<void> {
    const addAll = async (queries: Queries): Promise<[Waiting, Burst][]> => {
      const stored: [Waiting, Burst][] = [];
      for (const item of batch) stored.push([item, await addBurst(queries, item.tenant, item.burst)]);
      return stored;
    };
    for (const [{ tenant, burst, holds, isAnnounced }, alert] of await this.database.write(addAll, {
      durable: false,
    })) {
      if (!isAnnounced || holds.length > 0) this.#announcer.announce(tenant, alert, burst.count, holds);
    }
    this.#isFailing = false;
  }

  /** An outage is when people most need to hear. */
  #keep(unwritten: readonly Waiting[], error: unknown): void {
    if (!this.#isFailing) this.outlets.report(`Alerts cannot be stored for now: ${messageOf(error)}`);
    this.#isFailing = true;
    for (const item of unwritten) {
      const { tenant, burst, holds, isAnnounced } = item;
      if (!isAnnounced || holds.length > 0) this.#announcer.announce(tenant, burst, burst.count, holds);
      this.#add({ ...item, holds: [], isAnnounced: true });
    }
    this.#timer ??= setTimeout(() => this.flush(), RETRY_MS).unref();
  }
}
