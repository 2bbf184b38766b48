import { messageOf, UnavailableError } from "../../core/errors.js";

/** A server that is silent for this long is away. */
export const SILENCE_MS = 3000;
const PING_EVERY_MS = 500;

/** Words for a client's error. The error itself must go no further, since it can carry the password. */
export function reasonOf(error: unknown): string {
  const first = error instanceof AggregateError ? error.errors[0] : error;
  // The address is left out too, because faults are shown to callers.
  if (first instanceof Error && "syscall" in first && "code" in first) return `${first.syscall} ${first.code}`;
  // Redis quotes the arguments of a command that it does not know.
  return messageOf(first).replace(/, with args beginning with.*/s, "");
}

/** An unescaped `/`, `?` or `#` turns part of a password into a host or database name, which errors would quote. */
export function checkUrl(url: string): void {
  const { pathname, searchParams, hash } = new URL(url);
  if ([pathname, hash, ...searchParams.keys()].some((part) => part.includes("@"))) {
    throw new Error("the URL has an @ after its host. In a password, write / as %2F, ? as %3F and # as %23");
  }
}

interface Remote {
  readonly name: string;
  /** Must settle in bounded time. */
  ping(): Promise<unknown>;
  /** Called when the server is found away. */
  hangUp?(): void;
}

/** Pings a server, so that an outage shows on an idle gateway, and no request has to wait to find it out. */
export class Lookout {
  readonly #remote: Remote;
  readonly #waiting = new Set<(error: Error) => void>();
  #fault: string | undefined;
  #timer: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor(remote: Remote) {
    this.#remote = remote;
    this.#pingLater();
  }

  get fault(): string | undefined {
    return this.#fault;
  }

  /** Rejects as soon as the server is known to be away. `work` should then stop, which `isGivenUp` tells it. */
  whileThere<T>(work: (isGivenUp: () => boolean) => Promise<T>): Promise<T> {
    if (this.#fault) return Promise.reject(new UnavailableError(this.#fault));
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      work(() => !this.#waiting.has(reject))
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  #pingLater(): void {
    if (!this.#stopped) this.#timer = setTimeout(() => this.#ping(), PING_EVERY_MS).unref();
  }

  async #ping(): Promise<void> {
    try {
      await this.#remote.ping();
      this.#fault = undefined;
    } catch (error) {
      this.#fault = `${this.#remote.name} is away: ${reasonOf(error)}`;
      for (const reject of this.#waiting) reject(new UnavailableError(this.#fault));
      this.#waiting.clear();
      this.#remote.hangUp?.();
    }
    this.#pingLater();
  }
}
