import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_TENANT } from "../../core/event.js";
import type { JudgeUse, Reply } from "../../core/judge.js";
import { asJudgeError, JudgeError, type Model, type Question } from "./provider.js";

const MINUTE_MS = 60_000;
/** The first attempt must leave time for a second. */
const FIRST_ATTEMPT_SHARE = 2 / 3;

/** Told of each request that was sent. */
export type Tally = (tenant: string, use: JudgeUse) => void;

export interface Asker {
  readonly model: Model;
  readonly tenant?: string;
  readonly purpose?: JudgeUse["purpose"];
}

/** A judge with an endpoint or a provider of its own. Texts and calls share its rate. */
export interface Configured {
  readonly client: JudgeClient;
  readonly model: Model;
}

/** Keeps a model to a deadline, a rate and one retry. Throws only JudgeError. */
export class JudgeClient {
  readonly #tally: Tally | undefined;
  readonly #perMinute: number;
  /** When recent requests started, and when waiting ones will. */
  readonly #starts: number[] = [];

  constructor(requestsPerMinute: number, tally?: Tally) {
    this.#tally = tally;
    this.#perMinute = requestsPerMinute;
  }

  async ask(asker: Asker, question: Question, deadline: number): Promise<unknown> {
    try {
      return await this.#attempt(asker, question, deadline, FIRST_ATTEMPT_SHARE);
    } catch (error) {
      const { retryInMs } = asJudgeError(error);
      if (retryInMs === undefined || performance.now() + retryInMs >= deadline) throw error;
      await sleep(retryInMs);
      return this.#attempt(asker, question, deadline, 1);
    }
  }

  async #takeTurn(deadline: number): Promise<void> {
    const now = performance.now();
    while ((this.#starts[0] ?? now) < now - MINUTE_MS) this.#starts.shift();
    const start = Math.max(now, (this.#starts.at(-this.#perMinute) ?? -Infinity) + MINUTE_MS);
    if (now >= deadline) throw new JudgeError("timeout", "no answer by the deadline");
    if (start >= deadline)
      throw new JudgeError("rate_limited", `judge.requestsPerMinute (${this.#perMinute}) is used up`);
    this.#starts.push(start);
    if (start > now) await sleep(start - now);
  }

  async #attempt(
    { model, tenant = DEFAULT_TENANT, purpose = "text" }: Asker,
    question: Question,
    deadline: number,
    share: number,
  ): Promise<unknown> {
    await this.#takeTurn(deadline);
    const controller = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    // A race, since a user's provider may ignore the signal.
    const late = new Promise<never>((_, reject) => {
      const giveUp = (): void => {
        reject(new JudgeError("timeout", "no answer by the deadline", 0));
        controller.abort();
      };
      timer = setTimeout(giveUp, Math.max(0, deadline - performance.now()) * share);
    });
    let reply: Reply | undefined;
    try {
      reply = await Promise.race([late, model({ ...question, signal: controller.signal })]);
      return reply.answer;
    } catch (error) {
      throw asJudgeError(error);
    } finally {
      clearTimeout(timer);
      this.#tally?.(tenant, { purpose, isAnswered: reply !== undefined, tokens: reply?.tokens });
    }
  }
}
