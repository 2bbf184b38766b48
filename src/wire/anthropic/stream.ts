import type { JsonObject } from "../../core/json.js";
import { listOf, nameOf, objectOf, stringOf } from "../document.js";
import { badAnswer } from "../fault.js";
import type { StreamGate } from "../format.js";
import { type Frame, placeOf } from "../frame.js";
import type { Review } from "../review.js";
import { sourcesIn } from "../splice.js";
import { settleBlocks, type WaitingCall } from "../stream/blocks.js";
import type { Outbox } from "../stream/outbox.js";
import type { TextLane } from "../stream/text-lane.js";
import { anthropicCall, endingEdits, gateMessage } from "./answer.js";
import { textDelta } from "./frames.js";
import { AS_TEXT } from "./notice.js";
import { BlockReader } from "./request.js";

interface StreamedCall extends WaitingCall {
  readonly block: JsonObject;
  readonly initialInput: string;
  input: string;
  complete: boolean;
}

export class AnthropicStream implements StreamGate {
  private readonly lanes = new Map<number, TextLane>();
  /** Calls that follow each other wait together, so that their notices can go first. */
  private readonly calls = new Map<number, StreamedCall>();
  private readonly decided = new Set<number>();
  /** For each block so far, the index of the call that it is. The SDKs find a block by this position alone. */
  private readonly positions: (number | undefined)[] = [];
  /** Blocks that are not the client's to run. Only these may get input that is not decided. */
  private readonly others = new Set<number>();
  private readonly reader = new BlockReader();
  private ended = false;

  constructor(
    private readonly review: Review,
    private readonly outbox: Outbox,
    private readonly notices = AS_TEXT,
  ) {}

  async accept(frame: Frame): Promise<void> {
    const type = frame.value.type ?? frame.event;
    if (type === "message_start") await this.start(frame);
    else if (nameOf(type).startsWith("content_block_")) await this.block(frame, nameOf(type));
    else if (type === "message_delta" || type === "message_stop") await this.close(frame);
    else if (type === "error") {
      await this.finish();
      this.ended = true;
    }
    this.outbox.add(frame);
  }

  async finish(): Promise<boolean> {
    await this.endTexts();
    for (const call of this.calls.values()) for (const frame of call.frames) frame.settle(true);
    this.calls.clear();
    return this.ended;
  }

  /** A message can start with finished blocks in it. */
  private async start(frame: Frame): Promise<void> {
    frame.edits.push(
      ...(await gateMessage(frame.data, objectOf(frame.value.message), ["message"], this.review, this.notices)),
    );
    for (const block of listOf(objectOf(frame.value.message).content)) {
      if (objectOf(block).type === "tool_use") this.decided.add(this.positions.length);
      this.positions.push(undefined);
    }
  }

  private async block(frame: Frame, type: string): Promise<void> {
    const index = placeOf(frame.value.index);
    const [block, delta] = [objectOf(frame.value.content_block), objectOf(frame.value.delta)];
    const isStart = type === "content_block_start";
    const isInput = delta.partial_json !== undefined;
    const isRepeated = isStart && (this.calls.has(index) || this.decided.has(index));
    if (isRepeated || (isInput && (this.positions[index] ?? index) !== index))
      throw badAnswer("the events of a tool call are out of order");
    if (isStart) {
      this.positions.push(block.type === "tool_use" ? index : undefined);
      if (block.type !== "tool_use") this.others.add(index);
    }
    if (isStart && block.type === "tool_use") {
      const initialInput = sourcesIn(frame.data)(["content_block", "input"]) ?? "";
      this.calls.set(index, { index, block, frames: [], initialInput, input: "", complete: false });
    }
    const call = this.calls.get(index);
    if (type === "content_block_stop" && frame.value.incomplete) await this.abandon(frame, index);
    else if (call) {
      frame.confirmType();
      frame.waits++;
      call.frames.push(frame);
      if (type === "content_block_delta" && delta.type === "input_json_delta")
        call.input += stringOf(delta.partial_json) ?? "";
      else if (isInput) frame.set(["delta", "partial_json"], undefined);
      call.complete = type === "content_block_stop";
    } else if (isInput && (this.decided.has(index) || !this.others.has(index))) {
      frame.dropped = true;
    } else if (type === "content_block_stop") {
      await this.lanes.get(index)?.end();
      this.lanes.delete(index);
    } else if (isStart) {
      if ([...this.calls.values()].every(({ complete }) => complete)) await this.decideCalls();
      if (block.type === "text") await this.text(frame, index, "content_block");
      else await this.review.witnessAll(this.reader.block({ kind: "output" }, block, []));
    } else await this.text(frame, index, "delta");
  }

  /** The provider has taken a block back, and the next may have its index. A call must then not run, so no client gets it. */
  private async abandon(stop: Frame, index: number): Promise<void> {
    const call = this.calls.get(index);
    if (this.positions.length !== index + 1 || this.decided.has(index))
      throw badAnswer("a block was taken back after its end");
    for (const frame of call?.frames ?? []) frame.settle(true);
    stop.dropped = call !== undefined;
    await this.lanes.get(index)?.end();
    for (const byIndex of [this.calls, this.lanes, this.others]) byIndex.delete(index);
    this.positions.pop();
  }

  private async text(frame: Frame, index: number, key: string): Promise<void> {
    const text = stringOf(objectOf(frame.value[key]).text);
    if (!text) return;
    const lane = this.lanes.get(index) ?? this.outbox.lane(this.review.output(), (rest) => textDelta(index, rest));
    this.lanes.set(index, lane);
    await lane.push({ frame, path: [key, "text"], text });
  }

  private async close(frame: Frame): Promise<void> {
    await this.endTexts();
    await this.decideCalls();
    this.ended = true;
    if (frame.value.type !== "message_delta") return;
    frame.edits.push(
      ...endingEdits(objectOf(frame.value.delta), ["delta"], this.review, this.notices),
      ...this.review.marks(),
    );
  }

  private async endTexts(): Promise<void> {
    for (const lane of this.lanes.values()) await lane.end();
    this.lanes.clear();
  }

  private async decideCalls(): Promise<void> {
    const calls = [...this.calls.values()].map(
      (call) => [call, anthropicCall(call.block, call.input || call.initialInput)] as const,
    );
    for (const index of this.calls.keys()) this.decided.add(index);
    this.calls.clear();
    await settleBlocks(calls, this.review, "index", this.notices.frames);
  }
}
