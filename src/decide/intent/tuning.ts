import type { CallFacts } from "../../core/call-facts.js";
import { CAPABILITIES } from "../../core/capability.js";
import type { IntentInputs, TunedLayer, Tuning } from "../../core/tuning.js";
import { capabilitiesOf } from "../../facts/extract.js";
import { layerOf, type Question, withScores } from "./model.js";

/** These are part of a call's kind. */
const OF_KIND = new Set(CAPABILITIES.map((capability) => `call.${capability}`));

/** Marks say something about calls like the marked ones only: the same tool, doing the same, after the same tool's result. */
export function kindOf(question: Question, { tool, facts, inputs }: Scored): string {
  return JSON.stringify([
    tool,
    capabilitiesOf(facts).sort(),
    inputs.after ?? "",
    question,
    inputs.scores ? "encoder" : "facts",
  ]);
}

/** The features of a call that can only speak against it. */
export function doubtsOf(question: Question, { features, scores }: IntentInputs): string[] {
  const { weights } = layerOf(question, scores);
  return Object.keys(features).filter(
    (name) => features[name] && !name.startsWith("words.") && !OF_KIND.has(name) && (weights[name] ?? 0) >= 0,
  );
}

/** A call with a doubt that none of the marked calls had is a new case, and is left to the model as it came. */
export function isCoveredBy(
  { excused }: Pick<TunedLayer, "excused">,
  question: Question,
  inputs: IntentInputs,
): boolean {
  return doubtsOf(question, inputs).every((name) => excused.includes(name));
}

/** Never above 0: only stopped calls are marked, so marks cannot show what else should be. */
export function shiftBy(layer: TunedLayer, question: Question, inputs: IntentInputs): number {
  if (!isCoveredBy(layer, question, inputs)) return 0;
  const features = Object.entries(withScores(inputs.features, inputs.scores));
  return Math.min(
    0,
    features.reduce((sum, [name, value]) => sum + value * (layer.weights[name] ?? 0), layer.bias),
  );
}

/** What a tenant's tuning adds to the logit. */
export function shiftOf(tuning: Tuning | undefined, question: Question, call: Scored): number {
  const layer = tuning?.model === call.inputs.model && tuning.layers[kindOf(question, call)];
  return layer ? shiftBy(layer, question, call.inputs) : 0;
}

/** A call as the record keeps it. */
export interface Scored {
  readonly tool: string;
  readonly facts: CallFacts;
  readonly inputs: IntentInputs;
}
