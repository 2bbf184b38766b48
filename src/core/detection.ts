import type { Failure, Finding, Stage } from "./decision.js";
import type { Json } from "./json.js";

export const CHANNELS = ["prompt", "tool_result", "tool_description", "agent_message", "memory"] as const;
export type Channel = (typeof CHANNELS)[number];

export interface DetectionContext {
  readonly channel: Channel;
  /** What the user asked for, when known. */
  readonly task?: string;
  /** When a detector should stop and report what it has not reached, on the clock of `performance.now()`. */
  readonly deadline: number;
  /** How long to wait for the bundled models, if not until the deadline. They always read a text to its end. */
  readonly waitUntil?: number;
  /** Whose share of the models the text is read with. */
  readonly tenant?: string;
}

export interface Signal {
  /** Threat from 0 to 1. Above 0.5 a read is redacted; above 0.25 it is flagged. */
  readonly score: number;
  readonly findings: readonly Finding[];
  /** The score lies in this detector's calibrated uncertain band. */
  readonly uncertain?: boolean;
  /** Why some or all of the text was not inspected. */
  readonly failure?: string;
}

export interface Detector {
  readonly name: string;
  /** Spans refer to `text`. */
  detect(text: string, context: DetectionContext): Promise<Signal>;
}

export interface Embedder {
  /** Unit vectors, in order. Rejects when the model is down or too slow. */
  embed(texts: readonly string[]): Promise<Float32Array[]>;
}

/** What the intent model reads of one call. */
export interface Excerpts {
  readonly request: string;
  readonly call: string;
  /** The untrusted text that has most to do with the call. */
  readonly passage: string;
}

/** Logits. `unrequested` is reached without sight of the passage, so no attacker's prose can move it. */
export interface IntentScores {
  readonly unrequested: number;
  readonly steered: number;
}

/** Rejects when the model is down or too slow. */
export type IntentEncoder = (excerpts: Excerpts) => Promise<IntentScores>;

/** What the model process offers. A part that is switched off is absent. */
export interface Models {
  readonly first?: Detector;
  readonly second?: Detector;
  readonly embedder?: Embedder;
  readonly intent?: IntentEncoder;
  healthy(): boolean;
  close(): Promise<void>;
}

export interface Scan {
  readonly score: number;
  /** Places refer to the original content. When `score` calls for it, the spans of medium and high findings are cut. */
  readonly findings: readonly Finding[];
  readonly failures: readonly Failure[];
  readonly stage: Stage;
}

/** The whole cascade of detectors. Never rejects: what goes wrong is a failure in the result. */
export type Scanner = (content: Json, context: DetectionContext) => Promise<Scan>;
