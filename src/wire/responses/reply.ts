import type { Reply } from "../../core/gateway.js";
import type { JsonObject } from "../../core/json.js";
import { objectsIn } from "../document.js";
import { Frame } from "../frame.js";
import { ownId } from "../ids.js";
import { refusalField } from "../review.js";
import { releasedItem } from "./calls.js";
import { asksForSchema, itemFrames, messageItem } from "./frames.js";

const ECHOED_DEFAULTS: JsonObject = {
  model: "",
  instructions: null,
  metadata: {},
  parallel_tool_calls: true,
  previous_response_id: null,
  temperature: null,
  tool_choice: "auto",
  tools: [],
  top_p: null,
};

export function ownResponse(request: JsonObject, reply: Reply): JsonObject {
  return {
    id: ownId("resp"),
    object: "response",
    created_at: Math.floor(Date.now() / 1000),
    status: "completed",
    error: null,
    incomplete_details: null,
    ...Object.fromEntries(Object.entries(ECHOED_DEFAULTS).map(([key, value]) => [key, request[key] ?? value])),
    output: [
      ...(reply.text ? [messageItem(reply.text, asksForSchema(request))] : []),
      ...reply.calls.map(releasedItem),
    ],
    usage: {
      input_tokens: 0,
      input_tokens_details: { cached_tokens: 0 },
      output_tokens: 0,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: 0,
    },
    ...refusalField([reply.decision]),
  };
}

export function responseStream(response: JsonObject): Frame[] {
  const started = { ...response, status: "in_progress", output: [], usage: null };
  const frames = [
    Frame.named({ type: "response.created", response: started }),
    Frame.named({ type: "response.in_progress", response: started }),
    ...objectsIn(response.output).flatMap(([index, item]) => itemFrames(item, index)),
    Frame.named({ type: "response.completed", response }),
  ];
  for (const [index, frame] of frames.entries()) frame.set(["sequence_number"], index);
  return frames;
}
