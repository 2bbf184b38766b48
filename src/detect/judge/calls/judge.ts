import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Config } from "../../../core/config.js";
import type { CallAnswer, CallJudge, CallQuestion, Upstream } from "../../../core/judge.js";
import { readAnswer } from "../answer.js";
import { type Asker, type Configured, JudgeClient, type Tally } from "../client.js";
import { asJudgeError } from "../provider.js";
import { Backoff } from "./backoff.js";
import { PROBES, type Probe } from "./probes.js";
import { callRequest } from "./prompt.js";

const HOUR_MS = 60 * 60_000;
/** What answers to a model's name can change. */
const VERDICT_MS = 24 * HOUR_MS;
const UNFIT = "unqualified: the model gave a wrong answer to a built-in probe";

/** One model on one server, under one key. */
interface Account {
  readonly client: JudgeClient;
  readonly backoff: Backoff;
  /** Resolves to why the model cannot be used now. */
  qualifying?: Promise<string | undefined>;
}

interface Target {
  /** Names the account, and the tenant with it. */
  readonly key: string;
  /** Names the model, whatever the key. Absent when it need not qualify. */
  readonly modelKey?: string;
  readonly account: Account;
  readonly asker: Omit<Asker, "purpose">;
}

/**
 * Puts calls to the configured judge, or else to their conversation's own model. A key can decide which model answers
 * to a name, so answers, pauses and failed probes hold for that key alone: nobody can spoil another's judge.
 */
export class CallJudges {
  readonly #accounts = new LRUCache<string, Account>({ max: 10_000 });
  readonly #answers = new LRUCache<string, Promise<CallAnswer>>({ max: 20_000, ttl: VERDICT_MS });
  readonly #fit = new LRUCache<string, true>({ max: 10_000, ttl: VERDICT_MS });
  readonly #unfit = new LRUCache<string, true>({ max: 10_000, ttl: HOUR_MS });

  constructor(
    private readonly settings: Config["judge"],
    private readonly configured: Configured | undefined,
    private readonly tally: Tally | undefined,
  ) {}

  of(tenant: string): CallJudge {
    return {
      canAsk: (upstream) => {
        const target = this.#target(tenant, upstream);
        return target !== undefined && !this.#unfit.has(target.key);
      },
      review: async (question, upstream) => {
        const target = this.#target(tenant, upstream);
        return target ? this.#review(target, question) : { failure: "provider_error: there is no judge to ask" };
      },
    };
  }

  #target(tenant: string, upstream: Upstream | undefined): Target | undefined {
    const { configured, settings } = this;
    if (configured) {
      const key = JSON.stringify([tenant]);
      return { key, account: this.#account(key), asker: { tenant, model: configured.model } };
    }
    if (!upstream) return undefined;
    const name = settings.model ?? upstream.model;
    const key = JSON.stringify([tenant, upstream.id, name, upstream.account]);
    return {
      key,
      modelKey: settings.use === "auto" ? JSON.stringify([tenant, upstream.id, name]) : undefined,
      account: this.#account(key),
      asker: { tenant, model: (request) => upstream.ask(request, name) },
    };
  }

  #account(key: string): Account {
    const account = this.#accounts.get(key) ?? {
      client: this.configured?.client ?? new JudgeClient(this.settings.requestsPerMinute, this.tally),
      backoff: new Backoff(),
    };
    this.#accounts.set(key, account);
    return account;
  }

  async #review(target: Target, question: CallQuestion): Promise<CallAnswer> {
    const key = target.key + callRequest(question).id;
    const known = this.#answers.get(key);
    if (known) return known;
    const asking = this.#answer(target, question);
    this.#answers.set(key, asking);
    const answer = await asking;
    if ("failure" in answer) this.#answers.delete(key);
    return answer;
  }

  async #answer(target: Target, question: CallQuestion): Promise<CallAnswer> {
    const { backoff } = target.account;
    const deadline = performance.now() + this.settings.deadlineMs;
    const obstacle = backoff.pause ?? (await this.#qualified(target));
    if (obstacle) return { failure: obstacle };
    try {
      return { threat: await ask(target, "call", question, deadline) };
    } catch (error) {
      const { message, isOutage } = asJudgeError(error);
      // A stranger can write arguments that are refused, and must not get the judge paused that way.
      if (isOutage) backoff.failed(message);
      return { failure: message };
    }
  }

  async #qualified(target: Target): Promise<string | undefined> {
    const { key, modelKey, account } = target;
    if (this.#unfit.has(key)) return UNFIT;
    if (!modelKey || this.#fit.has(modelKey)) return undefined;
    account.qualifying ??= this.#qualify(target, modelKey).finally(() => {
      account.qualifying = undefined;
    });
    // The probes go on after this call has given up, or a slow model would never finish them.
    const late = sleep(this.settings.deadlineMs, "timeout: the probes are still running", { ref: false });
    return Promise.race([account.qualifying, late]);
  }

  async #qualify(target: Target, modelKey: string): Promise<string | undefined> {
    const passes = async ({ question, threat }: Probe): Promise<boolean> =>
      (await ask(target, "probe", question, performance.now() + this.settings.deadlineMs)) === threat;
    const [first, ...others] = PROBES;
    try {
      // One goes ahead, so that a server which cannot judge at all costs one request.
      if ((await passes(first)) && (await Promise.all(others.map(passes))).every(Boolean)) {
        this.#fit.set(modelKey, true);
        return undefined;
      }
    } catch (error) {
      const { code, message } = asJudgeError(error);
      if (code !== "invalid_output") {
        target.account.backoff.failed(message);
        return message;
      }
    }
    this.#unfit.set(target.key, true);
    return UNFIT;
  }
}

async function ask(
  { account, asker }: Target,
  purpose: Asker["purpose"],
  question: CallQuestion,
  deadline: number,
): Promise<boolean> {
  const { threat } = readAnswer(
    await account.client.ask({ ...asker, purpose }, callRequest(question).question, deadline),
  );
  if (purpose === "call") account.backoff.succeeded();
  return threat;
}
