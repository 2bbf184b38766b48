import type { Call } from "../../core/gateway.js";
import { isObject, type JsonObject, type Path } from "../../core/json.js";
import { objectOf, objectsIn, stringOf } from "../document.js";
import { withFileData } from "../files.js";
import {
  contentSteps,
  definition,
  type Located,
  plain,
  type Role,
  speaker,
  structure,
  unreadable,
} from "../located.js";
import { callTypeOf, chatCall, fromToolCall } from "./calls.js";

const MEDIA = new Map([
  ["image_url", "image"],
  ["input_audio", "audio"],
  ["video_url", "video"],
]);

function partSteps(role: Role, part: JsonObject, path: Path): Located[] {
  if (part.type === "text" && "text" in part) return plain(role, part.text, [...path, "text"]);
  if (part.type === "refusal") return plain(role, part.refusal, [...path, "refusal"]);
  if (part.type === "thinking" && role.kind === "output") return [];
  if (part.type === "file") return [withFileData(unreadable(role, "file", part, path), objectOf(part.file))];
  const media = MEDIA.get(stringOf(part.type) ?? "");
  return [media ? unreadable(role, media, part, path) : structure(role, part, path)];
}

function definitions(body: JsonObject): Located[] {
  const tools = objectsIn(body.tools).map(([index, tool]) => {
    const type = callTypeOf(tool);
    const fields = objectOf(tool[type]);
    return definition(
      stringOf(fields.name) ?? stringOf(tool.type) ?? "unknown",
      fields,
      ["tools", index],
      ["tools", index, type],
    );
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
  if (role.kind !== "output") return steps;

  steps.push(...plain(role, message.refusal, [...path, "refusal"]));
  const addCall = ({ tool, arguments: content, callId }: Call, ...at: Path): void => {
    if (callId) toolByCallId.set(callId, tool);
    steps.push({ step: { kind: "tool_call", tool, callId, content }, path: [...path, ...at] });
  };
  for (const [index, toolCall] of objectsIn(message.tool_calls)) addCall(fromToolCall(toolCall), "tool_calls", index);
  if (isObject(message.function_call)) addCall(chatCall("function_call", message.function_call), "function_call");
  return steps;
}

/** Tool definitions, then the messages. Each string is its own step, so that spans refer to it. */
export function chatSteps(body: JsonObject): Located[] {
  const toolByCallId = new Map<string, string>();
  const steps = definitions(body);
  for (const [index, message] of objectsIn(body.messages)) {
    for (const located of messageSteps(message, ["messages", index], toolByCallId)) {
      located.message = index;
      steps.push(located);
    }
  }
  return steps;
}
