import { isObject, type Json, type JsonObject, type Path } from "../../core/json.js";
import { objectOf, objectsIn, without } from "../document.js";
import { badAnswer } from "../fault.js";
import type { StreamGate } from "../format.js";
import { Frame, placeOf } from "../frame.js";
import { joinNotices, type Review } from "../review.js";
import type { Outbox } from "../stream/outbox.js";
import type { TextLane } from "../stream/text-lane.js";
import { hideLogprobs, type NoticeField, reasonWithoutCalls, textsIn } from "./answer.js";
import { Fragments } from "./fragments.js";

interface Choice {
  readonly index: number;
  readonly lanes: Map<string, TextLane>;
  readonly fragments: Fragments;
  /** Frames whose finish reason may have to change. */
  readonly finishes: { readonly frame: Frame; readonly path: Path }[];
  last: Frame;
  reason?: Json;
  hasText: boolean;
}

/** No frame marks the end of one call, and some servers repeat `finish_reason`, so calls wait for the stream's end. */
export class ChatStream implements StreamGate {
  private readonly choices = new Map<number, Choice>();
  private ended = false;

  constructor(
    private readonly review: Review,
    private readonly outbox: Outbox,
    private readonly noticeField: NoticeField = "content",
  ) {}

  async accept(frame: Frame): Promise<void> {
    for (const [position, choice] of objectsIn(frame.value.choices))
      await this.read(frame, choice, ["choices", position]);
    if (frame.value.error) await this.close(() => false);
    else if (frame.data.trim() === "[DONE]") await this.close((choice) => this.isWhole(choice));
    this.outbox.add(frame);
  }

  async finish(): Promise<boolean> {
    const choices = [...this.choices.values()];
    const complete = choices.length > 0 ? choices.every(({ reason }) => reason) : this.ended;
    await this.close(() => complete);
    return complete;
  }

  /** Some servers end with `[DONE]` alone, and so may a relay whose own upstream broke off. */
  private isWhole({ reason, fragments }: Choice): boolean {
    if (reason || fragments.calls.every(({ malformed }) => !malformed)) return true;
    throw badAnswer("the stream ended inside a tool call");
  }

  private async read(frame: Frame, fields: JsonObject, path: Path): Promise<void> {
    const index = placeOf(fields.index ?? 0);
    const choice: Choice = this.choices.get(index) ?? {
      index,
      lanes: new Map(),
      fragments: new Fragments(),
      finishes: [],
      last: frame,
      hasText: false,
    };
    this.choices.set(index, choice);
    choice.last = frame;
    // Some servers repeat the whole message beside the delta. It would be a second, ungated copy.
    if (isObject(fields.message)) frame.set([...path, "message"], undefined);

    const delta = objectOf(fields.delta);
    for (const { kind, path: textPath, text } of textsIn(delta)) {
      const carrier = (rest: string): Frame =>
        chunk(choice, { [kind]: kind === "audio" ? { transcript: rest } : rest });
      const lane = choice.lanes.get(kind) ?? this.outbox.lane(this.review.output(), carrier);
      choice.lanes.set(kind, lane);
      choice.hasText ||= kind === this.noticeField;
      await lane.push({ frame, path: [...path, "delta", ...textPath], text, onChange: hideLogprobs(fields, path) });
    }
    choice.fragments.add(frame, delta, [...path, "delta"]);

    if (!fields.finish_reason) return;
    choice.reason = fields.finish_reason;
    await endTexts(choice);
    if (choice.fragments.isEmpty) return;
    frame.waits++;
    choice.finishes.push({ frame, path: [...path, "finish_reason"] });
  }

  private async close(isWhole: (choice: Choice) => boolean): Promise<void> {
    for (const choice of this.choices.values()) {
      await endTexts(choice);
      if (isWhole(choice)) await this.decideCalls(choice);
      else choice.fragments.settle();
      for (const { frame } of choice.finishes) frame.settle();
    }
    this.choices.clear();
    this.ended = true;
  }

  private async decideCalls(choice: Choice): Promise<void> {
    const results = await this.review.calls(choice.fragments.calls);
    choice.fragments.settle(results);
    const notices = results.filter((notice) => notice !== undefined);
    if (notices.length === 0) return;

    for (const { frame, path } of choice.finishes) frame.set(path, null);
    const reason =
      notices.length === results.length ? reasonWithoutCalls(choice.reason) : (choice.reason ?? "tool_calls");
    const ending = chunk(choice, {}, reason);
    ending.edits.push(...this.review.marks());
    choice.last.after.push(
      chunk(choice, { [this.noticeField]: (choice.hasText ? "\n\n" : "") + joinNotices(notices) }),
      ending,
    );
  }
}

async function endTexts({ lanes }: Choice): Promise<void> {
  for (const lane of lanes.values()) await lane.end();
  lanes.clear();
}

function chunk({ index, last }: Choice, delta: JsonObject, reason: Json = null): Frame {
  return Frame.unnamed({
    ...without(last.value, "usage", "choices"),
    choices: [{ index, delta, finish_reason: reason }],
  });
}
