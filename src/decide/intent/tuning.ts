import type { IntentInputs, Tuning } from "../../core/tuning.js";
import type { Features } from "./features.js";
import { type Question, withScores } from "./model.js";

type Subject = { readonly tool: string; readonly inputs: IntentInputs };

export function layerName(question: Question, { scores }: IntentInputs): string {
  return `${scores ? "encoder" : "facts"}.${question}`;
}

/** The model's own features, and those that only one tenant's marks can give a weight: the names of its tools. */
export function tunedFeatures({ tool, inputs }: Subject): Features {
  return {
    ...withScores(inputs.features, inputs.scores),
    [`tool:${JSON.stringify([tool, inputs.after ?? ""])}`]: 1,
  };
}

/** What a tenant's tuning adds to the logit. */
export function shiftOf(tuning: Tuning | undefined, question: Question, call: Subject): number {
  const weights = tuning?.model === call.inputs.model && tuning.layers[layerName(question, call.inputs)];
  if (!weights) return 0;
  return Object.entries(tunedFeatures(call)).reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), 0);
}
