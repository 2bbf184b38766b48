import { createParser } from "eventsource-parser";
import { messageOf } from "../core/errors.js";
import { MAX_BYTES } from "../core/json.js";
import { parseDocument } from "./document.js";
import { badAnswer, cutStream } from "./fault.js";
import { Frame } from "./frame.js";

/** A final `\r` may be half of `\r\n`, so it does not count until the next character is known. */
const BLANK_LINE = /(?:\r\n|\n|\r(?=[^\n])){2}/g;
const LONGEST_PARTIAL_BLANK_LINE = 3;

/** eventsource-parser does not say which text made an event, and clean events must keep theirs. */
async function* splitEvents(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<[raw: string, complete: boolean]> {
  const decoder = new TextDecoder();
  let scanned = "";
  let tail = "";
  for await (const chunk of chunks) {
    const text = tail + decoder.decode(chunk, { stream: true });
    let start = 0;
    for (const match of text.matchAll(BLANK_LINE)) {
      const end = match.index + match[0].length;
      yield [scanned + text.slice(start, end), true];
      [scanned, start] = ["", end];
    }
    const kept = Math.max(start, text.length - LONGEST_PARTIAL_BLANK_LINE);
    scanned += text.slice(start, kept);
    tail = text.slice(kept);
    if (scanned.length > MAX_BYTES) throw badAnswer("one event is larger than 32 MB");
  }
  if (scanned + tail !== "") yield [scanned + tail, false];
}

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

/** Reads an event stream that is split at any bytes. What cannot be read is never passed on: it is a Fault. */
export async function* readFrames(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Frame> {
  for await (const [raw, complete] of splitEvents(chunks)) {
    let frame: Frame;
    try {
      frame = parseFrame(raw);
    } catch (error) {
      throw complete ? badAnswer(messageOf(error)) : cutStream();
    }
    yield frame;
  }
}
