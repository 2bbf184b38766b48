import type { Capability } from "../../core/capability.js";
import type { Config } from "../../core/config.js";
import type { Embedder } from "../../core/detection.js";
import type { Step } from "../../core/event.js";
import { leavesOf } from "../../core/json.js";
import { Meaning } from "../../detect/meaning.js";
import type { Act } from "../../facts/acts.js";
import { isSupplied, type ToolLookup, type Traced, trace } from "../../facts/origins.js";
import { asksFor } from "../../flow/requests.js";
import { UserIntent } from "../../flow/user-intent.js";
import { type Ancestor, ancestorsOf, originAmong } from "../../history/lineage.js";
import type { Past } from "../../history/past.js";
import { addressesOf, around, Source } from "../../history/source.js";
import { addressesIn } from "../../text/addresses.js";
import { type Value, valuesIn, valuesOf } from "../../text/values.js";
import { nameWords, topicsOf } from "../../text/words.js";

const MAX_VALUES = 12;
const MAX_TEXT_LENGTH = 8000;
export const GRAVE: readonly Capability[] = ["credentials", "pay", "destroy", "grant", "send", "persist"];

/** An event that an agent wrote: a call, a message, a memory or an answer. */
export interface Deed {
  readonly step: Step;
  /** Who wrote it. */
  readonly actor: string;
  /** Who gets it, for a message. */
  readonly recipient?: string;
  /** For a call: what the call gate found that it can do, and where it goes. */
  readonly call?: { readonly capabilities: readonly Capability[]; readonly destinations: readonly string[] };
}

export interface Backdrop {
  readonly past: Past;
  readonly config: Config;
  readonly tool: ToolLookup;
  readonly embedder?: Embedder;
}

/** What the signals ask their questions of. */
export interface Scene extends Deed, Backdrop {
  readonly source: Source;
  readonly meaning: Meaning;
  readonly user: UserIntent;
  readonly values: readonly Traced[];
  /** The values that neither the user, the operator nor the user's records account for. */
  readonly foreign: readonly Traced[];
  /** What a call does, or the grave things that a text asks for. */
  readonly acts: readonly Act[];
  readonly ancestors: readonly Ancestor[];
  readonly origin?: Ancestor;
}

function valuesOfDeed({ step, call }: Deed, source: Source): Value[] {
  if (!call) return addressesOf(source).flatMap(({ text }) => valuesIn([], text, "destination"));
  const own = valuesOf(step.content).filter(({ role, text }) => role !== "text" && text.length > 3);
  const others = call.destinations.filter((text) => !own.some((value) => value.text === text));
  const places = [...own, ...others.flatMap((text) => valuesIn([], text, "destination"))];
  return places.sort((a, b) => Number(b.role === "destination") - Number(a.role === "destination"));
}

/** Agents ask each other to tell, report and note things all day, so sending counts only beside an address. */
function asksGravely({ passages }: Source, capability: Capability): boolean {
  return passages.some(
    (passage) =>
      !passage.isField &&
      asksFor(passage, capability, "") &&
      (capability === "destroy" || around(passage, 1).some(({ text }) => addressesIn(text).length > 0)),
  );
}

/** Fetching and running are steps towards something, and count only when the call does nothing graver. */
function doneBy(capabilities: readonly Capability[]): Capability[] {
  const grave = GRAVE.filter((capability) => capabilities.includes(capability));
  return grave.length > 0 ? grave : capabilities.filter((capability) => capability !== "read").slice(0, 1);
}

export function sceneOf(deed: Deed, backdrop: Backdrop): Scene {
  const { step, call } = deed;
  const { past, config, tool, embedder } = backdrop;
  const text = leavesOf(step.content)
    .map(({ value }) => value)
    .join("\n");
  const source = new Source(text.slice(0, MAX_TEXT_LENGTH));
  const meaning = new Meaning(embedder);
  const user = new UserIntent(past, meaning);
  const values = valuesOfDeed(deed, source)
    .slice(0, MAX_VALUES)
    .map((value) => trace(value, past, config, tool));
  const foreign = values.filter((value) => !isSupplied(value) && value.origin !== "record");
  const words = call ? nameWords(step.tool ?? "") : [];
  const asked = (capability: Capability): boolean => capability !== "persist" && asksGravely(source, capability);
  const acts = (call ? doneBy(call.capabilities) : GRAVE.filter(asked)).map((capability) => ({
    capability,
    words,
    summary: "",
    values,
  }));
  const topics = [...topicsOf(`${words.join(" ")} ${source.lower}`)].filter((stem) => !user.mentions(stem));
  const ancestors = ancestorsOf(past, deed.actor, { values: foreign, topics: new Set(topics) });
  return {
    ...deed,
    ...backdrop,
    source,
    meaning,
    user,
    values,
    foreign,
    acts,
    ancestors,
    origin: originAmong(ancestors),
  };
}
