import { MAX_BYTES } from "../../core/json.js";

/** How long a message that is being inspected may keep those behind it waiting. */
const PATIENCE_MS = 200;

/** One direction of a connection. Messages are inspected side by side, and leave in the order in which they came. */
export class Lane<Item> {
  #previous: Promise<unknown> = Promise.resolve();
  readonly #inside = new Set<Promise<unknown>>();
  #size = 0;

  constructor(
    private readonly deliver: (item: Item) => unknown,
    private readonly patienceMs = PATIENCE_MS,
  ) {}

  /** Resolves when there is room for more. Only an item that is slow is ever overtaken. */
  async add(work: Promise<Item>, size = 0): Promise<void> {
    const previous = this.#previous;
    // Wrapped, so that the next item waits for this one to be handed over and not for it to be read.
    const turn = previous.then(() => work).then((item) => ({ sending: this.deliver(item) }));
    const isSlow = new Promise<boolean>((resolve) => {
      const timer = setTimeout(resolve, this.patienceMs, true);
      work.finally(() => clearTimeout(timer)).then(() => resolve(false));
    });
    this.#previous = isSlow.then((slow): Promise<unknown> => (slow ? previous : turn));
    const inside: Promise<unknown> = turn
      .then(({ sending }) => sending)
      .finally(() => {
        this.#size -= size;
        this.#inside.delete(inside);
      });
    this.#inside.add(inside);
    this.#size += size;
    while (this.#size > MAX_BYTES || this.#inside.size > 1000) await Promise.race(this.#inside);
  }

  async drained(): Promise<void> {
    while (this.#inside.size > 0) await Promise.all(this.#inside);
  }
}
