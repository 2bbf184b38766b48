const FAILURES_ALLOWED = 3;
const FIRST_PAUSE_MS = 15_000;
const LONGEST_PAUSE_MS = 10 * 60_000;

/** Leaves a server alone after several failures in a row, for twice as long each time. */
export class Backoff {
  #failures = 0;
  #until = 0;
  #cause = "";

  /** Why the server is not to be asked now. */
  get pause(): string | undefined {
    return performance.now() < this.#until ? `paused: after repeated failures (${this.#cause})` : undefined;
  }

  succeeded(): void {
    this.#failures = 0;
    this.#until = 0;
  }

  failed(cause: string): void {
    // Requests that were under way together tell of one outage.
    if (this.pause) return;
    const excess = ++this.#failures - FAILURES_ALLOWED;
    if (excess < 0) return;
    this.#cause = cause;
    this.#until = performance.now() + Math.min(FIRST_PAUSE_MS * 2 ** excess, LONGEST_PAUSE_MS);
  }
}
