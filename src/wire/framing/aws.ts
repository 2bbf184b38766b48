import { createRequire } from "node:module";
import type { Crc32 } from "@smithy/core/checksum";
import type { EventStreamCodec, MessageHeaders } from "@smithy/core/event-streams";
import { MAX_BYTES } from "../../core/json.js";
import { parseDocument, stringOf } from "../document.js";
import { badAnswer, cutStream } from "../fault.js";
import { Frame } from "../frame.js";
import { type FrameReader, type Framing, parsed } from "./framing.js";

const CONTENT_TYPE = "application/vnd.amazon.eventstream";
/** The total length, the headers' length, and a checksum of those two. */
const PRELUDE = 12;
const SHORTEST = PRELUDE + 4;
/** The name of a frame that is an exception. One of Taintline's own says which in `__type`. */
export const EXCEPTION = "error";

const textOf = (bytes: Uint8Array): string => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();

let loaded: { readonly codec: EventStreamCodec; readonly Crc32: typeof Crc32 } | undefined;

/** Loaded at the first use, so that a gateway without Bedrock starts sooner and stays smaller. */
function library(): NonNullable<typeof loaded> {
  if (loaded) return loaded;
  const require = createRequire(import.meta.url);
  const streams: typeof import("@smithy/core/event-streams") = require("@smithy/core/event-streams");
  const codec = new streams.EventStreamCodec(
    (bytes) => (typeof bytes === "string" ? bytes : textOf(bytes)),
    Buffer.from,
  );
  loaded = { codec, Crc32: require("@smithy/core/checksum").Crc32 };
  return loaded;
}

/** Checked first, so that a damaged length is not waited for. */
function lengthIn(prelude: Buffer): number {
  const checksum = new (library().Crc32)();
  checksum.update(prelude.subarray(0, 8));
  if (checksum.digestSync() !== prelude.readUInt32BE(8)) throw badAnswer("the checksum of a frame's length is wrong");
  const length = prelude.readUInt32BE(0);
  if (length > MAX_BYTES) throw badAnswer("one event is larger than 32 MB");
  if (prelude.readUInt32BE(4) > length - SHORTEST) throw badAnswer("a frame is shorter than its headers");
  return length;
}

/** With `isChunked`, an event is a `chunk` whose `bytes` hold the model's own event. */
function frameOf(raw: string, isChunked: boolean): Frame {
  const { headers, body } = library().codec.decode(Buffer.from(raw, "latin1"));
  if (headers[":message-type"]?.value !== "event") return new Frame(raw, EXCEPTION, "", {});
  const name = String(headers[":event-type"]?.value);
  const { text, value } = parseDocument(textOf(body) || "{}");
  if (!isChunked) return new Frame(raw, name, text, value);
  if (name !== "chunk") return new Frame(raw, undefined, "", {});
  const bytes = Buffer.from(stringOf(value.bytes) ?? "", "base64");
  // Decoders disagree on what to make of anything else.
  if (bytes.toString("base64") !== value.bytes) throw new Error("a chunk is not in base64");
  const event = parseDocument(bytes.toString());
  return new Frame(raw, undefined, event.text, event.value);
}

class MessageReader implements FrameReader {
  private pending = "";
  private length?: number;

  constructor(private readonly isChunked: boolean) {}

  *push(piece: string): Generator<Frame> {
    this.pending += piece;
    while (this.pending.length >= (this.length ?? PRELUDE)) {
      if (this.length === undefined) {
        this.length = lengthIn(Buffer.from(this.pending.slice(0, PRELUDE), "latin1"));
        continue;
      }
      const raw = this.pending.slice(0, this.length);
      [this.pending, this.length] = [this.pending.slice(this.length), undefined];
      yield parsed(() => frameOf(raw, this.isChunked));
    }
  }

  end(): Frame[] {
    if (this.pending !== "") throw cutStream();
    return [];
  }
}

function message(kind: "event" | "exception", name: string, payload: string): string {
  const fields = { ":message-type": kind, [`:${kind}-type`]: name, ":content-type": "application/json" };
  const headers: MessageHeaders = Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [key, { type: "string", value }]),
  );
  return Buffer.from(library().codec.encode({ headers, body: Buffer.from(payload) })).toString("latin1");
}

function framing(isChunked: boolean): Framing {
  return {
    contentType: CONTENT_TYPE,
    charset: "latin1",
    isStream: (type, isAsked) => isAsked || type.includes(CONTENT_TYPE),
    reader: () => new MessageReader(isChunked),
    write(frame) {
      const { intact, event = "", value } = frame;
      if (intact !== undefined) return intact;
      if (event === EXCEPTION) return message("exception", String(value.__type), frame.editedData);
      if (!isChunked) return message("event", event, frame.editedData);
      return message("event", "chunk", JSON.stringify({ bytes: Buffer.from(frame.editedData).toString("base64") }));
    },
  };
}

/** AWS's binary event stream, as Converse uses it. */
export const AWS_EVENTS = framing(false);
/** The same, as Invoke uses it. */
export const AWS_CHUNKS = framing(true);
