import type { Step } from "../../core/event.js";
import type { Json, JsonObject, Path } from "../../core/json.js";
import { nameOf, objectOf, objectsIn, stringOf, without } from "../document.js";
import { definition } from "../request/definition.js";
import { withFileData } from "../request/files.js";
import {
  attachedBy,
  COMPACTION,
  contentSteps,
  fixed,
  hiddenHistory,
  type Located,
  plain,
  type Role,
  speaker,
  structure,
  structured,
  unknownText,
  unreadable,
  withUnknown,
} from "../request/located.js";
import { NOT_TEXT } from "../request/unknown.js";
import { ARGUMENT_KEYS, callOf, isClientCall, isHostedCall, qualifiedName, toolOf } from "./calls.js";

const SKIPPED_TYPES = new Set<Json | undefined>(["reasoning", "compaction_trigger", "mcp_approval_response"]);
const TEXT_TYPES = new Set<Json | undefined>(["input_text", "output_text", "text", "summary_text", "reasoning_text"]);
const MEDIA = new Map<Json | undefined, string>([
  ["input_image", "image"],
  ["input_audio", "audio"],
  ["computer_screenshot", "screenshot"],
  ["encrypted_content", "encrypted content"],
]);
const MESSAGE_FIELDS = new Set(["content", "author", "recipient", "agent"]);
const RESULT_FIELDS = new Set([...NOT_TEXT, "agent", "caller", "acknowledged_safety_checks"]);
const CALL_FIELDS = new Set([
  ...NOT_TEXT,
  ...ARGUMENT_KEYS,
  "arguments",
  "name",
  "container_id",
  "fingerprint",
  "environment",
  "agent",
  "caller",
]);

export function isReference(item: JsonObject): boolean {
  return item.type === "item_reference" || (!item.type && !item.role && typeof item.id === "string");
}

export function definitions(tools: Json | undefined, path: Path, namespace?: Json): Located[] {
  return objectsIn(tools).flatMap(([index, tool]) => {
    const name = qualifiedName(namespace, stringOf(tool.name ?? tool.server_label ?? tool.type) ?? "unknown");
    const members = definitions(tool.tools, [...path, index, "tools"], name);
    const skills = objectsIn(objectOf(tool.environment).skills)
      .filter(([, skill]) => skill.description)
      .map(([position, skill]) =>
        definition(qualifiedName(name, nameOf(skill.name)), without(skill, "source"), [
          ...path,
          index,
          "environment",
          "skills",
          position,
        ]),
      );
    return [definition(name, tool, [...path, index]), ...members, ...skills];
  });
}

function partSteps(role: Role, part: JsonObject, path: Path): Located[] {
  if (TEXT_TYPES.has(part.type) && "text" in part) return plain(role, part.text, [...path, "text"]);
  if (part.type === "refusal") return plain(role, part.refusal, [...path, "refusal"]);
  if (!part.type && "stdout" in part) {
    return [...plain(role, part.stdout, [...path, "stdout"]), ...plain(role, part.stderr || null, [...path, "stderr"])];
  }
  if (part.type === "input_file") return [withFileData(unreadable(role, "file", part, path, "input_text"), part)];
  const media = MEDIA.get(part.type);
  return [media ? unreadable(role, media, part, path, "input_text") : structure(role, part, path, "input_text")];
}

function content(role: Role, value: Json | undefined, path: Path): Located[] {
  return contentSteps(role, value, path, (part, at) => partSteps(role, part, at));
}

/** What a provider-run call brought back, which it reports inside the call's own item. */
function hostedResults(item: JsonObject, role: Role, path: Path): Located[] {
  const unseen = (what: string): Located[] => [fixed({ ...role, content: "", unreadable: what })];
  const others = (...read: string[]): Located[] =>
    unknownText(role, item, path, (key) => CALL_FIELDS.has(key) || read.includes(key));
  const texts = (list: string, key: string): Located[] => [
    ...objectsIn(item[list]).flatMap(([index, entry]) => {
      const at = [...path, list, index];
      return entry.type === "image"
        ? unseen("image")
        : withUnknown(role, entry, at, plain(role, entry[key], [...at, key]));
    }),
    ...others(list),
  ];
  switch (item.type) {
    case "web_search_call":
      return [...unseen("search results kept by the provider"), ...others()];
    case "file_search_call":
      return item.results ? texts("results", "text") : unseen("search results kept by the provider");
    case "code_interpreter_call":
      return item.outputs ? texts("outputs", "logs") : unseen("program output kept by the provider");
    case "mcp_call":
      return [
        ...plain(role, item.output, [...path, "output"]),
        ...plain(role, item.error, [...path, "error"]),
        ...others("output", "error"),
      ];
    case "image_generation_call":
      return [];
    default:
      return isHostedCall(item) ? others() : [];
  }
}

/** Reads input or output items in order, and remembers which tool each call named. */
export class ItemReader {
  private readonly toolByCallId = new Map<string | undefined, string | undefined>();

  constructor(history: readonly Step[] = []) {
    for (const { kind, callId, tool } of history) if (kind === "tool_call") this.toolByCallId.set(callId, tool);
  }

  read(item: JsonObject, path: Path): Located[] {
    if (SKIPPED_TYPES.has(item.type)) return [];
    if (isReference(item))
      return nameOf(item.id).startsWith("rs_") ? [] : [fixed(hiddenHistory("an item kept by the provider"))];
    if (!item.type || item.type === "message" || item.type === "agent_message") {
      const role: Role =
        item.type === "agent_message"
          ? { kind: "message", from: stringOf(item.author) ?? "unknown" }
          : speaker(item.role);
      const isKnown = (key: string): boolean => NOT_TEXT.has(key) || MESSAGE_FIELDS.has(key);
      const others = role.kind === "output" ? [] : unknownText(attachedBy(role), item, path, isKnown);
      return [...content(role, item.content, [...path, "content"]), ...others];
    }
    if (item.type === "compaction" || item.type === "context_compaction") {
      const summary = fixed({ ...COMPACTION, content: "", unreadable: "encrypted summary" });
      return withUnknown(COMPACTION, item, path, [summary]);
    }
    if (Array.isArray(item.tools)) {
      const tools = definitions(item.tools, [...path, "tools"], item.server_label);
      return withUnknown({ kind: "tool_result", tool: nameOf(item.type) }, item, path, tools);
    }
    if (isClientCall(item) || isHostedCall(item)) return this.call(item, path);
    if (nameOf(item.type).endsWith("_output")) return this.result(item, path);
    const role: Role = { kind: "tool_result", tool: nameOf(item.type) };
    if (item.encrypted_content)
      return withUnknown(role, item, path, [fixed({ ...role, content: "", unreadable: "encrypted content" })]);
    return [structured(role, item, path, (content) => ({ role: "assistant", content }))];
  }

  private call(item: JsonObject, path: Path): Located[] {
    const { tool, callId, arguments: content } = callOf(item);
    this.toolByCallId.set(callId, tool);
    const results = hostedResults(item, { kind: "tool_result", tool, callId }, path);
    return [{ step: { kind: "tool_call", tool, callId, content }, path }, ...results];
  }

  private result(item: JsonObject, path: Path): Located[] {
    const callId = stringOf(item.call_id ?? item.id);
    const role: Role = { kind: "tool_result", tool: this.toolByCallId.get(callId) ?? toolOf(item), callId };
    const key = "result" in item ? "result" : "output";
    const steps =
      item.type === "computer_call_output"
        ? [fixed({ ...role, content: "", unreadable: "screenshot" })]
        : content(role, item[key] ?? "", [...path, key]);
    if (item.encrypted_content) steps.push(fixed({ ...role, content: "", unreadable: "encrypted content" }));
    return [...steps, ...unknownText(role, item, path, (name) => name === key || RESULT_FIELDS.has(name))];
  }
}
