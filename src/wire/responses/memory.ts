import { LRUCache } from "lru-cache";
import type { Step } from "../../core/event.js";
import { type Json, type JsonObject, textOf } from "../../core/json.js";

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

/** The history that Responses clients leave with the provider. The least recently used is forgotten first. */
export class ResponsesMemory {
  private readonly threads = new LRUCache<string, Thread>({ maxSize: MAX_CHARACTERS, sizeCalculation: sizeOf });
  private readonly items = new LRUCache<string, JsonObject>({
    maxSize: MAX_CHARACTERS / 8,
    sizeCalculation: (item) => ENTRY_OVERHEAD + JSON.stringify(item).length,
  });

  /** `scope` stands for the caller's credentials. */
  within(scope: string): Recall {
    return {
      thread: (id) => this.threads.get(`${scope} ${id}`),
      item: (id) => this.items.get(`${scope} ${id}`),
      keepThread: (id, thread) => void this.threads.set(`${scope} ${id}`, thread),
      keepItem: (id, item) => void this.items.set(`${scope} ${id}`, item),
    };
  }
}
