import { createParser } from "eventsource-parser";
import { GatewayError } from "../remote.js";
import type { Line } from "../trace/line.js";
import { type ToolCall, toolCallOf } from "./pieces.js";

export interface Refusal {
  readonly id: string;
  readonly action: "hold" | "block";
  readonly notice: string;
}

export interface Verdict {
  /** One for each text: what may be shown. */
  readonly texts: readonly string[];
  /** One for each call; none for a call that may run. */
  readonly refusals: readonly (Refusal | undefined)[];
}

interface Chunk {
  readonly error?: { readonly message: string };
  readonly choices?: readonly { index: number; delta: { content?: string }; finish_reason?: string | null }[];
  readonly taintline?: { readonly refused: readonly Omit<Refusal, "notice">[] };
}

interface Cleared {
  text: string;
  refused?: Omit<Refusal, "notice">;
}

function frame(index: number, delta: object, reason: string | null): string {
  return `data: ${JSON.stringify({ choices: [{ index, delta, finish_reason: reason }] })}\n\n`;
}

/** The output and call gates, for one answer. Each text and each call travels as a choice of its own in one stream. */
export class Answer {
  readonly #line: Line;
  readonly #signal?: AbortSignal;
  /** Absent once closed, and when `observe` has let the request by unseen. */
  #turn?: string;
  readonly #isUngated: boolean;
  #choices = 0;
  readonly #cleared = new Map<number, Cleared>();

  constructor(line: Line, turn: string | undefined, signal?: AbortSignal) {
    this.#line = line;
    this.#turn = turn;
    this.#isUngated = turn === undefined;
    this.#signal = signal;
    signal?.addEventListener("abort", this.close);
  }

  /** Begins a streamed text. The function takes its next stretch, and gives what may be shown now. */
  text(): (stretch: string, isLast: boolean) => Promise<string> {
    const index = this.#choices++;
    return async (content, isLast) => {
      if (this.#isUngated) return content;
      await this.#send(frame(index, { content }, isLast ? "stop" : null), false);
      return this.#take(index).text;
    };
  }

  /** Decides whole texts and the calls, and ends the turn. */
  async finish(texts: readonly string[], calls: readonly ToolCall[]): Promise<Verdict> {
    if (this.#isUngated) return { texts, refusals: [] };
    const [firstText, firstCall] = [this.#choices, this.#choices + texts.length];
    const frames = [
      ...texts.map((content, at) => frame(firstText + at, { content }, "stop")),
      ...calls.map((call, at) => frame(firstCall + at, { tool_calls: [{ index: 0, ...toolCallOf(call) }] }, "stop")),
    ];
    await this.#send(`${frames.join("")}data: [DONE]\n\n`, true);
    return {
      texts: texts.map((_, at) => this.#take(firstText + at).text),
      refusals: calls.map((_, at) => {
        const { text, refused } = this.#take(firstCall + at);
        return refused && { ...refused, notice: text };
      }),
    };
  }

  /** For an answer that will not come. Does nothing after `finish`. */
  readonly close = (): void => {
    this.#signal?.removeEventListener("abort", this.close);
    if (this.#turn) this.#line.close(this.#turn);
    this.#turn = undefined;
  };

  #take(index: number): Cleared {
    const cleared = this.#cleared.get(index) ?? { text: "" };
    this.#cleared.delete(index);
    return cleared;
  }

  async #send(text: string, done: boolean): Promise<void> {
    this.#signal?.throwIfAborted();
    if (!this.#turn) throw new GatewayError("This answer's turn has ended");
    try {
      const reviewed = await this.#line.review(this.#turn, { contentType: "text/event-stream", text, done });
      if (reviewed.done) this.#turn = undefined;
      createParser({ onEvent: ({ data }) => data !== "[DONE]" && this.#read(JSON.parse(data)) }).feed(
        reviewed.text ?? "",
      );
      if (done) this.close();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  #read({ error, choices = [], taintline }: Chunk): void {
    if (error) throw new GatewayError(error.message);
    for (const { index, delta } of choices) {
      const { text, refused } = this.#take(index);
      // The list grows with each refusal, and comes on the frame that ends the refused call.
      this.#cleared.set(index, { text: text + (delta.content ?? ""), refused: taintline?.refused.at(-1) ?? refused });
    }
  }
}

/** Equal notices, as the neutral one is, are said once. */
export function noticesOf(refusals: readonly Refusal[]): string {
  return [...new Set(refusals.map(({ notice }) => notice))].join("\n\n");
}

export function idsOf(refusals: readonly Omit<Refusal, "notice">[]): { id: string; action: string }[] {
  return refusals.map(({ id, action }) => ({ id, action }));
}
