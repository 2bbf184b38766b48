const MIN_DEEDS = 3;

/** Which tools an agent has called in this session, and to whom it has written. */
export class Habits {
  #deeds = 0;
  readonly #kinds = new Set<string>();

  add(kind: string): void {
    this.#deeds++;
    this.#kinds.add(kind);
  }

  /** From 0 to 1: one less the chance of something new, as Witten and Bell estimate it from how often that happened. */
  surpriseAt(kind: string): number {
    if (this.#deeds < MIN_DEEDS || this.#kinds.has(kind)) return 0;
    return this.#deeds / (this.#deeds + this.#kinds.size);
  }
}
