import { type JsonObject, textOf } from "../../core/json.js";
import { objectOf, stringOf } from "../document.js";
import { badAnswer } from "../fault.js";
import type { StreamGate } from "../format.js";
import { type Frame, placeOf } from "../frame.js";
import { EXCEPTION } from "../framing/aws.js";
import type { Review } from "../review.js";
import { settleBlocks, type WaitingCall } from "../stream/blocks.js";
import type { Outbox } from "../stream/outbox.js";
import type { TextLane } from "../stream/text-lane.js";
import { converseCall, endingEdits, isClientCall } from "./answer.js";
import { textDelta, textFrames } from "./reply.js";

interface StreamedCall extends WaitingCall {
  readonly toolUse: JsonObject;
  input: string;
}

const outOfOrder = (): Error => badAnswer("the events of a tool call are out of order");

/** Some clients go by a block's index and some by the order of events, so a call's events must agree on both. */
export class ConverseStream implements StreamGate {
  private readonly lanes = new Map<number, TextLane>();
  /** Calls that follow each other wait together, so that their notices can go first. */
  private calls: StreamedCall[] = [];
  private open?: StreamedCall;
  /** The index of the provider's own call, while it is the latest. */
  private serverCall?: { readonly index: number; readonly tool?: string };
  private readonly callIndexes = new Set<number>();
  private ended = false;

  constructor(
    private readonly review: Review,
    private readonly outbox: Outbox,
    private readonly isStructured = false,
  ) {}

  async accept(frame: Frame): Promise<void> {
    if (frame.event?.startsWith("contentBlock")) await this.block(frame, placeOf(frame.value.contentBlockIndex));
    else if (frame.event === "messageStop") {
      await this.endTexts();
      await this.decideCalls();
      frame.edits.push(...endingEdits(frame.value, this.review, this.isStructured));
      this.ended = true;
    } else if (frame.event === EXCEPTION) {
      await this.finish();
      this.ended = true;
    }
    this.outbox.add(frame);
  }

  async finish(): Promise<boolean> {
    await this.endTexts();
    for (const { frames } of this.calls.splice(0)) for (const frame of frames) frame.settle(true);
    this.open = undefined;
    return this.ended;
  }

  private async block(frame: Frame, index: number): Promise<void> {
    const { event, value } = frame;
    const { toolUse } = objectOf(event === "contentBlockStart" ? value.start : undefined);
    const delta = objectOf(event === "contentBlockDelta" ? value.delta : undefined);
    if (toolUse) {
      if (this.open || this.callIndexes.has(index)) throw outOfOrder();
      this.callIndexes.add(index);
      this.serverCall = isClientCall(toolUse) ? undefined : { index, tool: stringOf(objectOf(toolUse).name) };
      if (!this.serverCall) {
        this.open = { index, toolUse: objectOf(toolUse), frames: [], input: "" };
        this.calls.push(this.open);
      }
    }
    const call = this.open;
    if (call?.index === index) {
      frame.waits++;
      call.frames.push(frame);
      call.input += textOf(objectOf(delta.toolUse).input ?? "");
      if (delta.text) frame.set(["delta", "text"], undefined);
      if (event === "contentBlockStop") this.open = undefined;
      return;
    }
    if (delta.toolUse && this.serverCall?.index !== index) throw outOfOrder();
    if (event === "contentBlockStop") {
      await this.lanes.get(index)?.end();
      this.lanes.delete(index);
      return;
    }
    if (!call) await this.decideCalls();
    if (delta.toolResult)
      await this.review.witness({ kind: "tool_result", tool: this.serverCall?.tool, content: delta.toolResult });
    const text = stringOf(delta.text);
    if (!text) return;
    const lane = this.lanes.get(index) ?? this.outbox.lane(this.review.output(), (rest) => textDelta(index, rest));
    this.lanes.set(index, lane);
    await lane.push({ frame, path: ["delta", "text"], text });
  }

  private async endTexts(): Promise<void> {
    for (const lane of this.lanes.values()) await lane.end();
    this.lanes.clear();
  }

  private async decideCalls(): Promise<void> {
    if (this.calls.length === 0) return;
    const calls = this.calls.splice(0).map((call) => [call, converseCall(call.toolUse, call.input)] as const);
    this.open = undefined;
    await settleBlocks(calls, this.review, "contentBlockIndex", textFrames);
  }
}
