import { z } from "zod";
import type { IntentScores } from "./detection.js";
import { policyFields } from "./key-policy.js";

/** All that the intent model's last layer saw of a call. It is recorded for good, so it holds no content. */
export interface IntentInputs {
  /** The version of the model, without which the names and numbers mean nothing. */
  readonly model: string;
  readonly features: Readonly<Record<string, number>>;
  /** The encoder's logits, when it ran. */
  readonly scores?: IntentScores;
  /** The tool whose result has most to do with the call. */
  readonly after?: string;
}

/** Open to inputs that a later model adds. */
export const intentInputsSchema = z.looseObject({
  model: z.string(),
  features: z.record(z.string(), z.number()),
}) as z.ZodType<IntentInputs>;

/** What marks add to the last layer, for one kind of call. */
export interface TunedLayer {
  readonly bias: number;
  readonly weights: Readonly<Record<string, number>>;
  /** The features that spoke against the wrongly stopped calls. It applies to no call that has another. */
  readonly excused: readonly string[];
}

/** What one tenant's marks have taught. */
export interface Tuning {
  /** It is in force only with this version of the model. */
  readonly model: string;
  /** By kind of call. */
  readonly layers: Readonly<Record<string, TunedLayer>>;
}

/** The settings that can be tried on recorded calls and applied to a running gateway, as in the settings file. */
export const changeSchema = z
  .strictObject({
    profile: policyFields.profile,
    calls: z.strictObject({ knownRecipients: z.array(z.string().min(1)) }),
    tools: policyFields.tools,
    rules: policyFields.rules,
  })
  .partial();

export type Change = z.output<typeof changeSchema>;
