import type { Json, JsonObject, Path } from "../../core/json.js";
import { chatTools } from "../chat/request.js";
import { listOf, objectOf, objectsIn, parseArguments, stringOf } from "../document.js";
import {
  attachedBy,
  DOCUMENT,
  fixed,
  hiddenHistory,
  type Located,
  plain,
  type Role,
  speaker,
  unknownSettings,
  unknownText,
} from "../request/located.js";
import { CallPairs } from "../request/pairs.js";

/** Fields that are read here, or that hold the operator's own settings. */
const CHAT_FIELDS = new Set(["model", "messages", "tools", "format", "options"]);
const GENERATE_FIELDS = new Set([
  "model",
  "system",
  "template",
  "prompt",
  "suffix",
  "images",
  "context",
  "format",
  "options",
]);
const MESSAGE_FIELDS = new Set(["content", "images", "tool_name", "tool_call_id"]);

/** A message has no place for a notice among its images, so those that are withheld are left out. */
function images(role: Role, list: Json | undefined, path: Path): Located[] {
  if (listOf(list).length === 0) return [];
  const rewrite: Located["rewrite"] = (content) => (content === "" ? [] : [{ path, value: undefined }]);
  return [{ step: { ...role, content: "", unreadable: "image" }, path, rewrite }];
}

function messageSteps(message: JsonObject, path: Path, pairs: CallPairs): Located[] {
  // The server takes a role in any case.
  const name = stringOf(message.role)?.toLowerCase();
  const role =
    name === "tool"
      ? pairs.result(stringOf(message.tool_name ?? message.name), stringOf(message.tool_call_id))
      : speaker(name);
  if (role.kind !== "output") {
    return [
      ...images(attachedBy(role), message.images, [...path, "images"]),
      ...unknownText(attachedBy(role), message, path, (key) => MESSAGE_FIELDS.has(key)),
      ...plain(role, message.content ?? "", [...path, "content"]),
    ];
  }
  const calls = objectsIn(message.tool_calls).map(([index, call]) => {
    const fields = objectOf(call.function);
    return pairs.call(
      stringOf(fields.name) ?? "unknown",
      stringOf(call.id),
      parseArguments(fields.arguments).arguments,
      [...path, "tool_calls", index],
    );
  });
  return [...plain(role, message.content || undefined, [...path, "content"]), ...calls];
}

export function ollamaSteps(body: JsonObject): Located[] {
  const pairs = new CallPairs();
  return [
    ...chatTools(body),
    ...unknownSettings(body, CHAT_FIELDS),
    ...objectsIn(body.messages).flatMap(([index, message]) => messageSteps(message, ["messages", index], pairs)),
  ];
}

export function generateSteps(body: JsonObject): Located[] {
  const texts = (role: Role, ...keys: string[]): Located[] =>
    keys.flatMap((key) => plain(role, body[key] || undefined, [key]));
  return [
    ...texts({ kind: "system" }, "template", "system"),
    ...unknownSettings(body, GENERATE_FIELDS),
    ...(listOf(body.context).length > 0
      ? [fixed({ ...hiddenHistory("history given as tokens"), perRequest: true })]
      : []),
    ...images(DOCUMENT, body.images, ["images"]),
    ...texts({ kind: "prompt" }, "suffix", "prompt"),
  ];
}
