import type { Config } from "../../core/config.js";
import { consoleLine, noticeOf } from "./notice.js";
import type { Burst } from "./table.js";
import { WebhookQueue } from "./webhook.js";

/** For each tenant. An attacker who can open sessions must not be able to flood a channel. */
const NOTICES_PER_MINUTE = 60;

export interface Outlets {
  settings(): Config["alerts"];
  gatewayUrl(): string | undefined;
  /** Absent where nobody reads a console. */
  readonly print?: (line: string) => void;
  report(problem: string): void;
  delivered(tenant: string, succeeded: boolean): void;
}

interface Ration {
  since: number;
  used: number;
  skipped: number;
}

/** Tells the console and the webhooks. */
export class Announcer {
  readonly #queues = new Map<string, WebhookQueue>();
  readonly #rations = new Map<string, Ration>();

  constructor(private readonly outlets: Outlets) {}

  /** Speaks when an alert opens, and when its count reaches 10, 100 and so on. `added` of that count are new. */
  announce(tenant: string, alert: Burst, added: number): void {
    const before = alert.count - added;
    if (before > 0 && String(before).length === String(alert.count).length) return;
    const skipped = this.#take(tenant);
    if (skipped === undefined) return;
    const { outlets } = this;
    const settings = outlets.settings();
    const notice = noticeOf(alert, tenant, outlets.gatewayUrl(), skipped);
    if (settings.console) outlets.print?.(consoleLine(notice));
    for (const webhook of settings.webhooks.filter((each) => (each.tenant ?? tenant) === tenant)) {
      const queue = this.#queues.get(webhook.url) ?? new WebhookQueue();
      this.#queues.set(webhook.url, queue);
      void queue.send({ ...webhook, secret: webhook.secret ?? settings.secret }, notice).then((failure) => {
        outlets.delivered(tenant, failure === undefined);
        // The rest of the URL may be its only secret.
        if (failure) outlets.report(`Alert ${alert.id} did not reach ${new URL(webhook.url).origin}: ${failure}`);
      });
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#queues.values()].map((queue) => queue.close()));
  }

  /** Undefined when this minute's share is spent. Otherwise, how many were kept back since the last notice. */
  #take(tenant: string): number | undefined {
    const now = performance.now();
    const ration = this.#rations.get(tenant) ?? { since: now, used: 0, skipped: 0 };
    this.#rations.set(tenant, ration);
    if (now - ration.since >= 60_000) Object.assign(ration, { since: now, used: 0 });
    const { skipped } = ration;
    const isSpent = ++ration.used > NOTICES_PER_MINUTE;
    ration.skipped = isSpent ? skipped + 1 : 0;
    return isSpent ? undefined : skipped;
  }
}
