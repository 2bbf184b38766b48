import { LRUCache } from "lru-cache";
import type { Config } from "../../core/config.js";
import type { Step } from "../../core/event.js";
import { isFileStep } from "../../core/file-step.js";
import { memoised } from "../../core/memoised.js";
import { isMessage, isModels, isPrincipal } from "../../core/steps.js";
import { hasPassingFailure } from "../../detect/scanner/failure.js";
import type { NotedEntry } from "../../history/note.js";
import { weightOf } from "../../history/sessions/bounds.js";
import { CACHE_IDLE_MS, purged } from "../../history/sessions/idle.js";
import { decide, NOTHING_FOUND } from "../../policy/decide.js";
import { foreignSpans } from "../../text/presumed.js";
import { blanked } from "../../text/retrieved.js";
import type { Position } from "../engine/authors.js";
import type { Conversation, ReadOptions } from "../engine/conversation.js";
import { isBuiltIn } from "../read/harness.js";
import { isGated } from "../read/prompt-gate.js";
import { recordRead } from "../read/settle.js";
import type { KeyedSteps } from "./keys.js";

const CACHE_SIZE = 16_000_000;
/** What an entry takes of the heap, however short its text. */
const LEAST_WEIGHT = 2000;

/** Whether the next request must ask about this entry again: it may have been released, or be readable by then. */
function isOpen({ step, decision }: NotedEntry, isNew: boolean): boolean {
  if (decision?.action === "hold" && isMessage(step)) return isNew;
  return hasPassingFailure(decision?.failures) || (isFileStep(step) && step.unreadable !== undefined);
}

/** Finds the part of a request's history that has not been seen before, and has the engine decide that. */
export class Transcripts {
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
  /** The user's own words. A known step is the same object on every turn, so a long request is gone through once. */
  readonly #wordsOf = memoised(({ content }: Step) =>
    typeof content === "string"
      ? blanked(content, foreignSpans(content, "prompt", this.#config?.delimiters ?? [])).trim()
      : undefined,
  );

  /** If there is no time for some of it, the rest is still decided and kept, so that a retry has less to do. */
  async entriesOf(
    conversation: Conversation,
    { steps, keys }: KeyedSteps,
    agent: Omit<Position, "isOpening">,
  ): Promise<NotedEntry[]> {
    const { runtime, scope } = conversation;
    const { config } = runtime.policy;
    if (config !== this.#config) this.#known.clear();
    this.#config = config;
    const whose = JSON.stringify([scope.session, scope.agent]);
    const [firstAnswer, lastAnswer] = [steps.findIndex(isModels), steps.findLastIndex(isModels)];
    const known = keys.map((key, index) => {
      const entry = this.#known.get(key + whose);
      return entry && isOpen(entry, index > lastAnswer) ? undefined : entry;
    });
    if (known.every((entry) => entry !== undefined)) return known;

    const build = async (key: string, step: Step, reading: ReadOptions): Promise<NotedEntry> => {
      const note = conversation.noteOf({ key, step }, reading.position);
      if (!isGated(step, config) || isBuiltIn(step, steps)) {
        // Nothing is decided about a system prompt, but a replay needs to know what the operator supplied.
        if (step.kind === "system" && reading.isNew && config.record === "full")
          await recordRead(runtime, scope, step, decide("prompt", NOTHING_FOUND, config), {});
        return conversation.entryOf(note);
      }
      // A result that a proxy has replaced cannot be delivered later, so only a message is quarantined.
      return conversation.read({ key, step }, { ...reading, outcomeKey: key, canWait: isMessage(note.step) });
    };

    let asked: Step | undefined;
    const calls = new Map<string | undefined, Step>();
    return Promise.all(
      steps.map((step, index) => {
        const [entry, request] = [known[index], asked];
        if (step.kind === "tool_call") calls.set(step.callId, step);
        if (step.kind === "prompt" && isPrincipal(step) && typeof step.content === "string")
          asked = entry?.note.step.content === step.content ? entry.note.step : step;
        if (entry) return entry;
        const key = keys[index] ?? "";
        const reading = {
          call: step.kind === "tool_result" ? calls.get(step.callId) : undefined,
          position: { ...agent, isOpening: firstAnswer < 0 || index < firstAnswer },
          isNew: index > lastAnswer,
        };
        return this.#once(key + whose, () => build(key, step, { ...reading, task: request && this.#wordsOf(request) }));
      }),
    );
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
