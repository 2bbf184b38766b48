import { isObject, type Json, type JsonObject } from "../../core/json.js";
import { listOf, objectOf, stringOf } from "../document.js";
import type { StreamGate } from "../format.js";
import { Frame, placeOf } from "../frame.js";
import type { Outbox } from "../stream/outbox.js";
import type { TextLane } from "../stream/text-lane.js";
import { ADDED, align, CALL_INPUT } from "./align.js";
import { hideLogprobs, type OutputGate } from "./answer.js";
import { isClientCall } from "./calls.js";
import { itemFrames } from "./frames.js";

const LAST_EVENT = /^response\.(completed|incomplete|failed|cancelled|done)$/;
const WHOLE_RESPONSE = /^response\.\w+$/;
const TEXT_DELTA = /^response\.(output_text|refusal)\.delta$/;
const TEXT_DONE = /^response\.(output_text|refusal)\.done$/;

export class ResponsesStream implements StreamGate {
  /** By output index, then content index. */
  private readonly lanes = new Map<number, Map<Json | undefined, TextLane>>();
  private readonly calls = new Map<number, Frame[]>();
  private readonly dropped = new Set<number>();
  private readonly passed = new Set<number>();
  private readonly finishedItems: Json[] = [];
  /** The client's index for each upstream index that has left. */
  private readonly indexes = new Map<Json, number>();
  private nextSequence?: number;
  private altered = false;
  private ended = false;

  constructor(
    private readonly gate: OutputGate,
    private readonly outbox: Outbox,
  ) {
    outbox.onLeave = (frame) => this.renumber(frame);
  }

  async accept(frame: Frame): Promise<void> {
    const type = stringOf(frame.value.type) ?? frame.event ?? "";
    const { response } = frame.value;
    if (LAST_EVENT.test(type)) await this.close(frame, objectOf(response));
    else if (isObject(response)) frame.edits.push(...this.gate.unfinished(response, ["response"]));
    if (type === "error") {
      await this.finish();
      this.ended = true;
    } else if (!(isObject(response) && WHOLE_RESPONSE.test(type))) await this.read(frame, type);
    this.outbox.add(frame);
  }

  async finish(): Promise<boolean> {
    for (const index of this.lanes.keys()) await this.endTexts(index);
    for (const index of this.calls.keys()) this.settle(index, false);
    return this.ended;
  }

  private async read(frame: Frame, type: string): Promise<void> {
    const index = placeOf(frame.value.output_index);
    const item = objectOf(frame.value.item);
    const isDone = type === "response.output_item.done";
    if (isDone) this.finishedItems.push(item);
    if (type === ADDED) this.passed.delete(index);
    if (this.dropped.has(index) || (this.passed.has(index) && CALL_INPUT.test(type))) frame.dropped = true;
    else if (this.calls.has(index) || isClientCall(item) || CALL_INPUT.test(type)) {
      const frames = this.calls.get(index) ?? [];
      this.calls.set(index, frames);
      frames.push(frame);
      frame.confirmType();
      frame.waits++;
      if (isDone) await this.decide(index, item);
    } else if (TEXT_DELTA.test(type)) await this.text(frame, index);
    else if (TEXT_DONE.test(type) || type.startsWith("response.content_part.")) {
      if (type.endsWith(".done")) await this.endTexts(index);
      const { part } = frame.value;
      frame.edits.push(...(await (isObject(part) ? this.gate.part(part, ["part"]) : this.gate.part(frame.value, []))));
    } else if (item.type === "message") {
      if (isDone) await this.endTexts(index);
      frame.edits.push(...(await this.gate.message(item, ["item"])));
    } else if (isDone) await this.gate.witness(item);
  }

  private async text(frame: Frame, index: number): Promise<void> {
    const text = stringOf(frame.value.delta);
    if (!text) return;
    const carrier = (delta: string): Frame => {
      this.altered = true;
      return Frame.named({ ...frame.value, delta, logprobs: [] });
    };
    const lanes = this.lanes.get(index) ?? new Map<Json | undefined, TextLane>();
    const lane = lanes.get(frame.value.content_index) ?? this.outbox.lane(this.gate.review.output(), carrier);
    this.lanes.set(index, lanes.set(frame.value.content_index, lane));
    await lane.push({ frame, path: ["delta"], text, onChange: hideLogprobs(frame.value, []) });
  }

  private async endTexts(index: number): Promise<void> {
    for (const lane of this.lanes.get(index)?.values() ?? []) this.gate.streamed(await lane.end());
    this.lanes.delete(index);
  }

  private async decide(index: number, item: JsonObject): Promise<void> {
    const passes = isClientCall(item) && (await this.gate.passes(item));
    align(this.calls.get(index) ?? [], item);
    this.settle(index, passes);
  }

  private settle(index: number, passes: boolean): void {
    for (const frame of this.calls.get(index) ?? []) frame.settle(!passes);
    this.calls.delete(index);
    (passes ? this.passed : this.dropped).add(index);
    this.altered ||= !passes;
  }

  private async close(frame: Frame, response: JsonObject): Promise<void> {
    for (const index of this.lanes.keys()) await this.endTexts(index);
    for (const index of this.calls.keys()) await this.decide(index, objectOf(listOf(response.output)[index]));
    const { edits, notice } = await this.gate.response(response, ["response"], this.finishedItems);
    frame.edits.push(...edits);
    if (notice) frame.before.push(...itemFrames(notice, Number.MAX_SAFE_INTEGER));
    this.altered ||= notice !== undefined;
    this.ended = true;
  }

  /** Once a frame was dropped or added, the numbers are Taintline's own: the SDKs throw on a gap. */
  private renumber(frame: Frame): void {
    const { type, output_index: given, sequence_number: sequence } = frame.value;
    if (type === undefined) return;
    if (given !== undefined) {
      const index = this.indexes.get(given) ?? this.indexes.size;
      this.indexes.set(given, index);
      if (this.altered && index !== given) frame.set(["output_index"], index);
    }
    const next = this.altered || type === "error" ? (this.nextSequence ?? sequence) : sequence;
    if (typeof next !== "number") return;
    if (next !== sequence) frame.set(["sequence_number"], next);
    this.nextSequence = next + 1;
  }
}
