import type { Call } from "../../core/gateway.js";
import { isObject, type JsonObject, type Path } from "../../core/json.js";
import { objectOf, objectsIn, parseArguments, parseDocument, stringOf } from "../document.js";
import { badAnswer } from "../fault.js";
import type { StreamGate } from "../format.js";
import { Frame } from "../frame.js";
import { joinNotices, type Review } from "../review.js";
import { sourcesIn } from "../splice.js";
import type { Outbox } from "../stream/outbox.js";
import type { TextLane } from "../stream/text-lane.js";

interface WaitingCall {
  readonly frame: Frame;
  readonly path: Path;
  readonly fields: JsonObject;
  readonly text: string;
}

/** Each line has a piece of the text, and whole calls. Those wait for the last line, which takes their notices. */
export class OllamaStream implements StreamGate {
  private lane?: TextLane;
  private readonly calls: WaitingCall[] = [];
  private thinking = "";
  private hasText = false;
  private ended = false;

  constructor(
    private readonly review: Review,
    private readonly outbox: Outbox,
    private readonly isWhole = false,
  ) {}

  async accept(frame: Frame): Promise<void> {
    const { value } = frame;
    const message = objectOf(value.message);
    this.thinking += stringOf(message.thinking) ?? "";
    await this.text(frame, ["message", "content"], stringOf(message.content));
    await this.text(frame, ["response"], stringOf(value.response));
    if (message.tool_calls) this.wait(frame, message);
    if (value.error) await this.finish();
    else if (value.done || this.isWhole) await this.close(frame);
    this.ended ||= Boolean(value.error || value.done);
    this.outbox.add(frame);
  }

  async finish(): Promise<boolean> {
    await this.endText();
    for (const { frame } of this.calls.splice(0)) frame.settle(true);
    return this.ended;
  }

  private async text(frame: Frame, path: Path, text: string | undefined): Promise<void> {
    if (!text) return;
    const carrier = (rest: string): Frame => {
      const fields: JsonObject =
        path.length > 1 ? { message: { role: "assistant", content: rest } } : { response: rest };
      return Frame.unnamed({ model: frame.value.model ?? "", ...fields, done: false });
    };
    this.lane ??= this.outbox.lane(this.review.output(), carrier);
    this.hasText = true;
    // Both spell out the tokens that were removed.
    const onChange = ["logprobs", "context"].map((key) => ({ path: [key], value: undefined }));
    await this.lane.push({ frame, path, text, onChange });
  }

  private wait(frame: Frame, { tool_calls: calls }: JsonObject): void {
    if (!Array.isArray(calls)) throw badAnswer("its tool calls are not a list");
    const sourceAt = sourcesIn(frame.data);
    for (const [index, fields] of objectsIn(calls)) {
      const path = ["message", "tool_calls", index];
      const text = stringOf(objectOf(fields.function).arguments) ?? sourceAt([...path, "function", "arguments"]) ?? "";
      this.calls.push({ frame, path, fields, text });
      frame.waits++;
    }
  }

  private async endText(): Promise<void> {
    await this.lane?.end();
    this.lane = undefined;
  }

  private callOf({ fields, text }: WaitingCall): Call {
    const tool = stringOf(objectOf(fields.function).name) ?? "unknown";
    return { tool, ...parseArguments(text), callId: stringOf(fields.id), wire: { text, thinking: this.thinking } };
  }

  private async close(last: Frame): Promise<void> {
    await this.endText();
    const calls = this.calls.splice(0);
    const notices = await this.review.calls(calls.map((call) => this.callOf(call)));
    const withCalls = new Set(calls.filter((_, index) => notices[index] === undefined).map(({ frame }) => frame));
    for (const [index, { frame, path }] of calls.entries()) {
      if (notices[index] !== undefined) frame.set(withCalls.has(frame) ? path : path.slice(0, -1), undefined);
      frame.settle();
    }
    const notice = joinNotices(notices);
    if (notice === "") return;
    const { message } = parseDocument(last.editedData).value;
    const content = `${stringOf(objectOf(message).content) ?? ""}${this.hasText ? "\n\n" : ""}${notice}`;
    if (isObject(message)) last.set(["message", "content"], content);
    else last.set(["message"], { role: "assistant", content });
    last.edits.push(...this.review.marks());
  }
}
