import { hash } from "node:crypto";

/** The same name gives the same choices, on every machine. */
export class Random {
  #draws = 0;

  constructor(private readonly name: string) {}

  /** From 0 up to 1. */
  next(): number {
    return hash("sha256", `${this.name}\n${this.#draws++}`, "buffer").readUInt32BE() / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  /** Of a list that is not empty. */
  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }
}
