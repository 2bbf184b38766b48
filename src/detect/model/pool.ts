import { availableParallelism } from "node:os";
import type { Answer, DetectTask, Load, Task } from "./protocol.js";
import { SMALL_JOB } from "./scheduler.js";
import { ModelProcess } from "./supervisor.js";

export const CORES = Math.min(availableParallelism(), 8);
/** Leaves room for a helper and for the requests that it reads. */
const LEAST_FREE_BYTES = 1024 ** 3;
/** The server and short texts go first when the cores are all in use. */
const HELPER_NICENESS = 5;

export interface Growth {
  /** How many processes may read long texts at once. */
  readonly processes?: number;
  /** A shorter rush is over before a helper has loaded. */
  readonly growAfterMs?: number;
  readonly idleMs?: number;
}

interface Member {
  readonly model: ModelProcess;
  /** The texts that it has been given and has not finished. */
  readonly tasks: Set<DetectTask>;
  busySince: number;
  retirement?: NodeJS.Timeout;
}

const memberOf = (model: ModelProcess): Member => ({ model, tasks: new Set(), busySince: 0 });

/** How much it reads before a text of this length is done, given that short ones go first. */
function backlogOf({ tasks }: Member, length: number): number {
  let backlog = 0;
  for (const { text } of tasks) backlog += Math.min(text.length, length);
  return backlog;
}

/**
 * One lasting process with every model, and helpers with the detector alone while texts queue up. Once there is a
 * helper, long texts go only to those, so that short ones and calls never wait behind them.
 */
export class ModelPool {
  readonly #first: Member;
  readonly #helpers = new Set<Member>();
  readonly #load: Load;
  readonly #growth: Required<Growth>;
  #starting?: Promise<void>;
  #growsAgainAt = 0;
  #isClosed = false;

  private constructor(
    first: ModelProcess,
    load: Load,
    { processes = CORES, growAfterMs = 500, idleMs = 15_000 }: Growth,
  ) {
    this.#first = memberOf(first);
    this.#load = load;
    this.#growth = { processes, growAfterMs, idleMs };
  }

  static async start(load: Load, growth: Growth = {}): Promise<ModelPool> {
    return new ModelPool(await ModelProcess.start(load), load, growth);
  }

  get healthy(): boolean {
    return this.#first.model.healthy;
  }

  get helperPids(): (number | undefined)[] {
    return [...this.#helpers].map(({ model }) => model.pid);
  }

  ask<T extends Task>(task: T, deadline: number): Promise<Answer<T>> {
    if (task.kind !== "detect") return this.#first.model.ask(task, deadline);
    const member = this.#choose(task.text.length);
    if (member.tasks.size > 0 && performance.now() - member.busySince >= this.#growth.growAfterMs) this.#grow();
    const reading = this.#read(member, task, deadline);
    // A helper is the first thing to be killed for memory, and that must not let its texts pass unread.
    const sure = member === this.#first ? reading : reading.catch(() => this.#read(this.#first, task, deadline));
    return sure as Promise<Answer<T>>;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#starting;
    await Promise.all([this.#first.model.close(), ...[...this.#helpers].map((helper) => this.#retire(helper))]);
  }

  /** Of equals the oldest, so that the newest go idle when the rush is over. */
  #choose(length: number): Member {
    const helpers = [...this.#helpers].filter(({ model }) => model.healthy);
    const isHelped = helpers.length > 0 && (length > SMALL_JOB || !this.healthy);
    return (isHelped ? helpers : [this.#first, ...helpers]).reduce((best, each) =>
      backlogOf(each, length) < backlogOf(best, length) ? each : best,
    );
  }

  async #read(member: Member, task: DetectTask, deadline: number): Promise<Answer<DetectTask>> {
    clearTimeout(member.retirement);
    if (member.tasks.size === 0) member.busySince = performance.now();
    member.tasks.add(task);
    try {
      return await member.model.ask(task, deadline);
    } finally {
      member.tasks.delete(task);
      if (member.tasks.size === 0) this.#rest(member);
    }
  }

  #grow(): void {
    const { processes, idleMs } = this.#growth;
    if (this.#starting || this.#isClosed || processes < 2 || this.#helpers.size >= processes) return;
    if (performance.now() < this.#growsAgainAt || process.availableMemory() < LEAST_FREE_BYTES) return;
    this.#starting = ModelProcess.start({ ...this.#load, embedder: false }, HELPER_NICENESS)
      .then((model) => {
        const helper = memberOf(model);
        this.#helpers.add(helper);
        this.#rest(helper);
      })
      .catch(() => {
        this.#growsAgainAt = performance.now() + idleMs;
      })
      .finally(() => {
        this.#starting = undefined;
      });
  }

  #rest(member: Member): void {
    if (this.#helpers.has(member))
      member.retirement = setTimeout(() => this.#retire(member), this.#growth.idleMs).unref();
  }

  #retire(helper: Member): Promise<void> {
    clearTimeout(helper.retirement);
    this.#helpers.delete(helper);
    return helper.model.close();
  }
}
