import type { Reply } from "../core/gateway.js";
import type { JsonObject } from "../core/json.js";
import type { Document } from "./document.js";
import type { Fault } from "./fault.js";
import type { Frame } from "./frame.js";
import type { Framing } from "./framing/framing.js";
import type { JudgeWording } from "./judge.js";
import type { Located } from "./request/located.js";
import type { Recall } from "./responses/memory.js";
import type { Review } from "./review.js";
import type { Edit } from "./splice.js";
import type { Outbox } from "./stream/outbox.js";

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
  /** Whether the client wants a stream, where neither the path nor `stream: true` says so. */
  readonly isStreamed?: boolean;
  /** In place of the route's, where the body decides how a stream is worded. */
  readonly dialect?: Dialect;
  /** What else must change once tools are dropped, where they are not listed as OpenAI and Anthropic list them. */
  readonly tidy?: (body: JsonObject, dropped: readonly Located[]) => Edit[];
  /** Makes the whole body, when `request` is only a part of it. */
  readonly wrap?: (text: string) => string;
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
  /** The upstream that speaks it without any setting. */
  readonly provider: "anthropic" | "openai" | "azure" | "gemini" | "vertex" | "bedrock" | "ollama";
  /** Where that provider takes a key. `authorization` takes it as a bearer token. */
  readonly keyHeader: string;
  readonly framing: Framing;
  error(fault: Fault): JsonObject;
  errorFrame(fault: Fault): Frame;
  readonly ping: string;
}
