import type { Reply } from "../core/gateway.js";
import type { JsonObject } from "../core/json.js";
import type { Document } from "./document.js";
import type { Fault } from "./fault.js";
import type { Frame } from "./frame.js";
import type { Located } from "./located.js";
import type { Outbox } from "./outbox.js";
import type { Review } from "./review.js";
import type { Edit } from "./splice.js";

/** Applies the output and call gates to a stream. Every frame that may reach the client goes into the outbox. */
export interface StreamGate {
  accept(frame: Frame): Promise<void>;
  /** Settles what still waits once the upstream is silent for good. False when the stream was cut short. */
  finish(): Promise<boolean>;
}

/** One request and its answer, in one wire format. */
export interface Translation {
  /** What goes upstream, before redaction. */
  readonly request: Document;
  readonly steps: readonly Located[];
  /** Absent when the answer holds nothing that a model wrote, as with a count of tokens. */
  readonly gateWhole?: (answer: Document, review: Review) => Promise<Edit[]>;
  readonly gateStream?: (review: Review, outbox: Outbox) => StreamGate;
  /** The guard's own answer, as JSON text or as a whole event stream. Absent when no model would answer. */
  readonly reply?: (reply: Reply, streamed: boolean) => string;
}

/** How a provider words errors and keeps a stream alive. */
export interface Dialect {
  readonly provider: "anthropic" | "openai";
  error(fault: Fault): JsonObject;
  errorFrame(fault: Fault): Frame;
  readonly ping: string;
}
