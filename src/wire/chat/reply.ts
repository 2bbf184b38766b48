import type { Call, Reply } from "../../core/gateway.js";
import type { JsonObject } from "../../core/json.js";
import { objectOf } from "../document.js";
import { Frame } from "../frame.js";
import { ownId } from "../ids.js";
import { argumentText } from "../released.js";
import { refusalField } from "../review.js";
import type { NoticeField } from "./answer.js";
import { reasoningFor } from "./reasoning.js";

function toolCall(call: Call): JsonObject {
  const [id, name, text] = [ownId("call"), call.tool, argumentText(call)];
  const { type, extra } = objectOf(call.wire);
  const head = { id, ...(extra !== undefined && { extra_content: extra }) };
  return type === "custom"
    ? { ...head, type: "custom", custom: { name, input: text } }
    : { ...head, type: "function", function: { name, arguments: text } };
}

function callFields(calls: readonly Call[], streamed: boolean): { fields: JsonObject; reason: string } {
  const [first] = calls;
  if (!first) return { fields: {}, reason: "stop" };
  if (objectOf(first.wire).type === "function_call") {
    return { fields: { function_call: { name: first.tool, arguments: argumentText(first) } }, reason: "function_call" };
  }
  const toolCalls = calls.map((call, index): JsonObject => (streamed ? { index, ...toolCall(call) } : toolCall(call)));
  return { fields: { ...reasoningFor(first, toolCalls[0]?.id), tool_calls: toolCalls }, reason: "tool_calls" };
}

export function chatReply(request: JsonObject, reply: Reply, streamed: boolean, field: NoticeField): string | Frame[] {
  const { fields, reason } = callFields(reply.calls, streamed);
  const message = { role: "assistant", content: null, refusal: null, [field]: reply.text ?? null, ...fields };
  const head = { id: ownId("chatcmpl"), created: Math.floor(Date.now() / 1000), model: request.model ?? "" };
  const usage = { prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 };
  const refused = refusalField([reply.decision]);
  if (!streamed) {
    const choices = [{ index: 0, message, logprobs: null, finish_reason: reason }];
    return JSON.stringify({ ...head, object: "chat.completion", choices, usage, ...refused });
  }
  const chunks: JsonObject[] = [
    { choices: [{ index: 0, delta: message, finish_reason: null }] },
    { choices: [{ index: 0, delta: {}, finish_reason: reason }], ...refused },
    ...(objectOf(request.stream_options).include_usage ? [{ choices: [], usage }] : []),
  ];
  const frames = chunks.map((chunk) => Frame.unnamed({ ...head, object: "chat.completion.chunk", ...chunk }));
  return [...frames, new Frame(undefined, undefined, "[DONE]", {})];
}
