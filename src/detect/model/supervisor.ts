import type { ChildProcess } from "node:child_process";
import { getPriority, setPriority } from "node:os";
import { InputError } from "../../core/errors.js";
import { forkChild } from "../../core/fork.js";
import {
  type Answer,
  HEARTBEAT_MS,
  LONGEST_BUDGET_MS,
  type Load,
  type Reply,
  type Request,
  type Task,
} from "./protocol.js";

/** Time for a partial answer to come back after its deadline. */
const GRACE_MS = 500;
const SILENT_BEATS_BEFORE_KILL = 60;
const RESTART_DELAYS_MS = [0, 250, 1000, 4000, 15_000];
/** A process that lived this long resets the back-off. */
const STABLE_MS = 60_000;
const LOWEST_PRIORITY = 19;
/** Left to itself, V8 widens both generations step by step for as long as the process has work. */
const SMALL_HEAP = ["--max-semi-space-size=4", "--heap-growing-percent=30"];

interface Pending {
  readonly resolve: (answer: Answer<Task>) => void;
  readonly reject: (error: Error) => void;
  readonly timer: NodeJS.Timeout;
}

function lowerPriority({ pid }: ChildProcess, steps: number): void {
  try {
    if (pid) setPriority(pid, Math.min(getPriority() + steps, LOWEST_PRIORITY));
  } catch {
    // Some sandboxes forbid it, and the process works all the same.
  }
}

/** Keeps one model process running. Native inference blocks its thread and can abort, so it gets a process. */
export class ModelProcess {
  readonly #load: Load;
  readonly #niceness: number;
  readonly #pending = new Map<number, Pending>();
  #child: ChildProcess | undefined;
  #outbox: Request[] = [];
  #nextId = 0;
  #ready = false;
  #closed = false;
  #crashes = 0;
  #restart: NodeJS.Timeout | undefined;

  private constructor(load: Load, niceness: number) {
    this.#load = load;
    this.#niceness = niceness;
  }

  /** It runs `niceness` steps below this process. */
  static async start(load: Load, niceness = 0): Promise<ModelProcess> {
    const supervisor = new ModelProcess(load, niceness);
    try {
      await supervisor.#spawn(true);
    } catch (error) {
      await supervisor.close();
      throw error;
    }
    return supervisor;
  }

  get healthy(): boolean {
    return this.#ready;
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  /** `deadline` is on the clock of `performance.now()`. Rejects when the process is down or does not answer. */
  ask<T extends Task>(task: T, deadline: number): Promise<Answer<T>> {
    if (!this.#child) return Promise.reject(new Error(`the model process is ${this.#closed ? "closed" : "down"}`));
    const id = this.#nextId++;
    const budgetMs = Math.min(Math.max(deadline - performance.now(), 0), LONGEST_BUDGET_MS);
    return new Promise((resolve, reject) => {
      // An answer may be waiting unread if this process was the busy one, so look once more before giving up.
      const giveUp = (): unknown =>
        setImmediate(() => this.#take(id)?.reject(new Error("the model did not answer before the deadline")));
      // This timer is also what keeps a program alive while it waits.
      const timer = setTimeout(giveUp, budgetMs + GRACE_MS);
      this.#pending.set(id, { resolve: resolve as Pending["resolve"], reject, timer });
      if (this.#outbox.push({ id, task, budgetMs }) === 1) queueMicrotask(() => this.#flush());
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#restart);
    const child = this.#child;
    if (!child) return;
    child.ref();
    await new Promise((resolve) => child.once("exit", resolve).kill("SIGKILL"));
  }

  #flush(): void {
    // A failed send means that the process is gone, and its exit fails whatever is pending.
    this.#child?.send(this.#outbox, () => {});
    this.#outbox = [];
  }

  #take(id: number): Pending | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    clearTimeout(pending?.timer);
    return pending;
  }

  #spawn(awaited: boolean): Promise<void> {
    const child = forkChild(import.meta.url, {
      args: [JSON.stringify(this.#load)],
      flags: SMALL_HEAP,
      stderr: "inherit",
    });
    if (this.#niceness > 0) lowerPriority(child, this.#niceness);
    const born = performance.now();
    let silentBeats = 0;
    const watchdog = setInterval(() => {
      if (++silentBeats > SILENT_BEATS_BEFORE_KILL) child.kill("SIGKILL");
    }, HEARTBEAT_MS);
    if (!awaited) watchdog.unref();
    child.unref();
    child.channel?.unref();
    this.#child = child;

    return new Promise((resolve, reject) => {
      const lost = (cause: string): void => {
        clearInterval(watchdog);
        if (this.#child !== child) return;
        const error = new Error(this.#closed ? "the model process is closed" : `the model process stopped (${cause})`);
        reject(error);
        this.#recover(error, performance.now() - born);
      };
      child.on("error", (error) => lost(error.message));
      child.on("exit", (code, signal) => lost(signal ?? `exit code ${code}`));
      child.on("message", (reply: Reply) => {
        silentBeats = 0;
        if (reply.kind === "answer") this.#take(reply.id)?.resolve(reply.answer);
        if (reply.kind === "error") this.#take(reply.id)?.reject(new Error(reply.reason));
        if (reply.kind === "unloadable") {
          reject(new InputError(`Cannot load the model: ${reply.reason}`));
          child.kill("SIGKILL");
        }
        if (reply.kind === "ready" && this.#child === child) {
          this.#ready = true;
          watchdog.unref();
          resolve();
        }
      });
    });
  }

  #recover(error: Error, livedMs: number): void {
    this.#child = undefined;
    this.#ready = false;
    this.#outbox = [];
    for (const id of [...this.#pending.keys()]) this.#take(id)?.reject(error);
    if (this.#closed) return;
    if (livedMs > STABLE_MS) this.#crashes = 0;
    const delay = RESTART_DELAYS_MS[Math.min(this.#crashes++, RESTART_DELAYS_MS.length - 1)];
    // A restart that fails ends in another exit, which schedules the next one.
    const restart = (): unknown => this.#spawn(false).catch(() => {});
    if (delay === 0) restart();
    else this.#restart = setTimeout(restart, delay).unref();
  }
}
