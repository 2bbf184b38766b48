import type { Label } from "./kinds.js";
import { type Extracted, MAX_PARTS, MAX_UNPACKED_MB } from "./reading.js";

/** Its message is the cause. */
export class PastLimit extends Error {}

/** What one file may still unpack to, shared by all the files inside it. */
export class Allowance {
  #bytes = MAX_UNPACKED_MB * 2 ** 20;
  #parts = MAX_PARTS;

  spendOnPart(bytes: number): void {
    this.#bytes -= bytes;
    if (this.#bytes < 0) throw new PastLimit(`too_large: a file that unpacks to over ${MAX_UNPACKED_MB} MB`);
    if (--this.#parts < 0) throw new PastLimit(`too_large: a file of over ${MAX_PARTS} parts`);
  }
}

/** What the reader of a format needs for the files inside its own. */
export interface Nesting {
  readonly allowance: Allowance;
  read(bytes: Buffer, label: Label): Promise<Extracted>;
}
