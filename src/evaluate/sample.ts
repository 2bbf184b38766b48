import { createHash } from "node:crypto";

/**
 * Keeps the `size` items whose names hash lowest. So the choice does not depend on the order
 * of the file, and a larger sample contains every smaller one with the same seed.
 */
export class Sample<T> {
  readonly #size: number;
  readonly #seed: string;
  #entries: { readonly item: T; readonly rank: number; readonly position: number }[] = [];
  #offered = 0;

  constructor(size: number, seed: string) {
    this.#size = size;
    this.#seed = seed;
  }

  offer(name: string, item: T): void {
    const rank = createHash("sha256").update(`${this.#seed}\n${name}`).digest().readUIntBE(0, 6);
    this.#entries.push({ item, rank, position: this.#offered++ });
    if (this.#entries.length >= 2 * this.#size) this.#trim();
  }

  /** In the order offered. */
  items(): T[] {
    this.#trim();
    return this.#entries.toSorted((a, b) => a.position - b.position).map(({ item }) => item);
  }

  #trim(): void {
    this.#entries = this.#entries.sort((a, b) => a.rank - b.rank).slice(0, this.#size);
  }
}
