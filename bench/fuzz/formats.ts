import { type Json, type JsonObject, textOf } from "../../src/core/json.js";
import { AnthropicStream } from "../../src/wire/anthropic/stream.js";
import { ChatStream } from "../../src/wire/chat/stream.js";
import { listOf, objectOf, stringOf } from "../../src/wire/document.js";
import type { Dialect, StreamGate } from "../../src/wire/format.js";
import { OutputGate } from "../../src/wire/responses/answer.js";
import { ResponsesStream } from "../../src/wire/responses/stream.js";
import type { Review } from "../../src/wire/review.js";
import type { Outbox } from "../../src/wire/stream/outbox.js";

/** A text, or with a tool the arguments of a call, in the pieces in which it is streamed. */
export interface Block {
  readonly tool?: string;
  readonly pieces: readonly string[];
}

export interface Assembled {
  tool: string;
  input: string;
}

export interface Format {
  /** With `encode` and `decode`, where the stream is not of server-sent events. */
  readonly dialect?: Dialect;
  encode?(events: readonly Json[], lineEnd: string): Buffer;
  decode?(stream: string): JsonObject[];
  gate(review: Review, outbox: Outbox): StreamGate;
  write(blocks: readonly Block[]): Json[];
  /** Written apart from the handlers, and as forgiving as the most forgiving client. */
  read(events: readonly JsonObject[]): { text: string; calls: Assembled[] };
}

const text = (value: Json | undefined): string => stringOf(value) ?? "";
/** Clients index arrays, so "1" is 1. */
const key = (value: Json | undefined): string => textOf(value ?? null);

const anthropic: Format = {
  gate: (review, outbox) => new AnthropicStream(review, outbox),
  write: (blocks): Json[] => [
    { type: "message_start", message: { id: "m", content: [] } },
    ...blocks.flatMap(({ tool, pieces }, index): Json[] => [
      {
        type: "content_block_start",
        index,
        content_block: tool ? { type: "tool_use", id: `c${index}`, name: tool, input: {} } : { type: "text", text: "" },
      },
      ...pieces.map(
        (piece): Json => ({
          type: "content_block_delta",
          index,
          delta: tool ? { type: "input_json_delta", partial_json: piece } : { type: "text_delta", text: piece },
        }),
      ),
      { type: "content_block_stop", index },
    ]),
    { type: "message_delta", delta: { stop_reason: "tool_use" } },
    { type: "message_stop" },
  ],
  read(events) {
    // The official SDKs find a block by its position, and other clients by the index that it gave.
    const byPosition: (Assembled | undefined)[] = [];
    const byIndex = new Map<string, Assembled | undefined>();
    const calls: Assembled[] = [];
    let said = "";
    for (const { type, index, content_block, delta } of events) {
      if (type === "content_block_start") {
        const { type: kind, name } = objectOf(content_block);
        const pair = kind === "tool_use" ? [0, 1].map(() => ({ tool: text(name), input: "" })) : [];
        byPosition.push(pair[0]);
        byIndex.set(key(index), pair[1]);
        calls.push(...pair);
      } else if (type === "content_block_delta") {
        said += text(objectOf(delta).text);
        for (const call of [byPosition[Number(key(index))], byIndex.get(key(index))])
          if (call) call.input += text(objectOf(delta).partial_json);
      }
    }
    return { text: said, calls };
  },
};

const chunk = (delta: JsonObject, reason: Json = null): Json => ({
  id: "m",
  choices: [{ index: 0, delta, finish_reason: reason }],
});

const chat: Format = {
  gate: (review, outbox) => new ChatStream(review, outbox),
  write: (blocks) => [
    ...blocks.flatMap(({ tool, pieces }) => (tool ? [] : pieces.map((content) => chunk({ content })))),
    ...blocks
      .filter(({ tool }) => tool)
      .flatMap(({ tool = "", pieces }, index) => [
        chunk({ tool_calls: [{ index, id: `c${index}`, type: "function", function: { name: tool, arguments: "" } }] }),
        ...pieces.map((piece) => chunk({ tool_calls: [{ index, function: { arguments: piece } }] })),
      ]),
    chunk({}, "tool_calls"),
    "[DONE]",
  ],
  read(events) {
    const calls = new Map<string, Assembled>();
    let said = "";
    for (const choice of events.flatMap(({ choices }) => listOf(choices).map(objectOf))) {
      const delta = objectOf(choice.delta);
      said += text(delta.content);
      for (const fragment of listOf(delta.tool_calls).map(objectOf)) {
        const place = `${key(choice.index ?? 0)} ${key(fragment.index)}`;
        const { tool = "", input = "" } = calls.get(place) ?? {};
        const fields = objectOf(fragment.function);
        calls.set(place, { tool: text(fields.name) || tool, input: input + text(fields.arguments) });
      }
    }
    return { text: said, calls: [...calls.values()] };
  },
};

function itemOf({ tool, pieces }: Block, index: number): JsonObject {
  return tool
    ? { type: "function_call", id: `i${index}`, call_id: `c${index}`, name: tool, arguments: pieces.join("") }
    : { type: "message", id: `i${index}`, content: [{ type: "output_text", text: pieces.join("") }] };
}

const responses: Format = {
  gate: (review, outbox) => new ResponsesStream(new OutputGate(review, async () => {}), outbox),
  write: (blocks) =>
    [
      { type: "response.created", response: { id: "r", status: "in_progress", output: [] } },
      ...blocks.flatMap((block, output_index): JsonObject[] => {
        const [events, field] = block.tool ? ["function_call_arguments", "arguments"] : ["output_text", "text"];
        return [
          { type: "response.output_item.added", output_index, item: itemOf({ ...block, pieces: [] }, output_index) },
          ...block.pieces.map((delta) => ({ type: `response.${events}.delta`, output_index, delta })),
          { type: `response.${events}.done`, output_index, [field]: block.pieces.join("") },
          { type: "response.output_item.done", output_index, item: itemOf(block, output_index) },
        ];
      }),
      { type: "response.completed", response: { id: "r", status: "completed", output: blocks.map(itemOf) } },
    ].map((event, sequence_number) => ({ ...event, sequence_number })),
  read(events) {
    // A client may run a call as it was streamed, as it was finished, or as the whole response has it.
    const streamed = new Map<string, Assembled>();
    const calls: Assembled[] = [];
    let said = "";
    for (const { type, output_index, item, delta, response } of events) {
      const items = text(type).startsWith("response.output_item.") ? [item] : listOf(objectOf(response).output);
      for (const { type: kind, name, arguments: input } of items.map(objectOf)) {
        if (kind !== "function_call") continue;
        const call = { tool: text(name), input: text(input) };
        calls.push(call);
        if (type === "response.output_item.added") streamed.set(key(output_index), call);
      }
      const call = streamed.get(key(output_index));
      if (call && type === "response.function_call_arguments.delta") call.input += text(delta);
      if (type === "response.output_text.delta") said += text(delta);
    }
    return { text: said, calls };
  },
};

export const FORMATS = { anthropic, chat, responses };
