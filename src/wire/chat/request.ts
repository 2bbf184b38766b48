import type { Call } from "../../core/gateway.js";
import { isObject, type JsonObject, type Path } from "../../core/json.js";
import { objectOf, objectsIn, stringOf } from "../document.js";
import { definition } from "../request/definition.js";
import { withFileData } from "../request/files.js";
import {
  contentSteps,
  type Located,
  plain,
  RETRIEVED,
  type Role,
  speaker,
  structure,
  unknownSettings,
  unreadable,
  withUnknown,
} from "../request/located.js";
import { callTypeOf, chatCall, fromToolCall } from "./calls.js";

const MEDIA = new Map([
  ["image_url", "image"],
  ["input_audio", "audio"],
  ["audio_url", "audio"],
  ["video_url", "video"],
  ["input_video", "video"],
  ["document_url", "file"],
  ["image_embeds", "image"],
]);

/** Each makes the provider fetch text for the model: OpenAI's, Azure's and xAI's. */
const RETRIEVAL_FIELDS = ["web_search_options", "data_sources", "search_parameters"];

/** Fields that are read below, or that hold the operator's own settings. */
const REQUEST_FIELDS = new Set([
  ...RETRIEVAL_FIELDS,
  ...`model models messages prompt tools functions tool_choice function_call response_format prediction stop metadata user
  safety_identifier prompt_cache_key session_id provider guided_json guided_regex guided_choice guided_grammar grammar
  structured_outputs api_key api_base`.split(/\s+/),
]);
const TOOL_FIELDS = new Set(["function", "custom"]);
const THINKING = /thinking|reasoning/;

function partSteps(role: Role, part: JsonObject, path: Path): Located[] {
  if (part.type === "text" && "text" in part) return plain(role, part.text, [...path, "text"]);
  if (part.type === "refusal") return plain(role, part.refusal, [...path, "refusal"]);
  if (role.kind === "output" && THINKING.test(stringOf(part.type) ?? "")) return [];
  if (part.type === "file") return [withFileData(unreadable(role, "file", part, path), objectOf(part.file))];
  const media = MEDIA.get(stringOf(part.type) ?? "");
  return [media ? unreadable(role, media, part, path) : structure(role, part, path)];
}

export function chatTools(body: JsonObject): Located[] {
  const tools = objectsIn(body.tools).flatMap(([index, tool]) => {
    const [type, path] = [callTypeOf(tool), ["tools", index]];
    const fields = tool[type];
    const name = stringOf(objectOf(fields).name) ?? stringOf(tool.type) ?? "unknown";
    if (!isObject(fields)) return [definition(name, tool, path)];
    return [definition(name, fields, path, [...path, type]), ...unknownSettings(tool, TOOL_FIELDS, path)];
  });
  const legacy = objectsIn(body.functions).map(([index, fields]) =>
    definition(stringOf(fields.name) ?? "unknown", fields, ["functions", index]),
  );
  return [...tools, ...legacy];
}

function messageSteps(message: JsonObject, path: Path, toolByCallId: Map<string, string>): Located[] {
  const isResult = message.role === "tool" || message.role === "function";
  const callId = stringOf(message.tool_call_id);
  const role: Role = isResult
    ? { kind: "tool_result", tool: toolByCallId.get(callId ?? "") ?? stringOf(message.name), callId }
    : speaker(message.role);
  const content = message.content ?? (isResult ? "" : undefined);
  const steps = contentSteps(role, content, [...path, "content"], (part, at) => partSteps(role, part, at));
  if (role.kind !== "output") return withUnknown(role, message, path, steps);

  steps.push(...plain(role, message.refusal, [...path, "refusal"]));
  const addCall = ({ tool, arguments: content, callId }: Call, ...at: Path): void => {
    if (callId) toolByCallId.set(callId, tool);
    steps.push({ step: { kind: "tool_call", tool, callId, content }, path: [...path, ...at] });
  };
  for (const [index, toolCall] of objectsIn(message.tool_calls)) addCall(fromToolCall(toolCall), "tool_calls", index);
  if (isObject(message.function_call)) addCall(chatCall("function_call", message.function_call), "function_call");
  return steps;
}

function retrieved(body: JsonObject): Located[] {
  const searches =
    objectsIn(body.plugins).some(([, { id }]) => id === "web") || stringOf(body.model)?.endsWith(":online");
  return searches || RETRIEVAL_FIELDS.some((key) => body[key]) ? [RETRIEVED] : [];
}

/** Tool definitions, then the messages. Each string is its own step, so that spans refer to it. */
export function chatSteps(body: JsonObject): Located[] {
  const toolByCallId = new Map<string, string>();
  const steps = [...chatTools(body), ...unknownSettings(body, REQUEST_FIELDS), ...retrieved(body)];
  for (const [index, message] of objectsIn(body.messages)) {
    for (const located of messageSteps(message, ["messages", index], toolByCallId)) {
      located.message = index;
      steps.push(located);
    }
  }
  // OpenRouter takes this in place of messages.
  steps.push(...plain({ kind: "prompt" }, body.prompt, ["prompt"]));
  return steps;
}
