import { setTimeout as sleep } from "node:timers/promises";
import { asJudgeError, JudgeError, type JudgeProvider, type JudgeRequest } from "./provider.js";

const MINUTE_MS = 60_000;
/** The first attempt must leave time for a second. */
const FIRST_ATTEMPT_SHARE = 2 / 3;

type Question = Omit<JudgeRequest, "signal">;

/** Keeps a provider to a deadline, a rate and one retry. Throws only JudgeError. */
export class JudgeClient {
  readonly #provider: JudgeProvider;
  readonly #perMinute: number;
  /** When recent requests started, and when waiting ones will. */
  readonly #starts: number[] = [];

  constructor(provider: JudgeProvider, requestsPerMinute: number) {
    this.#provider = provider;
    this.#perMinute = requestsPerMinute;
  }

  async ask(question: Question, deadline: number): Promise<unknown> {
    try {
      return await this.#attempt(question, deadline, FIRST_ATTEMPT_SHARE);
    } catch (error) {
      const { retryInMs } = asJudgeError(error);
      if (retryInMs === undefined || performance.now() + retryInMs >= deadline) throw error;
      await sleep(retryInMs);
      return this.#attempt(question, deadline, 1);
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

  async #attempt(question: Question, deadline: number, share: number): Promise<unknown> {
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
    try {
      return await Promise.race([late, this.#provider({ ...question, signal: controller.signal })]);
    } catch (error) {
      throw asJudgeError(error);
    } finally {
      clearTimeout(timer);
    }
  }
}
