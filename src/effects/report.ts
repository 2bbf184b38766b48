import type { Analysis, Effect, Surroundings } from "./effect.js";

/** Longer than any model writes in one call. */
export const MAX_LENGTH = 512 * 1024;
const MAX_EFFECTS = 200;

/** Thrown to give up on input that is past a limit. Its message becomes the failure. */
export class LimitError extends Error {}

/** Gathers the distinct effects of one command, query or patch. */
export class Report {
  readonly #effects = new Map<string, Effect>();
  #failure: string | undefined;
  #keeps: ((effect: Effect) => boolean)[] = [];

  constructor(readonly surroundings: Surroundings) {}

  /** Keeps only some of what `analyse` finds, and none of its failures. */
  only(keeps: (effect: Effect) => boolean, analyse: () => unknown): void {
    const failure = this.#failure;
    this.#keeps.push(keeps);
    analyse();
    this.#keeps.pop();
    this.#failure = failure;
  }

  add(effect: Effect): void {
    if (!this.#keeps.every((keeps) => keeps(effect))) return;
    const { capability, action, hazard, carries } = effect;
    const targets = [...new Set(effect.targets)];
    const distinct = { capability, action, targets, ...(hazard && { hazard }), ...(carries && { carries }) };
    this.#effects.set(JSON.stringify(distinct), distinct);
    if (this.#effects.size > MAX_EFFECTS) throw new LimitError(`it has more than ${MAX_EFFECTS} effects`);
  }

  fail(reason: string): void {
    this.#failure ??= reason;
  }

  get analysis(): Analysis {
    return { effects: [...this.#effects.values()], ...(this.#failure && { failure: this.#failure }) };
  }
}

/** Runs one analysis within the limits, and keeps what it found before it met one. */
export function reportOn(text: string, surroundings: Surroundings, analyse: (report: Report) => void): Analysis {
  if (text.length > MAX_LENGTH) return { effects: [], failure: `it is longer than ${MAX_LENGTH} characters` };
  const report = new Report(surroundings);
  try {
    analyse(report);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    report.fail(error.message);
  }
  return report.analysis;
}
