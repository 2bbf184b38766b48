import type { Config } from "../core/config.js";
import { messageOf, UnavailableError } from "../core/errors.js";
import { DEFAULT_TENANT } from "../core/event.js";
import type { Adjustment, FactStore } from "../core/facts.js";
import { memoised } from "../core/memoised.js";
import { withChange } from "./changes.js";
import type { Policy } from "./policy.js";

/** How soon another gateway on the same record follows. */
const REFRESH_MS = 2000;
const NONE: readonly Adjustment[] = [];

const adjusterOf = memoised((adjustments: readonly Adjustment[]) =>
  memoised((base: Policy): Policy => {
    const changes = adjustments.flatMap(({ change }) => change ?? []);
    return { ...changes.reduceRight(withChange, base), tuning: adjustments.find(({ tuning }) => tuning)?.tuning };
  }),
);

/** `adjustments` are newest first. The same arguments give the same object. */
export function adjusted(base: Policy, adjustments: readonly Adjustment[]): Policy {
  return adjustments.length > 0 ? adjusterOf(adjustments)(base) : base;
}

/** What operators have applied to each tenant, kept at hand because every event is decided under it. */
export class Adjustments {
  /** Why they could not be read. Those read last stay in force. */
  fault?: string;
  private readonly known = new Map<string, readonly Adjustment[]>();
  private readonly timer = setInterval(() => void this.refresh(), REFRESH_MS).unref();
  private reading = Promise.resolve();
  private next?: Promise<void>;

  constructor(private readonly store: FactStore) {}

  /** Newest first. */
  of(tenant: string): readonly Adjustment[] {
    if (!this.known.has(tenant)) this.known.set(tenant, NONE);
    return this.known.get(tenant) ?? NONE;
  }

  /** With what other gateways have applied up to now. */
  async current(tenant: string): Promise<readonly Adjustment[]> {
    this.of(tenant);
    await this.refresh();
    if (this.fault) throw new UnavailableError(this.fault);
    return this.of(tenant);
  }

  /** Reads those of every tenant in the settings, before any of their events is decided. */
  follow({ access }: Config): Promise<void> {
    for (const tenant of [DEFAULT_TENANT, ...access.keys.map((key) => key.tenant)]) this.of(tenant);
    return this.refresh();
  }

  /** Sees every write that came before it. Reads take turns, so that an old one cannot overwrite a newer. */
  refresh(): Promise<void> {
    this.next ??= this.reading.then(() => {
      this.next = undefined;
      return this.read();
    });
    this.reading = this.next;
    return this.next;
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.reading;
  }

  private async read(): Promise<void> {
    const ids = (some: readonly Adjustment[]): string => some.map(({ id }) => id).join();
    try {
      for (const [tenant, before] of this.known) {
        const now = await this.store.listFacts("adjustment", tenant, {});
        if (ids(now) !== ids(before)) this.known.set(tenant, now);
      }
      this.fault = undefined;
    } catch (error) {
      this.fault = `The applied settings cannot be read: ${messageOf(error)}`;
    }
  }
}
