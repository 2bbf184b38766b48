import { messageOf } from "../../core/errors.js";
import { badAnswer, cutStream } from "../fault.js";
import type { Frame } from "../frame.js";

/** Reads a stream that is split anywhere. What cannot be read is never passed on: it is a Fault. */
export interface FrameReader {
  push(piece: string): Iterable<Frame>;
  end(): Iterable<Frame>;
}

/** How a stream is cut into events. */
export interface Framing {
  readonly contentType: string;
  /** A binary stream is handled as Latin-1 text, which has one character for each byte. */
  readonly charset: "utf8" | "latin1";
  /** Whether an answer of this type, in lower case, is a stream. `isAsked` says that the request wanted one. */
  isStream(contentType: string, isAsked: boolean): boolean;
  reader(): FrameReader;
  write(frame: Frame, isFirst: boolean): string;
  /** Follows the last frame of a stream that Taintline ends by itself. */
  readonly closing?: string;
}

/** What is wrong in a frame is the upstream's fault. In one that is not complete, it is the cut. */
export function parsed<T>(parse: () => T, isComplete = true): T {
  try {
    return parse();
  } catch (error) {
    throw isComplete ? badAnswer(messageOf(error)) : cutStream();
  }
}

export async function* readFrames(chunks: AsyncIterable<Uint8Array>, framing: Framing): AsyncGenerator<Frame> {
  const decoder = framing.charset === "utf8" ? new TextDecoder() : undefined;
  const reader = framing.reader();
  for await (const chunk of chunks)
    yield* reader.push(decoder ? decoder.decode(chunk, { stream: true }) : Buffer.from(chunk).toString("latin1"));
  yield* reader.end();
}

export function wholeStream(frames: readonly Frame[], framing: Framing): string {
  return frames.map((frame, index) => framing.write(frame, index === 0)).join("") + (framing.closing ?? "");
}
