import { createParser } from "eventsource-parser";
import { MAX_BYTES } from "../../core/json.js";
import { parseDocument } from "../document.js";
import { badAnswer, cutStream } from "../fault.js";
import { Frame } from "../frame.js";
import { type FrameReader, type Framing, parsed } from "./framing.js";

/** A final `\r` may be half of `\r\n`, so it does not count until the next character is known. */
const BLANK_LINE = /(?:\r\n|\n|\r(?=[^\n])){2}/g;
const LONGEST_PARTIAL_BLANK_LINE = 3;

function parseFrame(raw: string): Frame {
  let message: { readonly event?: string; readonly data: string } = { data: "" };
  createParser({
    onEvent: (parsed) => {
      message = parsed;
    },
    onError: () => {
      throw new Error("it is not an event stream");
    },
  }).feed(`${raw}\n\n`);
  const { event, data } = message;
  const isBare = data.trim() === "" || data.trim() === "[DONE]";
  return new Frame(raw, event, data, isBare ? {} : parseDocument(data).value);
}

/** Finds the events' ends itself, since eventsource-parser does not say which text made one. */
class EventReader implements FrameReader {
  private scanned = "";
  private tail = "";

  *push(piece: string): Generator<Frame> {
    const text = this.tail + piece;
    let start = 0;
    for (const match of text.matchAll(BLANK_LINE)) {
      const end = match.index + match[0].length;
      const raw = this.scanned + text.slice(start, end);
      yield parsed(() => parseFrame(raw));
      [this.scanned, start] = ["", end];
    }
    const kept = Math.max(start, text.length - LONGEST_PARTIAL_BLANK_LINE);
    this.scanned += text.slice(start, kept);
    this.tail = text.slice(kept);
    if (this.scanned.length > MAX_BYTES) throw badAnswer("one event is larger than 32 MB");
  }

  *end(): Generator<Frame> {
    if (this.scanned + this.tail === "") return;
    const frame = parsed(() => parseFrame(this.scanned + this.tail), false);
    // Clients would take an event that was cut before its data for one that is empty.
    if (frame.data === "" && /^(event|data)/m.test(frame.raw ?? "")) throw cutStream();
    frame.unended = "\n\n";
    yield frame;
  }
}

export const SSE: Framing = {
  contentType: "text/event-stream",
  charset: "utf8",
  isStream: (type, isAsked) => type.includes("event-stream") || (isAsked && !type.includes("json")),
  reader: () => new EventReader(),
  write: (frame) => frame.toString(),
};
