import { randomUUID } from "node:crypto";
import type { Step } from "../../core/event.js";
import type { Json, JsonObject } from "../../core/json.js";
import { type Cursor, LOST_RECORD, LOST_STEP, type Logs } from "../../core/sessions.js";
import { nameOf, objectOf, objectsIn, stringOf } from "../document.js";
import { isOwnId } from "../ids.js";
import { isReference } from "./items.js";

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

/** A request with more is refused for its number of blocks. */
const MAX_REFERENCES = 20_000;

/** One request's view of the history that Responses clients leave with the provider. */
export interface Recall {
  /** Fetches what the request names, in its body or by the `id` in its path. Rejects while the store is away. */
  load(body: JsonObject, id?: string): Promise<void>;
  thread(id: string): Thread | undefined;
  item(id: string): JsonObject | undefined;
  keepThread(id: string, thread: Thread): void;
  keepItem(id: string, item: JsonObject): void;
  /** Resolves once another gateway would find what has been kept. What could not be stored counts as forgotten. */
  saved(): Promise<void>;
}

/** The threads of one conversation share a log, in which each has the first `length` records for its steps. */
interface StoredThread extends Omit<Thread, "steps"> {
  readonly log: string;
  readonly length: number;
}

/** The end of such a log, and the steps up to there. */
interface End {
  readonly log: string;
  readonly cursor: Cursor;
  readonly steps: readonly Step[];
}

/** `scope` stands for the caller's credentials. */
export function recallFrom(logs: Logs, scope: string): Recall {
  const threads = new Map<string, Thread | undefined>();
  const items = new Map<string, JsonObject | undefined>();
  let end: End | undefined;
  let saving = Promise.resolve();

  async function get(name: string): Promise<string | undefined> {
    return (await logs.exchange(`${scope} ${name}`, undefined, [])).records.at(-1);
  }

  async function getItem(id: string): Promise<JsonObject | undefined> {
    const record = await get(`item ${id}`);
    return record ? JSON.parse(record) : undefined;
  }

  async function put(name: string, value: object): Promise<void> {
    const added = [JSON.stringify(value)];
    const { records, cursor } = await logs.exchange(`${scope} ${name}`, undefined, added);
    if (records.length > 0) await logs.compact(`${scope} ${name}`, cursor, added);
  }

  async function getThread(id: string): Promise<Thread | undefined> {
    const record = await get(`thread ${id}`);
    // The provider can go on from an id of its own, though what lies behind it is gone here.
    const lost = isOwnId(id) ? undefined : { ...NEW_THREAD, steps: [LOST_STEP], upstreamId: id };
    if (!record) return record === LOST_RECORD ? lost : undefined;
    const { log, length, ...rest }: StoredThread = JSON.parse(record);
    const { records, cursor } = await logs.exchange(log, undefined, []);
    if (records.length < length || records.includes(LOST_RECORD)) return { ...rest, steps: [LOST_STEP] };
    const steps = records.slice(0, length).flatMap((record): Step[] => JSON.parse(record));
    if (records.length === length) end = { log, cursor, steps };
    return { ...rest, steps };
  }

  /** Stores only what is new. A thread that branches off, because another went on first, starts a log of its own. */
  async function putSteps(steps: readonly Step[]): Promise<End> {
    if (end?.steps.every((step, index) => step === steps[index])) {
      if (end.steps.length === steps.length) return end;
      const { cursor } = await logs.exchange(end.log, end.cursor, [JSON.stringify(steps.slice(end.steps.length))]);
      if (cursor.offset === end.cursor.offset + 1) return { log: end.log, cursor, steps };
    }
    const log = `steps ${randomUUID()}`;
    return { log, cursor: (await logs.exchange(log, undefined, [JSON.stringify(steps)])).cursor, steps };
  }

  function save(work: () => Promise<void>): void {
    saving = saving.then(work).catch(() => undefined);
  }

  return {
    async load(body, id) {
      const named = [id, body.previous_response_id, body.conversation, objectOf(body.conversation).id];
      const references = [...objectsIn(body.input), ...objectsIn(body.items)].filter(([, item]) => isReference(item));
      const itemIds = references.slice(0, MAX_REFERENCES).map(([, item]) => nameOf(item.id));
      await Promise.all([
        ...named.flatMap((each) => stringOf(each) ?? []).map(async (each) => threads.set(each, await getThread(each))),
        ...[...new Set(itemIds)].map(async (each) => items.set(each, await getItem(each))),
      ]);
    },
    thread: (id) => threads.get(id),
    item: (id) => items.get(id),
    keepThread: (id, { steps, ...rest }) =>
      save(async () => {
        end = await putSteps(steps);
        await put(`thread ${id}`, { ...rest, log: end.log, length: end.cursor.offset });
      }),
    keepItem: (id, item) => save(() => put(`item ${id}`, item)),
    saved: () => saving,
  };
}
