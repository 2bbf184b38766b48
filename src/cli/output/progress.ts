import { clearStatus, showStatus, tell } from "../terminal.js";

const BAR_WIDTH = 24;
const QUIET_START_MS = 1000;
const REDRAW_MS = 200;
const LOG_EVERY_MS = 15_000;

/** A bar on a terminal, and a line now and then in a log. Short work shows nothing. */
export class Progress {
  readonly #label: string;
  readonly #started = performance.now();
  #due = this.#started + (process.stderr.isTTY ? QUIET_START_MS : LOG_EVERY_MS);
  #done = 0;

  constructor(label: string) {
    this.#label = label;
  }

  /** One more item is done. `share` is of the whole work, when its size is known. */
  tick(share?: number): void {
    this.#done++;
    const now = performance.now();
    if (now < this.#due) return;
    const line = progressLine(this.#label, this.#done, share, now - this.#started);
    if (process.stderr.isTTY) showStatus(line);
    else tell(line);
    this.#due = now + (process.stderr.isTTY ? REDRAW_MS : LOG_EVERY_MS);
  }

  end(): void {
    clearStatus();
  }
}

export function progressLine(label: string, done: number, share: number | undefined, elapsedMs: number): string {
  if (!share) return `${label} ${done} done`;
  const part = Math.min(share, 1);
  const bar = "#".repeat(Math.round(part * BAR_WIDTH)).padEnd(BAR_WIDTH, "-");
  const seconds = Math.ceil((elapsedMs / part - elapsedMs) / 1000);
  const left = seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
  return `${label} [${bar}] ${Math.floor(part * 100)}%, ${done} done, ${left} left`;
}
