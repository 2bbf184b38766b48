import type { StreamGate, Translation } from "./format.js";
import { Frame } from "./frame.js";
import type { Review } from "./review.js";
import { Outbox } from "./stream/outbox.js";

/** For a format whose whole answer is shaped like one event of its stream. With `isWhole`, that event is the last. */
export function gatesOf(
  open: (review: Review, outbox: Outbox, isWhole: boolean) => StreamGate,
): Pick<Translation, "gateWhole" | "gateStream"> {
  return {
    gateStream: (review, outbox) => open(review, outbox, false),
    async gateWhole({ text, value }, review) {
      const frame = new Frame(text, undefined, text, value);
      await open(review, new Outbox(), true).accept(frame);
      return frame.edits;
    },
  };
}
