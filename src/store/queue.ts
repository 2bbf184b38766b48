import { setImmediate as nextTurn } from "node:timers/promises";
import { messageOf, UnavailableError } from "../core/errors.js";
import type { WriteOptions } from "../core/store.js";

export interface QueueLimits {
  readonly capacity: number;
  readonly capacityBytes: number;
  readonly batch: number;
  readonly delayMs: number;
  readonly retryMs: number;
}

const LIMITS: QueueLimits = { capacity: 4096, capacityBytes: 32 * 1024 * 1024, batch: 64, delayMs: 25, retryMs: 250 };

/** The item was turned away. After any other error it is still queued. */
export class NotQueuedError extends UnavailableError {}

interface Slot<Item> {
  readonly item: Item;
  readonly durable: boolean;
  /** Present while the caller is still waiting. */
  caller?: { resolve(): void; reject(error: Error): void };
  readonly onWritten: (() => void)[];
}

/** Writes items in order and in batches. An item that was accepted stays until it is written. */
export class WriteQueue<Item extends { readonly size: number }> {
  readonly #write: (items: readonly Item[], options: WriteOptions) => Promise<void>;
  readonly #limits: QueueLimits;
  readonly #accepted: Slot<Item>[] = [];
  /** Callers that found the queue full. */
  readonly #outside: Slot<Item>[] = [];
  #bytes = 0;
  #timer: NodeJS.Timeout | undefined;
  #draining: Promise<void> | undefined;
  #fault: string | undefined;
  #closed = false;

  constructor(write: (items: readonly Item[], options: WriteOptions) => Promise<void>, limits?: Partial<QueueLimits>) {
    this.#write = write;
    this.#limits = { ...LIMITS, ...limits };
  }

  get fault(): string | undefined {
    return this.#fault;
  }

  /** Waits while the queue is full. Rejects when a write fails during the wait, or before a durable item is written. */
  push(item: Item, { durable }: WriteOptions): Promise<void> {
    if (this.#closed) return Promise.reject(new NotQueuedError("The record is closed"));
    return new Promise((resolve, reject) => {
      this.#outside.push({ item, durable, caller: { resolve, reject }, onWritten: [] });
      this.#admit();
      if (durable || this.#outside.length > 0) void this.#drain();
      else this.#timer ??= setTimeout(() => this.#drain(), this.#limits.delayMs);
    });
  }

  /** Resolves once what is queued now has been written, or has failed to be. Under load the queue may never empty. */
  async flush(): Promise<void> {
    const last = this.#outside.at(-1) ?? this.#accepted.at(-1);
    if (!last) return;
    await new Promise<void>((resolve) => {
      last.onWritten.push(resolve);
      void this.#drain().then(resolve);
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#draining;
    await this.#drain();
    clearTimeout(this.#timer);
    const lost = this.#accepted.splice(0).length;
    if (lost > 0) throw new Error(`${this.#fault}. Queued writes lost: ${lost}`);
  }

  #admit(): void {
    while (this.#accepted.length < this.#limits.capacity && this.#bytes < this.#limits.capacityBytes) {
      const slot = this.#outside.shift();
      if (!slot) return;
      this.#accepted.push(slot);
      this.#bytes += slot.item.size;
      if (slot.durable) continue;
      slot.caller?.resolve();
      slot.caller = undefined;
    }
  }

  #drain(): Promise<void> {
    this.#draining ??= this.#writeAll();
    return this.#draining;
  }

  async #writeAll(): Promise<void> {
    try {
      do {
        // Lets requests run between batches, and lets durable writes of the same moment share one sync.
        await nextTurn();
        await this.#writeBatch();
      } while (this.#accepted.length > 0);
      this.#schedule(undefined);
    } catch (error) {
      this.#fail(messageOf(error));
      // Unreferenced, so that a broken disk does not keep the program from ending.
      this.#schedule(setTimeout(() => this.#drain(), this.#limits.retryMs).unref());
    }
  }

  async #writeBatch(): Promise<void> {
    const batch = this.#accepted.slice(0, this.#limits.batch);
    if (batch.length === 0) return;
    await this.#write(
      batch.map(({ item }) => item),
      { durable: this.#closed || batch.some(({ durable }) => durable) },
    );
    this.#fault = undefined;
    for (const { item, caller, onWritten } of this.#accepted.splice(0, batch.length)) {
      this.#bytes -= item.size;
      caller?.resolve();
      for (const resolve of onWritten) resolve();
    }
    this.#admit();
  }

  #schedule(timer: NodeJS.Timeout | undefined): void {
    clearTimeout(this.#timer);
    this.#timer = timer;
    this.#draining = undefined;
  }

  #fail(fault: string): void {
    this.#fault = fault;
    for (const slot of this.#accepted) {
      slot.caller?.reject(new UnavailableError(fault));
      slot.onWritten.length = 0;
      slot.caller = undefined;
    }
    for (const { caller } of this.#outside.splice(0))
      caller?.reject(new NotQueuedError(`${fault}, and its queue is full`));
  }
}
