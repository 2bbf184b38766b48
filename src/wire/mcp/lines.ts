import { MAX_BYTES } from "../../core/json.js";

const NEWLINE = 0x0a;
const KEPT_BYTES = 256;

export interface Line {
  /** Without its `\n`. Of a line that is too long, only its two ends. */
  readonly text: string;
  readonly isTooLong: boolean;
}

/** Splits bytes into lines, and never holds more than `limit` of one. */
export async function* linesOf(chunks: AsyncIterable<Buffer>, limit = MAX_BYTES): AsyncGenerator<Line> {
  let parts: Buffer[] = [];
  let size = 0;
  const add = (part: Buffer): void => {
    size += part.length;
    parts.push(part);
    if (size <= limit) return;
    const all = Buffer.concat(parts);
    parts = [Buffer.concat([all.subarray(0, KEPT_BYTES), all.subarray(-KEPT_BYTES)])];
  };
  const take = (): Line => {
    const line = {
      text: Buffer.concat(parts)
        .toString()
        .replace(/^\uFEFF/, ""),
      isTooLong: size > limit,
    };
    [parts, size] = [[], 0];
    return line;
  };
  for await (const chunk of chunks) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      start = end + 1;
      yield take();
    }
    if (start < chunk.length) add(chunk.subarray(start));
  }
  if (size > 0) yield take();
}

/** JSON text as one line. Some readers end a line at a bare `\r`, and would find a second message inside the first. */
export function asLine(json: string): string {
  return `${json.replace(/\n|\r(?!$)/g, " ")}\n`;
}
