import { MAX_BYTES } from "../../core/json.js";
import { parseDocument } from "../document.js";
import { badAnswer } from "../fault.js";
import { Frame } from "../frame.js";
import { type FrameReader, type Framing, parsed } from "./framing.js";

function frameOf(raw: string): Frame {
  const data = raw.trim();
  return new Frame(raw, undefined, data, data === "" ? {} : parseDocument(data).value);
}

class LineReader implements FrameReader {
  private line = "";

  *push(piece: string): Generator<Frame> {
    let start = 0;
    for (let end = piece.indexOf("\n") + 1; end > 0; end = piece.indexOf("\n", end) + 1) {
      const raw = this.line + piece.slice(start, end);
      [this.line, start] = ["", end];
      yield parsed(() => frameOf(raw));
    }
    this.line += piece.slice(start);
    if (this.line.length > MAX_BYTES) throw badAnswer("one line is larger than 32 MB");
  }

  *end(): Generator<Frame> {
    if (this.line === "") return;
    const frame = parsed(() => frameOf(this.line), false);
    frame.unended = "\n";
    yield frame;
  }
}

/** One JSON object a line. */
export const LINES: Framing = {
  contentType: "application/x-ndjson",
  charset: "utf8",
  isStream: (type, isAsked) => isAsked || type.includes("ndjson"),
  reader: () => new LineReader(),
  write: (frame) => frame.intact ?? `${frame.editedData}\n`,
};
