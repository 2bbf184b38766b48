import { LRUCache } from "lru-cache";
import type { Config } from "../core/config.js";
import type { Step } from "../core/event.js";
import { textOf } from "../core/json.js";
import type { Outcome } from "../core/store.js";
import type { Entry } from "../flow/history.js";
import { weightOf } from "../session/memory.js";
import { retrievedSpans } from "../text/retrieved.js";
import { keyAfter, modelEntry, readEntry } from "./entries.js";
import { isModels, isPrincipal, judgeRead, type ReadContext } from "./read-gate.js";
import { type Runtime, record, type Scope } from "./runtime.js";

const CACHE_SIZE = 16_000_000;

export interface KeyedSteps {
  readonly steps: readonly Step[];
  readonly keys: readonly string[];
  /** The key of the first step that is neither a system message nor a definition. */
  readonly opening: string;
}

/**
 * Clients change the system prompt and the tool list between turns, so those stay out of the chain and hang from
 * the conversation's opening. A change of profile or of `users` is meant to change outcomes, and starts afresh.
 */
export function keyed(steps: readonly Step[], { profile, users, detectors }: Config): KeyedSteps {
  const isSetting = ({ kind }: Step): boolean => kind === "system" || kind === "tool_definition";
  let previous = `${profile}/${users}/${detectors.enabled}`;
  const chain = steps.map((step) => {
    if (isSetting(step)) return undefined;
    previous = keyAfter(previous, step);
    return previous;
  });
  const opening = chain.find((key) => key !== undefined) ?? previous;
  return { steps, keys: steps.map((step, index) => chain[index] ?? keyAfter(opening, step)), opening };
}

/** Keeps the first outcome under its key, so that the same history gives the same bytes ever after. */
export async function settleRead(
  runtime: Runtime,
  scope: Scope,
  step: Step,
  context: ReadContext,
  key?: string,
): Promise<Outcome> {
  const startedAt = performance.now();
  let outcome = await judgeRead(runtime, step, context);
  if (key !== undefined) {
    // An outcome that another try would reach again can wait for the next batch.
    const durable = outcome.decision.action !== "allow";
    // If the store is failing, the record says so below and the outcome still repeats from memory.
    outcome = await runtime.store.putOutcome(scope.tenant, key, outcome, { durable }).catch(() => outcome);
  }
  return { ...outcome, decision: await record(runtime, scope, step, outcome.decision, startedAt) };
}

/** Turns a request's history into entries, deciding only the steps that have not been seen before. */
export class Transcripts {
  readonly #runtime: Runtime;
  readonly #known = new LRUCache<string, Entry>({ maxSize: CACHE_SIZE, sizeCalculation: weightOf });
  readonly #pending = new Map<string, Promise<Entry>>();
  #config?: Config;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  async entriesOf(scope: Scope, { steps, keys }: KeyedSteps, isRelayed: (step: Step) => boolean): Promise<Entry[]> {
    const runtime = this.#runtime;
    const { config } = runtime.policy;
    if (config !== this.#config) this.#known.clear();
    this.#config = config;
    const slotOf = (key: string): string => `${key} ${scope.tenant} ${scope.session}`;
    const known = keys.map((key) => this.#known.get(slotOf(key)));
    if (known.every((entry) => entry !== undefined)) return known;

    const needsGate = (step: Step): boolean =>
      !isModels(step) && (step.kind !== "system" || retrievedSpans(textOf(step.content), config.delimiters).length > 0);
    const unknownKeys = keys.filter((_, index) => !known[index]);
    // Without the store, deciding again is the best that can be done.
    const stored = runtime.store.getOutcomes(scope.tenant, unknownKeys).catch(() => new Map<string, Outcome>());
    const deadline = performance.now() + config.detectors.deadlineMs;
    const lastAnswer = steps.findLastIndex(isModels);

    const build = async (step: Step, key: string, context: ReadContext, isNew: boolean): Promise<Entry> => {
      if (isModels(step)) return modelEntry(key, step, config);
      const relayed = step.kind === "prompt" && isRelayed(step);
      if (!needsGate(step)) return readEntry(key, step, undefined, config);
      const earlier = (await stored).get(key);
      // The same attack met again in another session belongs in that session's record too.
      if (earlier && isNew && earlier.decision.action !== "allow") {
        await record(runtime, scope, step, earlier.decision, performance.now());
      }
      return readEntry(key, step, earlier ?? (await settleRead(runtime, scope, step, context, key)), config, relayed);
    };

    let task: string | undefined;
    return Promise.all(
      steps.map((step, index) => {
        const key = keys[index] ?? "";
        const context = { task, deadline, priority: index - steps.length };
        if (step.kind === "prompt" && isPrincipal(step) && typeof step.content === "string") task = step.content;
        return known[index] ?? this.#once(slotOf(key), () => build(step, key, context, index > lastAnswer));
      }),
    );
  }

  #once(slot: string, build: () => Promise<Entry>): Promise<Entry> {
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
