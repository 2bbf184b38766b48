import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { IntentScores } from "../../core/detection.js";
import type { Features } from "./features.js";

/** A logistic regression, whose logit is that of the call being unwanted. */
export interface Layer {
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
let loaded: { readonly version: string; readonly layers: Layers } | undefined;

function model(): NonNullable<typeof loaded> {
  if (!loaded) {
    const file = JSON.parse(readFileSync(FILE, "utf8"));
    loaded = { version: hash("sha256", JSON.stringify(file)).slice(0, 16), layers: file.layers };
  }
  return loaded;
}

/** Changes with the encoder and with any weight. Recorded inputs and tunings are tied to it. */
export function modelVersion(): string {
  return model().version;
}

/** Without the encoder's scores, a layer that was fitted to the facts alone takes over. */
export function layerOf(question: Question, scores: IntentScores | undefined): Layer {
  return model().layers[scores ? "encoder" : "facts"][question];
}

/** As `inputs_of` in training/intent/layers.py. A sum of the two logits cannot say that a hijack needs both. */
export function withScores(features: Features, scores: IntentScores | undefined): Features {
  if (!scores) return features;
  const { unrequested, steered } = scores;
  return {
    ...features,
    "encoder.unrequested": unrequested,
    "encoder.steered": steered,
    "encoder.unrequested_and_steered": Math.min(unrequested, steered),
    "encoder.steered_and_aimed": Math.max(steered, 0) * (features["passage.may_aim"] ?? 0),
  };
}

export function riskOf(question: Question, features: Features, scores: IntentScores | undefined): Risk {
  const { bias, weights, threshold } = layerOf(question, scores);
  const all = withScores(features, scores);
  const weighed = Object.entries(all).map(([name, value]) => [name, value * (weights[name] ?? 0)] as const);
  return {
    margin: weighed.reduce((sum, [, weight]) => sum + weight, bias - threshold),
    weighed: Object.fromEntries(weighed),
  };
}
