import { createHmac, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Config } from "../../core/config.js";
import { fetch, prepareFetch, rootCause } from "../../net/fetch.js";
import { reasonOf } from "../../store/database/remote.js";
import { jsonMessage, type Notice, slackMessage } from "./notice.js";

export type Webhook = Config["alerts"]["webhooks"][number];

export interface Timing {
  /** The waits between attempts. */
  readonly retryMs: readonly number[];
  readonly attemptMs: number;
  readonly closingMs: number;
}

const TIMING: Timing = { retryMs: [1000, 5000, 30_000, 120_000], attemptMs: 10_000, closingMs: 3000 };
const MAX_RETRY_AFTER_MS = 120_000;
const MAX_WAITING = 256;

interface Failure {
  readonly reason: string;
  readonly mayPass: boolean;
  readonly waitMs?: number;
}

/** As Standard Webhooks has it, so that its libraries can check the message. */
function signedHeaders(id: string, body: string, secret: string): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = secret.startsWith("whsec_") ? Buffer.from(secret.slice("whsec_".length), "base64") : secret;
  const signature = createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64");
  return { "webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": `v1,${signature}` };
}

/** Delivers to one URL, in order. */
export class WebhookQueue {
  readonly #hurry = new AbortController();
  #giveUpAt = Number.POSITIVE_INFINITY;
  #attempt?: AbortController;
  #last: Promise<void> = Promise.resolve();
  #waiting = 0;

  constructor(private readonly timing = TIMING) {}

  /** Resolves with the reason if it was not delivered. Never rejects. */
  async send({ url, format, secret }: Webhook, notice: Notice): Promise<string | undefined> {
    if (this.#waiting >= MAX_WAITING) return `${MAX_WAITING} are waiting already`;
    const body = JSON.stringify(format === "slack" ? slackMessage(notice) : jsonMessage(notice));
    this.#waiting++;
    const delivery = this.#last.then(prepareFetch).then(() => this.#deliver(url, body, secret));
    this.#last = delivery.then(() => void this.#waiting--);
    return delivery;
  }

  /** Tries what is waiting once more, for a few seconds in all. */
  async close(): Promise<void> {
    this.#giveUpAt = performance.now() + this.timing.closingMs;
    this.#hurry.abort();
    const timer = setTimeout(() => this.#attempt?.abort(), this.timing.closingMs);
    await this.#last;
    clearTimeout(timer);
  }

  async #deliver(url: string, body: string, secret: string | undefined): Promise<string | undefined> {
    const id = `msg_${randomUUID()}`;
    const { signal } = this.#hurry;
    for (let attempt = 0; performance.now() < this.#giveUpAt; attempt++) {
      const isLast = signal.aborted;
      const failure = await this.#post(url, body, secret ? signedHeaders(id, body, secret) : {});
      const waitMs = this.timing.retryMs[attempt];
      if (!failure?.mayPass || waitMs === undefined || isLast) return failure?.reason;
      await sleep(Math.max(waitMs, failure.waitMs ?? 0), undefined, { signal, ref: false }).catch(() => undefined);
    }
    return "the gateway stopped first";
  }

  async #post(url: string, body: string, signed: Record<string, string>): Promise<Failure | undefined> {
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), this.timing.attemptMs);
    this.#attempt = attempt;
    try {
      const headers = { "content-type": "application/json", ...signed };
      // A redirect could lead to a URL that the operator never named.
      const response = await fetch(url, { method: "POST", headers, body, redirect: "manual", signal: attempt.signal });
      await response.body?.cancel();
      const { ok, status } = response;
      const waitMs = Math.min(Number(response.headers.get("retry-after")) * 1000 || 0, MAX_RETRY_AFTER_MS);
      const mayPass = status >= 500 || status === 408 || status === 429;
      return ok ? undefined : { reason: `it answered ${status}`, mayPass, waitMs };
    } catch (error) {
      return {
        reason: attempt.signal.aborted ? "it did not answer in time" : reasonOf(rootCause(error)),
        mayPass: true,
      };
    } finally {
      clearTimeout(timer);
    }
  }
}
