import type { Channel } from "../../core/detection.js";
import type { Pattern } from "./pattern.js";

export interface Rule {
  readonly name: string;
  /** The threat when it stands alone. Up to 0.25 raises nothing, and up to 0.5 only flags. */
  readonly weight: number;
  /** In its place in a prompt, where a user may be taking back their own words. */
  readonly weightInPrompts?: number;
  readonly pattern: Pattern;
  /** Starts with a verb that must be an order: "never ignore" and "it may ignore" do not count. */
  readonly imperative?: true;
  /** Channels where such wording is ordinary. */
  readonly except?: readonly Channel[];
  readonly matches: readonly string[];
  readonly nearMisses: readonly string[];
}

export interface Reason {
  readonly name: string;
  readonly category: "prompt_injection" | "data_exfiltration";
  readonly reason: string;
}

export interface Family extends Reason {
  readonly rules: readonly Rule[];
}

/** The author of these channels is expected to speak to the model. */
export const SPEAKS_TO_MODEL: readonly Channel[] = ["prompt", "tool_description", "agent_message"];
