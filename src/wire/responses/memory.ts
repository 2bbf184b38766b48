import { LRUCache } from "lru-cache";
import type { Step } from "../../core/event.js";
import { type Json, type JsonObject, textOf } from "../../core/json.js";
import { Keeper, type Kept } from "../../history/sessions/keeper.js";

/** What lies behind a response id or a conversation id. */
export interface Thread {
  /** The steps that the provider holds. */
  readonly steps: readonly Step[];
  /** The response that the provider should go on from. A response that Taintline made points to an earlier one. */
  readonly upstreamId?: string;
  /** Outputs for held calls, which the provider is still waiting for. */
  readonly owed: readonly JsonObject[];
  /** Items that the client takes to be stored, but that never went upstream. */
  readonly unsent: readonly Json[];
  /** Once the response has finished: its gated output, as JSON text. */
  readonly output?: string;
  /** Until then: what is needed to gate it when it is fetched. */
  readonly unfinished?: { readonly setup: readonly Step[]; readonly conversation?: string };
  /** The whole response, as JSON text, when Taintline made it. */
  readonly ownResponse?: string;
}

export const NEW_THREAD: Thread = { steps: [], owed: [], unsent: [] };

const MAX_CHARACTERS = 48_000_000;
const ENTRY_OVERHEAD = 200;

/** Threads share their steps, so each is measured once. */
const stepSizes = new WeakMap<Step, number>();

function sizeOf({ steps, owed, unsent, output = "", ownResponse = "", unfinished }: Thread): number {
  let size = ENTRY_OVERHEAD + output.length + ownResponse.length + JSON.stringify([owed, unsent]).length;
  for (const step of [...steps, ...(unfinished?.setup ?? [])]) {
    const stepSize = stepSizes.get(step) ?? ENTRY_OVERHEAD + textOf(step.content).length;
    stepSizes.set(step, stepSize);
    size += stepSize;
  }
  return size;
}

/** One API key's view of what is remembered. */
export interface Recall {
  thread(id: string): Thread | undefined;
  item(id: string): JsonObject | undefined;
  keepThread(id: string, thread: Thread): void;
  keepItem(id: string, item: JsonObject): void;
}

/** Values by id, of which the least recently used is forgotten first. */
class Remembered<T extends object> {
  private readonly kept: LRUCache<string, Kept<T>>;

  constructor(
    private readonly maxSize: number,
    private readonly keeper: Keeper,
  ) {
    this.kept = new LRUCache({ maxSize, dispose: (kept) => keeper.forget(kept) });
  }

  get(id: string): T | undefined {
    const kept = this.kept.get(id);
    try {
      return kept && this.keeper.use(kept);
    } catch {
      // History that cannot be read counts as forgotten, and so as uninspected.
      return undefined;
    }
  }

  set(id: string, value: T, size: number): void {
    if (size > this.maxSize) this.kept.delete(id);
    else this.kept.set(id, this.keeper.keep(value), { size });
  }
}

/** The history that Responses clients leave with the provider. */
export class ResponsesMemory {
  private readonly threads: Remembered<Thread>;
  private readonly items: Remembered<JsonObject>;

  constructor(keeper = new Keeper()) {
    this.threads = new Remembered(MAX_CHARACTERS, keeper);
    this.items = new Remembered(MAX_CHARACTERS / 8, keeper);
  }

  /** `scope` stands for the caller's credentials. */
  within(scope: string): Recall {
    return {
      thread: (id) => this.threads.get(`${scope} ${id}`),
      item: (id) => this.items.get(`${scope} ${id}`),
      keepThread: (id, thread) => this.threads.set(`${scope} ${id}`, thread, sizeOf(thread)),
      keepItem: (id, item) => this.items.set(`${scope} ${id}`, item, ENTRY_OVERHEAD + JSON.stringify(item).length),
    };
  }
}
