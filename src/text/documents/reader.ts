import type { ChildProcess } from "node:child_process";
import { forkChild } from "../../core/fork.js";
import { type Kind, nounOf } from "./kinds.js";
import { type Extracted, MAX_MEMORY_MB, unread } from "./reading.js";

const IDLE_MS = 10_000;
const START_MS = 30_000;

function forkReader(): ChildProcess {
  const flags = ["--disallow-code-generation-from-strings", `--max-old-space-size=${MAX_MEMORY_MB / 2}`];
  const child = forkChild(import.meta.url, { flags });
  child.on("error", () => {}).unref();
  child.channel?.unref();
  return child;
}

export interface Job {
  readonly bytes: Buffer;
  readonly kinds: readonly Kind[];
}

type Heard = { readonly message: unknown } | "late" | "gone";

function nextFrom(child: ChildProcess, timeoutMs: number): Promise<Heard> {
  return new Promise((resolve) => {
    const settle = (heard: Heard): void => {
      clearTimeout(timer);
      child.off("message", onMessage).off("exit", onGone).off("error", onGone);
      resolve(heard);
    };
    const onMessage = (message: unknown): void => settle({ message });
    const onGone = (): void => settle("gone");
    const timer = setTimeout(settle, timeoutMs, "late");
    child.on("message", onMessage).on("exit", onGone).on("error", onGone);
  });
}

/** A process that reads one file at a time. It starts when it is needed, and ends when idle or past a limit. */
export class Reader {
  #child?: ChildProcess;
  #idle?: NodeJS.Timeout;

  /** Nothing when the process does not start, which is no fault of the file. */
  async read(job: Job, timeoutMs: number): Promise<Extracted | undefined> {
    clearTimeout(this.#idle);
    const child = this.#child?.connected ? this.#child : await this.#start();
    if (!child) return undefined;
    child.send(job);
    const heard = await nextFrom(child, timeoutMs);
    if (typeof heard === "object") {
      this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
      return heard.message as Extracted;
    }
    this.#stop();
    return unread(
      heard === "late"
        ? `too_large: ${nounOf(job.kinds)} that takes over ${timeoutMs / 1000} s to read`
        : `too_large: ${nounOf(job.kinds)} that needs over ${MAX_MEMORY_MB} MB to read, or crashes the reader`,
    );
  }

  async #start(): Promise<ChildProcess | undefined> {
    this.#child = forkReader();
    if (typeof (await nextFrom(this.#child, START_MS)) !== "object") this.#stop();
    return this.#child;
  }

  #stop(): void {
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
  }
}
