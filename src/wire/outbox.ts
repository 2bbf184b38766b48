import type { OutputFilter } from "../core/gateway.js";
import { MAX_BYTES } from "../core/json.js";
import { badAnswer } from "./fault.js";
import type { Frame } from "./frame.js";
import { TextLane } from "./text-lane.js";

/** Frames on their way to the client. They keep their order, so one that waits holds up those behind it. */
export class Outbox {
  /** A last look at each frame, in the order in which they leave. */
  onLeave: (frame: Frame) => void = () => {};
  private frames: Frame[] = [];
  private size = 0;
  /** Keeps an error or a notice from running into a last event that was not ended. */
  private gap = "";
  private readonly lanes = new Set<TextLane>();

  get isEmpty(): boolean {
    return this.frames.length === 0;
  }

  add(frame: Frame): void {
    this.size += frame.raw.length;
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
      this.size -= frame.raw.length;
      frame.sent = true;
      for (const leaving of [...frame.before, frame, ...frame.after]) {
        if (leaving.dropped) continue;
        this.onLeave(leaving);
        text += this.gap + leaving.toString();
        this.gap = leaving.isUnended ? "\n\n" : "";
      }
    }
    return text;
  }

  /** Forgets every frame that has not left. */
  clear(): void {
    this.frames = [];
    this.size = 0;
  }
}
