import type { JsonObject } from "../../core/json.js";
import { listOf, nameOf, objectOf, stringOf } from "../document.js";
import { badAnswer } from "../fault.js";
import type { StreamGate } from "../format.js";
import { type Frame, placeOf } from "../frame.js";
import type { Outbox } from "../outbox.js";
import type { Review } from "../review.js";
import { sourcesIn } from "../splice.js";
import type { TextLane } from "../text-lane.js";
import { anthropicCall, gateMessage, witnessFor } from "./answer.js";
import { textDelta, textFrames } from "./frames.js";

interface WaitingCall {
  readonly index: number;
  readonly block: JsonObject;
  readonly frames: Frame[];
  readonly initialInput: string;
  input: string;
  complete: boolean;
}

export class AnthropicStream implements StreamGate {
  private readonly lanes = new Map<number, TextLane>();
  /** Calls that follow each other wait together, so that their notices can go first. */
  private readonly calls = new Map<number, WaitingCall>();
  private readonly decided = new Set<number>();
  /** For each block so far, the index of the call that it is. The SDKs find a block by this position alone. */
  private readonly positions: (number | undefined)[] = [];
  /** Blocks that are not the client's to run. Only these may get input that is not decided. */
  private readonly others = new Set<number>();
  private readonly witness: (block: JsonObject) => Promise<void>;
  private passed = 0;
  private held = 0;
  private ended = false;

  constructor(
    private readonly review: Review,
    private readonly outbox: Outbox,
  ) {
    this.witness = witnessFor(review);
  }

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
    const { edits, passed, held } = await gateMessage(
      frame.data,
      objectOf(frame.value.message),
      ["message"],
      this.review,
    );
    frame.edits.push(...edits);
    for (const block of listOf(objectOf(frame.value.message).content)) {
      if (objectOf(block).type === "tool_use") this.decided.add(this.positions.length);
      this.positions.push(undefined);
    }
    this.passed += passed;
    this.held += held;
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
      else await this.witness(block);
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
    if (this.held > 0 && this.passed === 0 && objectOf(frame.value.delta).stop_reason === "tool_use") {
      frame.set(["delta", "stop_reason"], "end_turn");
    }
    frame.edits.push(...this.review.marks());
  }

  private async endTexts(): Promise<void> {
    for (const lane of this.lanes.values()) await lane.end();
    this.lanes.clear();
  }

  /** Each held call becomes one text block, so the blocks after these keep their indexes. */
  private async decideCalls(): Promise<void> {
    const calls = [...this.calls.values()];
    const notices: string[] = [];
    const passing = new Set<WaitingCall>();
    for (const call of calls) {
      const notice = await this.review.call(anthropicCall(call.block, call.input || call.initialInput));
      if (notice === undefined) passing.add(call);
      else notices.push(notice);
      this.decided.add(call.index);
    }
    this.passed += passing.size;
    this.held += notices.length;
    this.calls.clear();

    const indexes = calls.map(({ index }) => index).values();
    for (const notice of notices) calls[0]?.frames[0]?.before.push(...textFrames(indexes.next().value ?? 0, notice));
    for (const call of calls) {
      const index = passing.has(call) ? indexes.next().value : undefined;
      for (const frame of call.frames) {
        if (index !== undefined && index !== call.index) frame.set(["index"], index);
        frame.settle(index === undefined);
      }
    }
  }
}
