import type { Config } from "../../core/config.js";
import { consoleLine, type HeldCall, type Notice, noticeOf, wantsHolds } from "./notice.js";
import type { Burst } from "./table.js";
import { type Webhook, WebhookQueue } from "./webhook.js";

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

  /**
   * Speaks when an alert opens, and when its count reaches 10, 100 and so on. `added` of that count are new. An app that
   * settles holds must hear of each, so those go to it one by one, whatever the rate.
   */
  announce(tenant: string, alert: Burst, added: number, holds: readonly HeldCall[] = []): void {
    const { outlets } = this;
    const settings = outlets.settings();
    const before = alert.count - added;
    const skipped = before > 0 && String(before).length === String(alert.count).length ? undefined : this.#take(tenant);
    const notice = noticeOf(alert, tenant, outlets.gatewayUrl(), skipped ?? 0);
    if (settings.console && skipped !== undefined) outlets.print?.(consoleLine(notice));
    for (const webhook of settings.webhooks.filter((each) => (each.tenant ?? tenant) === tenant)) {
      const signed = { ...webhook, secret: webhook.secret ?? settings.secret };
      if (wantsHolds(webhook) && holds.length > 0)
        for (const hold of holds) this.#send(signed, { ...notice, decision: hold.id, hold });
      else if (skipped !== undefined) this.#send(signed, notice);
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#queues.values()].map((queue) => queue.close()));
  }

  #send(webhook: Webhook, notice: Notice): void {
    const { outlets } = this;
    const queue = this.#queues.get(webhook.url) ?? new WebhookQueue();
    this.#queues.set(webhook.url, queue);
    void queue.send(webhook, notice).then((failure) => {
      outlets.delivered(notice.tenant, failure === undefined);
      // The rest of the URL may be its only secret.
      if (failure) outlets.report(`Alert ${notice.id} did not reach ${new URL(webhook.url).origin}: ${failure}`);
    });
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
