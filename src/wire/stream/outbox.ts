import type { OutputFilter } from "../../core/gateway.js";
import { MAX_BYTES } from "../../core/json.js";
import { badAnswer } from "../fault.js";
import type { Frame } from "../frame.js";
import type { Framing } from "../framing/framing.js";
import { SSE } from "../framing/sse.js";
import { TextLane } from "./text-lane.js";

const sizeOf = ({ raw, data }: Frame): number => (raw ?? data).length;

/** Frames on their way to the client. They keep their order, so one that waits holds up those behind it. */
export class Outbox {
  /** A last look at each frame, in the order in which they leave. */
  onLeave: (frame: Frame) => void = () => {};
  private frames: Frame[] = [];
  private size = 0;
  /** Keeps an error or a notice from running into a last event that was not ended. */
  private gap = "";
  private readonly lanes = new Set<TextLane>();

  private isFirst = true;

  constructor(readonly framing: Framing = SSE) {}

  get isEmpty(): boolean {
    return this.frames.length === 0;
  }

  add(frame: Frame): void {
    this.size += sizeOf(frame);
    if (this.size > MAX_BYTES) throw badAnswer("more than 32 MB of it is waiting for a decision");
    this.frames.push(frame);
  }

  /** `carrier` makes a frame for text that is left when the lane ends and has no frame to ride in. */
  lane(filter: OutputFilter, carrier: (text: string) => Frame): TextLane {
    const lane = new TextLane(filter, (text) => this.add(carrier(text)));
    this.lanes.add(lane);
    return lane;
  }

  /** Lets cleared text go now, even if that changes how it is split into frames. */
  hurry(): void {
    for (const lane of this.lanes) lane.flush();
  }

  /** Removes the frames that may leave and returns their text. */
  take(): string {
    const firstWaiting = this.frames.findIndex((frame) => frame.waits > 0);
    if (firstWaiting === 0) return "";
    let text = "";
    for (const frame of this.frames.splice(0, firstWaiting === -1 ? this.frames.length : firstWaiting)) {
      this.size -= sizeOf(frame);
      frame.sent = true;
      for (const leaving of [...frame.before, frame, ...frame.after]) {
        if (leaving.dropped) continue;
        this.onLeave(leaving);
        text += this.gap + this.framing.write(leaving, this.isFirst);
        this.isFirst = false;
        this.gap = leaving.unended;
      }
    }
    return text;
  }

  /** Forgets every frame that has not left. */
  clear(): void {
    [this.frames, this.size] = [[], 0];
  }

  /** Clears, and returns the text that ends the stream with this one. */
  endWith(frame: Frame): string {
    this.clear();
    this.add(frame);
    return this.take() + (this.framing.closing ?? "");
  }
}
