import { textOf } from "../../core/json.js";
import { type Answer, idsOf, noticesOf } from "../frameworks/answer.js";
import { callPiece, type Piece, type ToolCall, textPiece } from "../frameworks/pieces.js";
import { finishAfter, type ModelRequest } from "../frameworks/request.js";
import type { Content, Generated, Part, StreamPart } from "./types.js";

type Ending = Pick<Generated, "finishReason" | "providerMetadata">;

export interface Decided {
  readonly texts: readonly string[];
  /** The ids of the calls that must be left out. */
  readonly dropped: ReadonlySet<string>;
  readonly notice?: Part<"text", Content>;
  readonly ending: Ending;
}

function callOf({ toolCallId, toolName, input }: Part<"tool-call">): ToolCall {
  return { id: toolCallId, name: toolName, arguments: input };
}

/** The calls of one answer, and what provider-run tools read before the model made them. */
export class Calls {
  readonly #calls: ToolCall[] = [];
  readonly #witnessed: Piece[] = [];

  constructor(
    private readonly request: ModelRequest,
    private readonly answer: Answer,
  ) {}

  note(part: Content | StreamPart): void {
    if (part.type === "tool-call" && part.providerExecuted) this.#witnessed.push(callPiece(callOf(part)));
    else if (part.type === "tool-call") this.#calls.push(callOf(part));
    else if (part.type === "tool-result" && !part.preliminary) {
      const speaker = { role: "tool", tool: part.toolName, callId: part.toolCallId };
      this.#witnessed.push(textPiece(speaker, textOf(part.result as string)));
    }
  }

  /** Ends the turn. `texts` are those that were not streamed. */
  async decide(texts: readonly string[], given: Ending): Promise<Decided> {
    const verdict = await finishAfter(this.#witnessed, this.request, this.answer, texts, this.#calls);
    const refusals = verdict.refusals.filter((refusal) => refusal !== undefined);
    const dropped = new Set(this.#calls.filter((_, index) => verdict.refusals[index]).map(({ id }) => id));
    if (refusals.length === 0) return { texts: verdict.texts, dropped, ending: given };

    const marks = { taintline: { refused: idsOf(refusals) } };
    const hasEnded = this.#calls.every(({ id }) => dropped.has(id)) && given.finishReason.unified === "tool-calls";
    const ending: Ending = {
      finishReason: hasEnded ? { unified: "stop", raw: undefined } : given.finishReason,
      providerMetadata: { ...given.providerMetadata, ...marks },
    };
    const notice = { type: "text", text: noticesOf(refusals), providerMetadata: marks } as const;
    return { texts: verdict.texts, dropped, notice, ending };
  }
}
