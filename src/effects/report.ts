import type { Analysis, Dependency, Effect, Surroundings } from "./effect.js";

/** Longer than any model writes in one call. */
export const MAX_LENGTH = 512 * 1024;
const MAX_EFFECTS = 200;
const MAX_DEPENDENCIES = 1000;

/** Thrown to give up on input that is past a limit. Its message becomes the failure. */
export class LimitError extends Error {}

/** Gathers the distinct effects of one command, query or patch. */
export class Report {
  readonly #effects = new Map<string, Effect>();
  readonly #dependencies = new Map<string, Dependency>();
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
    const { capability, action, hazard, carries, isLogin, isFinal } = effect;
    const targets = [...new Set(effect.targets)];
    const distinct = {
      capability,
      action,
      targets,
      ...(hazard && { hazard }),
      ...(carries && { carries }),
      ...(isFinal && { isFinal }),
      ...(carries === "secrets" && isLogin && { isLogin }),
    };
    this.#effects.set(JSON.stringify(distinct), distinct);
    if (this.#effects.size > MAX_EFFECTS) throw new LimitError(`it has more than ${MAX_EFFECTS} effects`);
  }

  depend(dependency: Dependency): void {
    if (this.#keeps.length === 0 || dependency.kind === "package")
      this.#dependencies.set(dependency.target, dependency);
    if (this.#dependencies.size > MAX_DEPENDENCIES)
      throw new LimitError(`it has more than ${MAX_DEPENDENCIES} dependencies`);
  }

  fail(reason: string): void {
    this.#failure ??= reason;
  }

  get analysis(): Analysis {
    const dependencies = [...this.#dependencies.values()];
    return {
      effects: [...this.#effects.values()],
      ...(dependencies.length > 0 && { dependencies }),
      ...(this.#failure && { failure: this.#failure }),
    };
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
