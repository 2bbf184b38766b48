import { isObject, type Json, type JsonObject, type Path } from "../../core/json.js";
import { camel, listOf, objectOf, objectsIn, stringOf } from "../document.js";
import { badAnswer } from "../fault.js";
import type { StreamGate } from "../format.js";
import { Frame, placeOf } from "../frame.js";
import type { Review } from "../review.js";
import { sourcesIn } from "../splice.js";
import type { Outbox } from "../stream/outbox.js";
import type { TextLane } from "../stream/text-lane.js";
import { Assembly, type Place } from "./calls.js";
import { fieldOf } from "./fields.js";
import { PartReader } from "./parts.js";
import { settleCalls } from "./settle.js";

interface Candidate {
  readonly index: number;
  lane?: TextLane;
  calls: Assembly[];
  isTextChanged?: boolean;
  isFinished?: boolean;
}

/** Some clients would take one object for a list of one, and an edit needs the list. */
function listIn(value: Json | undefined): [number, JsonObject][] {
  if (isObject(value)) throw badAnswer("its candidates or parts are not a list");
  return objectsIn(value);
}

/** Each event is a whole response. Calls wait for their candidate's finish, so that a notice can go ahead of them. */
export class GeminiStream implements StreamGate {
  private readonly candidates = new Map<number, Candidate>();
  private readonly reader = new PartReader();
  private closing?: Frame;
  private ended = false;

  constructor(
    private readonly review: Review,
    private readonly outbox: Outbox,
    private readonly options: { readonly isWhole?: boolean; readonly isStructured?: boolean } = {},
  ) {}

  async accept(frame: Frame): Promise<void> {
    const sourceAt = sourcesIn(frame.data);
    for (const [position, fields] of listIn(frame.value.candidates)) {
      const index = placeOf(fields.index ?? position);
      const candidate = this.candidates.get(index) ?? { index, calls: [] };
      this.candidates.set(index, candidate);
      const path = ["candidates", position];
      for (const [at, part] of listIn(objectOf(fields.content).parts))
        await this.part(candidate, { frame, path: [...path, "content", "parts", at] }, part, sourceAt);
      if (fields.groundingMetadata) await this.grounding(objectOf(fields.groundingMetadata));
      if (fields.finishReason || this.options.isWhole) await this.close(candidate, { frame, path });
      // These spell out the text that was removed.
      if (candidate.isTextChanged && isObject(fields.groundingMetadata))
        frame.set([...path, "groundingMetadata", "groundingSupports"], undefined);
    }
    if (frame.value.error) await this.finish();
    this.ended ||= Boolean(frame.value.error || objectOf(frame.value.promptFeedback).blockReason);
    if (frame.isClosing) {
      this.closing = frame;
      frame.waits++;
    }
    this.outbox.add(frame);
  }

  async finish(): Promise<boolean> {
    let isComplete = this.candidates.size > 0;
    for (const candidate of this.candidates.values()) {
      await this.endText(candidate);
      isComplete &&= candidate.isFinished === true && candidate.calls.length === 0;
      for (const { places } of candidate.calls.splice(0)) for (const { frame } of places) frame.settle(true);
    }
    isComplete ||= this.ended;
    this.closing?.settle(!isComplete);
    return isComplete;
  }

  private async part(
    candidate: Candidate,
    at: Place,
    part: JsonObject,
    sourceAt: (path: Path) => string | undefined,
  ): Promise<void> {
    const { frame, path } = at;
    const text = stringOf(part.text);
    if (text && !part.thought) {
      const { index } = candidate;
      const carrier = (rest: string): Frame =>
        Frame.unnamed({ candidates: [{ content: { role: "model", parts: [{ text: rest }] }, index }] });
      candidate.lane ??= this.outbox.lane(this.review.output(), carrier);
      const onChange = [{ path: [...path.slice(0, 2), "logprobsResult"], value: undefined }];
      await candidate.lane.push({ frame, path: [...path, "text"], text, onChange });
    }
    if (text && Object.keys(part).length === 1) return;

    const [key, another] = Object.keys(part).filter((name) => camel(name) === "functionCall" && part[name]);
    if (another) throw badAnswer("one part holds two calls");
    if (key === undefined) return this.review.witnessAll(this.reader.part({ kind: "output" }, part, []));
    const fields = objectOf(part[key]);
    const name = stringOf(fields.name);
    let call = candidate.calls.at(-1);
    if (!call?.isOpen || (name && name !== call.name)) {
      call = new Assembly(name ?? "unknown", stringOf(fields.id));
      candidate.calls.push(call);
    }
    call.add(at, part, fields, sourceAt([...path, key, "args"]));
    frame.waits++;
  }

  private async grounding(metadata: JsonObject): Promise<void> {
    const content = listOf(fieldOf(metadata, "groundingChunks"));
    if (content.length === 0) return;
    await this.review.witness({
      kind: "tool_result",
      tool: "grounding",
      content,
      unreadable: "search results kept by the provider",
    });
  }

  private async close(candidate: Candidate, ending: Place): Promise<void> {
    await this.endText(candidate);
    candidate.isFinished = true;
    await settleCalls(candidate.calls.splice(0), ending, this.review, this.options.isStructured ?? false);
  }

  private async endText(candidate: Candidate): Promise<void> {
    const text = await candidate.lane?.end();
    candidate.isTextChanged ||= text?.received !== text?.delivered;
    candidate.lane = undefined;
  }
}
