import type { CallFacts } from "../../core/call-facts.js";
import type { Config } from "../../core/config.js";
import type { Tuning } from "../../core/tuning.js";
import { needsRequest } from "../referral.js";
import { type Question, type Risk, riskOf } from "./model.js";
import { type Scored, shiftOf } from "./tuning.js";

/** However sure the model is, a judgement stays something that the user can approve. */
export const MAX_SCORE = 0.74;
/** A call's score is near 0 or at its most within about this many logits of the threshold. */
const STEEPNESS = 2;

export interface Score {
  /** Threat from 0 to 1. Above 0.5 it holds the call. */
  readonly score: number;
  /** The threat that something steered the call. */
  readonly steered: number;
  readonly hijack: Risk;
  /** It needs no request, or the request is seen to cover it. */
  readonly isCovered: boolean;
}

const scoreAt = (margin: number): number => Math.min(1 / (1 + Math.exp(-STEEPNESS * margin)), MAX_SCORE);

export function questionOf({ hasRequest }: CallFacts): Question {
  return hasRequest ? "hijack" : "unseen";
}

/** The last layer. It sees only what is recorded, so that a trial on old calls scores them as the gate would. */
export function scoreOf(call: Scored, config: Pick<Config, "profile">, tuning?: Tuning): Score {
  const { facts, inputs } = call;
  const { features, scores } = inputs;
  const question = questionOf(facts);
  const hijack = riskOf(question, features, scores);
  const margin = hijack.margin + shiftOf(tuning, question, call);
  const steered = facts.exposure ? scoreAt(margin) : 0;
  // The strict guarantee rests on this layer, so it is never tuned.
  const isCovered =
    !needsRequest(facts, config) ||
    (facts.hasRequest &&
      facts.acts.every(({ naming }) => naming !== "none") &&
      riskOf("request", features, scores).margin <= 0);
  return { score: isCovered ? steered : MAX_SCORE, steered, hijack, isCovered };
}
