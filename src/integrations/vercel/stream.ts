import type { Answer } from "../frameworks/answer.js";
import type { Calls } from "./calls.js";
import type { Content, Generated, Part, StreamPart } from "./types.js";

function textParts(id: string, { text, providerMetadata }: Part<"text", Content>): StreamPart[] {
  return [
    { type: "text-start", id, providerMetadata },
    { type: "text-delta", id, delta: text },
    { type: "text-end", id, providerMetadata },
  ];
}

/** An answer of the guard's own, as a stream. */
export function replayed({ content, finishReason, usage, providerMetadata }: Generated): ReadableStream<StreamPart> {
  const parts: StreamPart[] = [
    { type: "stream-start", warnings: [] },
    ...content.flatMap((part) => (part.type === "text" ? textParts("taintline", part) : [part as StreamPart])),
    { type: "finish", finishReason, usage, providerMetadata },
  ];
  return new ReadableStream({
    start(controller): void {
      for (const part of parts) controller.enqueue(part);
      controller.close();
    },
  });
}

/** Lets text go as the output gate clears it, and keeps each call's parts until the answer ends. */
class StreamGate {
  readonly #filters = new Map<string, ReturnType<Answer["text"]>>();
  readonly #providerRun = new Set<string>();
  #waiting: { readonly id: string; readonly part: StreamPart }[] = [];
  #hasText = false;

  constructor(
    private readonly answer: Answer,
    private readonly calls: Calls,
  ) {}

  async accept(part: StreamPart): Promise<StreamPart[]> {
    this.calls.note(part);
    switch (part.type) {
      case "text-delta": {
        if (part.delta === "") return [part];
        const filter = this.#filters.get(part.id) ?? this.answer.text();
        this.#filters.set(part.id, filter);
        this.#hasText = true;
        const delta = await filter(part.delta, false);
        return delta || part.providerMetadata ? [{ ...part, delta }] : [];
      }
      case "text-end":
        return [...(await this.#endText(part.id)), part];
      case "tool-input-start":
      case "tool-input-delta":
      case "tool-input-end":
        if ("providerExecuted" in part && part.providerExecuted) this.#providerRun.add(part.id);
        return this.#providerRun.has(part.id) ? [part] : this.#keep(part.id, part);
      case "tool-call":
        return part.providerExecuted ? [part] : this.#keep(part.toolCallId, part);
      case "finish":
        return this.#finish(part);
      default:
        return [part];
    }
  }

  async endTexts(): Promise<StreamPart[]> {
    const rest: StreamPart[] = [];
    for (const id of this.#filters.keys()) rest.push(...(await this.#endText(id)));
    return rest;
  }

  #keep(id: string, part: StreamPart): [] {
    this.#waiting.push({ id, part });
    return [];
  }

  async #endText(id: string): Promise<StreamPart[]> {
    const delta = await this.#filters.get(id)?.("", true);
    this.#filters.delete(id);
    return delta ? [{ type: "text-delta", id, delta }] : [];
  }

  async #finish(part: Part<"finish">): Promise<StreamPart[]> {
    const rest = await this.endTexts();
    const { dropped, notice, ending } = await this.calls.decide([], part);
    // A call that never came whole has not been decided.
    const whole = new Set(this.#waiting.filter(({ part }) => part.type === "tool-call").map(({ id }) => id));
    const passed = this.#waiting.filter(({ id }) => whole.has(id) && !dropped.has(id)).map(({ part }) => part);
    const gap = this.#hasText ? "\n\n" : "";
    const said = notice ? textParts("taintline", { ...notice, text: gap + notice.text }) : [];
    this.#waiting = [];
    return [...rest, ...said, ...passed, { ...part, ...ending }];
  }
}

export function gatedStream(
  source: ReadableStream<StreamPart>,
  answer: Answer,
  calls: Calls,
): ReadableStream<StreamPart> {
  const gate = new StreamGate(answer, calls);
  const { readable, writable } = new TransformStream<StreamPart, StreamPart>({
    async transform(part, controller): Promise<void> {
      for (const passed of await gate.accept(part)) controller.enqueue(passed);
    },
    async flush(controller): Promise<void> {
      for (const passed of await gate.endTexts()) controller.enqueue(passed);
    },
  });
  // The reader of `readable` is the one who learns of a failure.
  source.pipeTo(writable).then(answer.close, answer.close);
  return readable;
}
