import type { Channel, Excerpts, IntentScores, Signal } from "../../core/detection.js";

/** What one model process loads. */
export interface Load {
  readonly tagger?: boolean;
  /** The sentence embedder and the intent model's encoder. */
  readonly embedder?: boolean;
  /** The folder of an ONNX text classifier. */
  readonly classifier?: string;
  readonly scoreCacheDir?: string;
}

export interface DetectTask {
  readonly kind: "detect";
  readonly text: string;
  readonly channel: Channel;
  /** The start of what the user asked for. */
  readonly request?: string;
  readonly tenant?: string;
}

export interface EmbedTask {
  readonly kind: "embed";
  readonly texts: readonly string[];
}

export interface IntentTask {
  readonly kind: "intent";
  readonly excerpts: Excerpts;
}

export type Task = DetectTask | EmbedTask | IntentTask;
export type Answer<T extends Task> = T extends DetectTask
  ? Signal
  : T extends EmbedTask
    ? Float32Array[]
    : IntentScores;

export interface Request {
  readonly id: number;
  readonly task: Task;
  /** A duration, because the two processes share no clock. */
  readonly budgetMs: number;
}

export type Reply =
  | { readonly kind: "ready" | "alive" }
  | { readonly kind: "unloadable"; readonly reason: string }
  | { readonly kind: "answer"; readonly id: number; readonly answer: Answer<Task> }
  | { readonly kind: "error"; readonly id: number; readonly reason: string };

export const HEARTBEAT_MS = 1000;
/** The longest delay that a timer accepts, less some room. */
export const LONGEST_BUDGET_MS = 2_000_000_000;
