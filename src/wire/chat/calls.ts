import type { Call } from "../../core/gateway.js";
import { isObject, type JsonObject } from "../../core/json.js";
import { objectOf, parseArguments, stringOf } from "../document.js";

export type ChatCallType = "function" | "custom" | "function_call";

/** `fields` is the `function` or `custom` object of a tool call, or a legacy `function_call`. */
export function chatCall(type: ChatCallType, fields: JsonObject, callId?: string): Call {
  const tool = stringOf(fields.name) ?? "unknown";
  const given = (type === "custom" ? fields.input : fields.arguments) ?? "";
  const parsed = type === "custom" ? { arguments: given } : parseArguments(given);
  return { tool, ...parsed, callId, wire: { type, ...(typeof given === "string" && { text: given }) } };
}

export function callTypeOf(toolCall: JsonObject): "function" | "custom" {
  return isObject(toolCall.custom) && (toolCall.type === "custom" || !toolCall.function) ? "custom" : "function";
}

export function fromToolCall(toolCall: JsonObject): Call {
  const type = callTypeOf(toolCall);
  return chatCall(type, objectOf(toolCall[type]), stringOf(toolCall.id));
}
