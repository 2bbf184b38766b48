import { LRUCache } from "lru-cache";
import type { Config } from "../core/config.js";
import type { Step } from "../core/event.js";
import { textOf } from "../core/json.js";
import { isMessage, isModels, isPrincipal } from "../core/steps.js";
import type { Outcome } from "../core/store.js";
import type { Note, NotedEntry } from "../history/note.js";
import { weightOf } from "../history/sessions/bounds.js";
import { CACHE_IDLE_MS, purged } from "../history/sessions/idle.js";
import { approval, TRACED } from "../holds/holds.js";
import { retrievedSpans } from "../text/retrieved.js";
import { entryOf, keyAfter } from "./entries.js";
import type { ReadContext } from "./read/gate.js";
import { isBuiltIn } from "./read/harness.js";
import { recordRead, settleRead } from "./read/settle.js";
import type { Runtime, Scope, Standpoint } from "./runtime.js";

const CACHE_SIZE = 16_000_000;
/** What an entry takes of the heap, however short its text. */
const LEAST_WEIGHT = 2000;

export interface KeyedSteps {
  readonly steps: readonly Step[];
  readonly keys: readonly string[];
  /** The key of the first step that is neither a system message nor a definition. */
  readonly opening: string;
}

/**
 * Clients change the system prompt and the tool list between turns, so those stay out of the chain and hang from
 * the conversation's opening. A change of profile or of `users` is meant to change outcomes, and starts afresh.
 * `salt` sets apart a conversation whose outcomes depend on more than its own history.
 */
export function keyed(steps: readonly Step[], { profile, users, detectors }: Config, salt = ""): KeyedSteps {
  const isSetting = ({ kind }: Step): boolean => kind === "system" || kind === "tool_definition";
  let previous = `${profile}/${users}/${detectors.enabled}${salt}`;
  const chain = steps.map((step) => {
    if (isSetting(step)) return undefined;
    previous = keyAfter(previous, step);
    return previous;
  });
  const opening = chain.find((key) => key !== undefined) ?? previous;
  const mark = salt.startsWith(TRACED) ? TRACED : "";
  const keys = steps.map((step, index) => (chain[index] ?? keyAfter(opening, step)) + mark);
  return { steps, keys, opening: opening + mark };
}

/** What a named session knows about the steps of a request. */
export interface Acquaintance {
  /** The step as it should be decided, and whose words it holds. */
  noteOf(key: string, step: Step, index: number): Note;
  readonly standpoint?: Standpoint;
}

/** Turns a request's history into entries, deciding only the steps that have not been seen before. */
export class Transcripts {
  readonly #runtime: Runtime;
  readonly #known = purged(
    new LRUCache<string, NotedEntry>({
      maxSize: CACHE_SIZE,
      sizeCalculation: (entry) => Math.max(weightOf(entry), LEAST_WEIGHT),
      ttl: CACHE_IDLE_MS,
      updateAgeOnGet: true,
    }),
  );
  readonly #pending = new Map<string, Promise<NotedEntry>>();
  #config?: Config;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  async entriesOf(scope: Scope, { steps, keys }: KeyedSteps, acquaintance: Acquaintance): Promise<NotedEntry[]> {
    const runtime = this.#runtime;
    const { config } = runtime.policy;
    if (config !== this.#config) this.#known.clear();
    this.#config = config;
    const whose = JSON.stringify([scope.session, scope.agent]);
    const lastAnswer = steps.findLastIndex(isModels);
    const known = keys.map((key, index) => {
      const entry = this.#known.get(key + whose);
      // A message that the model has yet to answer may have been released since.
      return entry?.decision?.action === "hold" && index > lastAnswer && isMessage(entry.step) ? undefined : entry;
    });
    if (known.every((entry) => entry !== undefined)) return known;

    const needsGate = (step: Step): boolean =>
      !isModels(step) && (step.kind !== "system" || retrievedSpans(textOf(step.content), config.delimiters).length > 0);
    const unknownKeys = keys.filter((_, index) => !known[index]);
    // Without the store, deciding again is the best that can be done.
    const stored = runtime.store.getOutcomes(scope.tenant, unknownKeys).catch(() => new Map<string, Outcome>());
    const deadline = performance.now() + config.detectors.deadlineMs;

    const build = async (note: Note, context: ReadContext, isNew: boolean): Promise<NotedEntry> => {
      const { key, step } = note;
      if (!needsGate(step)) return entryOf(note, config);
      const cached = this.#known.peek(key + whose)?.note.outcome;
      const earlier = cached ?? (await stored).get(key);
      // The same attack met again in another session belongs in that session's record too.
      if (earlier && !cached && isNew && earlier.decision.action !== "allow" && earlier.session !== scope.session) {
        await recordRead(runtime, scope, step, earlier.decision, context);
      }
      if (!earlier && isBuiltIn(step, steps)) return entryOf(note, config);
      const outcome = earlier ?? (await settleRead(runtime, scope, step, context, key));
      const released = await this.#released(scope, step, outcome, isNew).catch(() => undefined);
      return entryOf({ ...note, outcome: released ?? outcome }, config);
    };

    let task: string | undefined;
    const calls = new Map<string | undefined, Step>();
    return Promise.all(
      steps.map((step, index) => {
        const key = keys[index] ?? "";
        const call = step.kind === "tool_result" ? calls.get(step.callId) : undefined;
        // A result that a proxy has replaced cannot be delivered later, so only a message is quarantined.
        const context = { task, deadline, call, priority: index - steps.length };
        if (step.kind === "tool_call") calls.set(step.callId, step);
        if (step.kind === "prompt" && isPrincipal(step) && typeof step.content === "string") task = step.content;
        return (
          known[index] ??
          this.#once(key + whose, () => {
            const note = acquaintance.noteOf(key, step, index);
            const standpoint = isMessage(note.step) ? acquaintance.standpoint : undefined;
            return build(note, { ...context, standpoint }, index > lastAnswer);
          })
        );
      }),
    );
  }

  /** A release is stored like any outcome, since the hold itself expires. */
  async #released(scope: Scope, step: Step, held: Outcome, isNew: boolean): Promise<Outcome | undefined> {
    const { id, action } = held.decision;
    if (action !== "hold" || !isMessage(step)) return undefined;
    const { store } = this.#runtime;
    const key = `released/${id}`;
    const stored = (await store.getOutcomes(scope.tenant, [key])).get(key);
    if (stored || !isNew || !(await store.moveHold(scope.tenant, id, "released", "delivered"))) return stored;
    const outcome = { ...held, ...approval(this.#runtime, id, "read") };
    await recordRead(this.#runtime, scope, step, outcome.decision, { deadline: 0 });
    return store.putOutcome(scope.tenant, key, outcome, { durable: true });
  }

  #once(slot: string, build: () => Promise<NotedEntry>): Promise<NotedEntry> {
    const pending =
      this.#pending.get(slot) ??
      build()
        .then((entry) => {
          this.#known.set(slot, entry);
          return entry;
        })
        .finally(() => this.#pending.delete(slot));
    this.#pending.set(slot, pending);
    return pending;
  }
}
