import type { Config } from "../../core/config.js";
import type { Embedder } from "../../core/detection.js";
import type { Step } from "../../core/event.js";
import { leavesOf } from "../../core/json.js";
import { Meaning } from "../../detect/meaning.js";
import { type Traced, trace } from "../../facts/origins.js";
import { isForeign, type Lineage, lineageOf } from "../../facts/relays.js";
import type { ToolLookup } from "../../facts/sources.js";
import type { Past } from "../../history/past.js";
import { addressesOf, Source } from "../../history/source.js";
import { valuesIn } from "../../text/values.js";

const MAX_VALUES = 12;
const MAX_TEXT_LENGTH = 8000;

/** A text that an agent wrote: a message, a memory or an answer. */
export interface SignalEvent {
  readonly step: Step;
  /** Who wrote it. */
  readonly actor: string;
  /** Who gets it, for a message. */
  readonly recipient?: string;
}

export interface SceneContext {
  readonly past: Past;
  readonly config: Config;
  readonly tool: ToolLookup;
  readonly embedder?: Embedder;
}

/** What the signals ask their questions of. */
export interface Scene extends SignalEvent, SceneContext, Lineage {
  readonly source: Source;
  readonly meaning: Meaning;
  /** The addresses in it that neither the user, the operator nor the user's records account for. */
  readonly foreign: readonly Traced[];
}

export function sceneOf(event: SignalEvent, context: SceneContext): Scene {
  const { past, config, tool, embedder } = context;
  const text = leavesOf(event.step.content)
    .map(({ value }) => value)
    .join("\n");
  const source = new Source(text.slice(0, MAX_TEXT_LENGTH));
  const foreign = addressesOf(source)
    .flatMap(({ text }) => valuesIn([], text, "destination"))
    .slice(0, MAX_VALUES)
    .map((value) => trace(value, past, config, tool))
    .filter(isForeign);
  const lineage = lineageOf(past, event.actor, source.text, foreign);
  return { ...event, ...context, ...lineage, source, meaning: new Meaning(embedder), foreign };
}
