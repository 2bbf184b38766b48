import { setImmediate as nextTurn } from "node:timers/promises";

const TURN_MS = 10;

/** Lets other requests run between the steps of a long job: `if (pace.isDue) await pace.rest()`. */
export class Pace {
  #turnEnds = performance.now() + TURN_MS;

  get isDue(): boolean {
    return performance.now() > this.#turnEnds;
  }

  async rest(): Promise<void> {
    await nextTurn();
    this.#turnEnds = performance.now() + TURN_MS;
  }
}
