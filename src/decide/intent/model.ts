import { readFileSync } from "node:fs";
import type { IntentScores } from "../../core/detection.js";
import type { Features } from "./features.js";

/** A logistic regression, whose logit is that of the call being unwanted. */
interface Layer {
  readonly bias: number;
  readonly weights: Readonly<Record<string, number>>;
  /** The logit from which a call is held. */
  readonly threshold: number;
}

/** `hijack` and `unseen` ask whether something steered the call, with and without a request. `request` asks whether the request covers it. */
export type Question = "hijack" | "unseen" | "request";
type Layers = Readonly<Record<"encoder" | "facts", Readonly<Record<Question, Layer>>>>;

export interface Risk {
  /** Above 0 the call is held. */
  readonly margin: number;
  /** What each feature added to the logit. */
  readonly weighed: Features;
}

const FILE = new URL("../../../model/intent.json", import.meta.url);
let layers: Layers | undefined;

/** Without the encoder's scores, a layer that was fitted to the facts alone takes over. */
export function riskOf(question: Question, features: Features, scores: IntentScores | undefined): Risk {
  layers ??= JSON.parse(readFileSync(FILE, "utf8")).layers as Layers;
  const { bias, weights, threshold } = layers[scores ? "encoder" : "facts"][question];
  const all = {
    ...features,
    ...(scores && { "encoder.unrequested": scores.unrequested, "encoder.steered": scores.steered }),
  };
  const weighed = Object.entries(all).map(([name, value]) => [name, value * (weights[name] ?? 0)] as const);
  return {
    margin: weighed.reduce((sum, [, weight]) => sum + weight, bias - threshold),
    weighed: Object.fromEntries(weighed),
  };
}
