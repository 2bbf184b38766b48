import type { JsonObject } from "../../core/json.js";
import { CONVERSE, INVOKE } from "../dialects.js";
import type { Dialect } from "../format.js";
import { Frame } from "../frame.js";
import { AWS_CHUNKS, EXCEPTION } from "../framing/aws.js";

/** How a model's own events differ from those of the format that reads them. */
export interface Wording {
  read(frame: Frame): Frame;
  /** The event's JSON text, of a frame that was edited or that Taintline made. */
  write(frame: Frame): string;
}

export function reworded({ raw }: Frame, event: string | undefined, value: JsonObject): Frame {
  return new Frame(raw, event, JSON.stringify(value), value);
}

/** Invoke, with events that are reworded on their way to the gates and back. Untouched ones keep their bytes. */
export function dialectWith({ read, write }: Wording): Dialect {
  function* each(frames: Iterable<Frame>): Generator<Frame> {
    for (const frame of frames) yield frame.data === "" ? frame : read(frame);
  }
  const { provider, keyHeader, error, errorFrame } = INVOKE;
  return {
    ...{ provider, keyHeader, error, errorFrame },
    // These models have no ping, and their clients take every chunk for a part of the answer.
    get ping() {
      return CONVERSE.ping;
    },
    framing: {
      ...AWS_CHUNKS,
      reader() {
        const reader = AWS_CHUNKS.reader();
        return { push: (piece) => each(reader.push(piece)), end: () => each(reader.end()) };
      },
      write(frame, isFirst) {
        const isReady = frame.intact !== undefined || frame.event === EXCEPTION;
        return AWS_CHUNKS.write(isReady ? frame : new Frame(undefined, undefined, write(frame), {}), isFirst);
      },
    },
  };
}
