import { MAX_BYTES } from "../../core/json.js";
import { parseDocument } from "../document.js";
import { badAnswer, cutStream } from "../fault.js";
import { Frame } from "../frame.js";
import { type FrameReader, type Framing, parsed } from "./framing.js";

const [OPENING, BETWEEN, CLOSING, EMPTY] = [/^\s*\[\s*\{$/, /^\s*,\s*\{$/, /^\s*\]\s*$/, /^\s*\[\s*\]\s*$/];

/** Each frame is one object, with the bracket or comma ahead of it. The closing bracket is a frame without data. */
class ArrayReader implements FrameReader {
  private pending = "";
  private depth = 0;
  private isInString = false;
  private isEscaped = false;
  private isFirst = true;

  *push(piece: string): Generator<Frame> {
    let start = 0;
    for (let at = 0; at < piece.length; at++) {
      if (!this.endsObject(piece[at])) continue;
      const raw = this.pending + piece.slice(start, at + 1);
      [this.pending, start] = ["", at + 1];
      yield this.frameOf(raw);
    }
    this.pending += piece.slice(start);
    if (this.pending.length > MAX_BYTES) throw badAnswer("one event is larger than 32 MB");
  }

  *end(): Generator<Frame> {
    if (!(this.isFirst ? EMPTY : CLOSING).test(this.pending)) throw cutStream();
    yield Object.assign(new Frame(this.pending, undefined, "", {}), { isClosing: true });
  }

  private endsObject(character: string | undefined): boolean {
    if (this.isEscaped) this.isEscaped = false;
    else if (character === '"') this.isInString = !this.isInString;
    else if (this.isInString) this.isEscaped = character === "\\";
    else if (character === "{") this.depth++;
    else if (character === "}") return --this.depth <= 0;
    return false;
  }

  private frameOf(raw: string): Frame {
    const start = raw.indexOf("{");
    if (!(this.isFirst ? OPENING : BETWEEN).test(raw.slice(0, start + 1)))
      throw badAnswer("it is not a JSON array of objects");
    this.isFirst = false;
    const data = raw.slice(start);
    return new Frame(
      raw,
      undefined,
      data,
      parsed(() => parseDocument(data).value),
    );
  }
}

/** One JSON array that is written as it grows, as Google's APIs stream without `alt=sse`. */
export const ARRAY: Framing = {
  contentType: "application/json",
  charset: "utf8",
  isStream: (_, isAsked) => isAsked,
  reader: () => new ArrayReader(),
  write(frame, isFirst) {
    const { intact, data } = frame;
    if (data === "") return isFirst ? "[]" : (intact ?? "");
    const mark = isFirst ? "[" : ",";
    return intact?.trimStart().startsWith(mark) ? intact : mark + frame.editedData;
  },
  closing: "]",
};
