import type { Reply } from "../core/gateway.js";
import type { JsonObject } from "../core/json.js";
import type { Document } from "./document.js";
import type { Fault } from "./fault.js";
import type { Frame } from "./frame.js";
import type { Framing } from "./framing/framing.js";
import type { JudgeWording } from "./judge.js";
import type { Located } from "./located.js";
import type { Outbox } from "./outbox.js";
import type { Recall } from "./responses/memory.js";
import type { Review } from "./review.js";
import type { Edit } from "./splice.js";

/** Applies the output and call gates to a stream. Every frame that may reach the client goes into the outbox. */
export interface StreamGate {
  accept(frame: Frame): Promise<void>;
  /** Settles what still waits once the upstream is silent for good. False when the stream was cut short. */
  finish(): Promise<boolean>;
}

/** What a translation is told of a request, besides its body. */
export interface Asked {
  /** The provider's path and query, as the client wrote them. */
  readonly url: string;
  /** The id in the path, where the route has one. */
  readonly id?: string;
  readonly recall: Recall;
}

export type Translate = (request: Document, asked: Asked) => Translation;

/** One request and its answer, in one wire format. */
export interface Translation {
  /** What goes upstream, before redaction. */
  readonly request: Document;
  readonly steps: readonly Located[];
  /** Absent when the answer holds nothing that a model wrote, as with a count of tokens. */
  readonly gateWhole?: (answer: Document, review: Review) => Promise<Edit[]>;
  readonly gateStream?: (review: Review, outbox: Outbox) => StreamGate;
  /** The guard's own answer, as JSON text or as the frames of a stream. Absent when no model would answer. */
  readonly reply?: (reply: Reply, streamed: boolean) => string | readonly Frame[];
  /** Absent when the request names no model to ask. */
  readonly judge?: JudgeWording;
}

/** How a provider words errors and keeps a stream alive. */
export interface Dialect {
  readonly provider: "anthropic" | "openai";
  readonly framing: Framing;
  error(fault: Fault): JsonObject;
  errorFrame(fault: Fault): Frame;
  readonly ping: string;
}
