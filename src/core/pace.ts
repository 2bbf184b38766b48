import { setTimeout as sleep } from "node:timers/promises";

const TURN_MS = 10;
/** A request takes several turns of the event loop, and would otherwise wait for a step before each. */
const REST_MS = 1;

/** Lets other requests run between the steps of a long job: `if (pace.isDue) await pace.rest()`. */
export class Pace {
  #turnEnds = performance.now() + TURN_MS;

  get isDue(): boolean {
    return performance.now() > this.#turnEnds;
  }

  async rest(): Promise<void> {
    await sleep(REST_MS);
    this.#turnEnds = performance.now() + TURN_MS;
  }
}
