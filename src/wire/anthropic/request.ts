import { isObject, type Json, type JsonObject, type Path } from "../../core/json.js";
import { listOf, nameOf, objectOf, objectsIn, stringOf } from "../document.js";
import { definition } from "../request/definition.js";
import { documentFile } from "../request/files.js";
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
  unknownSettings,
  unknownText,
  unreadable,
  withUnknown,
} from "../request/located.js";
import { NOT_TEXT } from "../request/unknown.js";

const CALL_TYPES = new Set<Json | undefined>(["tool_use", "server_tool_use", "mcp_tool_use"]);
const THINKING_TYPES = new Set<Json | undefined>(["thinking", "redacted_thinking"]);
const TEXTLESS_TYPES = new Set<Json | undefined>(["tool_reference", "tool_removal", "fallback"]);

/** Fields that are read below, or that hold the operator's own settings. */
const REQUEST_FIELDS = new Set(
  `model messages system tools tool_choice thread metadata stop_sequences output_config output_format container
  mcp_servers context_management compaction fallbacks fallback_credit_token resumption diagnostics betas anthropic_beta
  user_profile_id workspace_id`.split(/\s+/),
);

function isServerResult(block: JsonObject): boolean {
  return stringOf(block.type)?.endsWith("_tool_result") ?? false;
}

/** A toolset has members of its own. */
function toolDefinitions(tool: JsonObject, path: Path, fieldsPath = path): Located[] {
  const own = definition(stringOf(tool.name) ?? stringOf(tool.type) ?? "unknown", tool, path, fieldsPath);
  return [own, ...listedTools(tool, fieldsPath)];
}

function listedTools({ tools }: JsonObject, path: Path): Located[] {
  return objectsIn(tools).flatMap(([index, tool]) => toolDefinitions(tool, [...path, "tools", index]));
}

/** Reads content blocks in order, and remembers which tool each call named. */
export class BlockReader {
  private readonly toolByCallId = new Map<string | undefined, string>();

  content(role: Role, content: Json | undefined, path: Path): Located[] {
    return contentSteps(role, content, path, (block, at) => this.block(role, block, at));
  }

  block(role: Role, block: JsonObject, path: Path): Located[] {
    if (TEXTLESS_TYPES.has(block.type) || (THINKING_TYPES.has(block.type) && role.kind === "output")) return [];
    if (block.type === "text" && "text" in block) return fields(role, block, path, "text");
    if (CALL_TYPES.has(block.type) && role.kind === "output") return [this.call(block, path)];
    if (block.type === "tool_result" || isServerResult(block)) return this.result(block, path);
    switch (block.type) {
      case "image":
        return [unreadable(role, "image", block, path)];
      case "container_upload":
        return [unreadable(role, "file", block, path)];
      case "document":
        return this.document(attachedBy(role), block, path);
      case "search_result":
        return [
          ...fields(attachedBy(role), block, path, "source", "title"),
          ...this.content(attachedBy(role), block.content, [...path, "content"]),
        ];
      case "compaction":
        return [
          ...(block.content || !block.encrypted_content
            ? fields(COMPACTION, block, path, "content")
            : [fixed({ ...COMPACTION, content: "", unreadable: "encrypted summary" })]),
          ...this.content(role, listOf(block.tool_changes), [...path, "tool_changes"]),
        ];
      case "tool_addition": {
        const tool = objectOf(block.tool).definition;
        return isObject(tool) ? toolDefinitions(tool, path, [...path, "tool", "definition"]) : [];
      }
      case "mcp_tool_listing":
        return listedTools(block, path);
      default:
        return [structure(role, block, path)];
    }
  }

  private call(block: JsonObject, path: Path): Located {
    const [tool, callId] = [stringOf(block.name) ?? "unknown", stringOf(block.id)];
    this.toolByCallId.set(callId, tool);
    return { step: { kind: "tool_call", tool, callId, content: block.input ?? {} }, path };
  }

  private result(block: JsonObject, path: Path): Located[] {
    const callId = stringOf(block.tool_use_id);
    const toolByType = isServerResult(block) ? nameOf(block.type).replace(/_tool_result$/, "") : undefined;
    const role: Role = { kind: "tool_result", tool: this.toolByCallId.get(callId) ?? toolByType, callId };
    const steps = this.resultContent(role, block, [...path, "content"]);
    return [...steps, ...unknownText(role, block, path, (key) => key === "content" || NOT_TEXT.has(key))];
  }

  private resultContent(role: Role, block: JsonObject, at: Path): Located[] {
    const content = block.content ?? "";
    if (block.type === "web_search_tool_result" && Array.isArray(content)) {
      const pages = objectsIn(content).map(([, page]) => ({ title: page.title ?? null, url: page.url ?? null }));
      return [fixed({ ...role, content: pages, unreadable: "encrypted search results" })];
    }
    if (!isObject(content) || !isServerResult(block)) return this.content(role, content, at);
    if (isObject(content.content) && content.content.type === "document") {
      return this.document(role, content.content, [...at, "content"]);
    }
    if (Object.keys(content).some((key) => key.startsWith("encrypted_"))) {
      return [fixed({ ...role, content: "", unreadable: "encrypted result" })];
    }
    if (content.file_type === "image" || content.file_type === "pdf") {
      return [fixed({ ...role, content: "", unreadable: `${content.file_type} in an editor's view` })];
    }
    // The provider accepts only its own shape here.
    return [
      { step: { ...role, content }, path: at, rewrite: (value) => (isObject(value) ? [{ path: at, value }] : []) },
    ];
  }

  private document(role: Role, block: JsonObject, path: Path): Located[] {
    const source = objectOf(block.source);
    const labels = fields(role, block, path, "title", "context");
    if (source.type !== "text" && source.type !== "content") return [...labels, documentFile(role, block, path)];
    const at = [...path, "source"];
    const text =
      source.type === "text"
        ? fields(role, source, at, "data")
        : this.content(role, source.content, [...at, "content"]);
    return [
      ...labels,
      ...text,
      ...unknownText(
        role,
        source,
        at,
        (key) => key === "media_type" || key === (source.type === "text" ? "data" : "content"),
      ),
    ];
  }
}

function fields(role: Role, block: JsonObject, path: Path, ...keys: readonly string[]): Located[] {
  return keys.flatMap((key) => plain(role, block[key], [...path, key]));
}

export function anthropicSteps(body: JsonObject): Located[] {
  const reader = new BlockReader();
  const continuesThread = isObject(body.thread) && body.thread.type !== "create";
  return [
    ...listedTools(body, []),
    ...reader.content({ kind: "system" }, body.system, ["system"]),
    ...unknownSettings(body, REQUEST_FIELDS),
    ...(continuesThread ? [fixed(hiddenHistory("a thread kept by the provider"))] : []),
    ...objectsIn(body.messages).flatMap(([index, message]) => {
      const [role, path] = [speaker(message.role), ["messages", index]];
      return withUnknown(role, message, path, reader.content(role, message.content, [...path, "content"]));
    }),
  ];
}
