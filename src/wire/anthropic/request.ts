import { isObject, type Json, type JsonObject, type Path } from "../../core/json.js";
import { nameOf, objectOf, objectsIn, stringOf } from "../document.js";
import { documentFile } from "../files.js";
import {
  attachedBy,
  COMPACTION,
  contentSteps,
  definition,
  fixed,
  hiddenHistory,
  type Located,
  plain,
  type Role,
  speaker,
  structure,
  unreadable,
} from "../located.js";

const CALL_TYPES = new Set<Json | undefined>(["tool_use", "server_tool_use", "mcp_tool_use"]);
const THINKING_TYPES = new Set<Json | undefined>(["thinking", "redacted_thinking"]);
const TEXTLESS_TYPES = new Set<Json | undefined>(["tool_reference", "tool_removal", "fallback"]);

export function isServerResult(block: JsonObject): boolean {
  return stringOf(block.type)?.endsWith("_tool_result") ?? false;
}

function toolDefinition(tool: JsonObject, path: Path, fieldsPath = path): Located {
  return definition(stringOf(tool.name) ?? stringOf(tool.type) ?? "unknown", tool, path, fieldsPath);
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
        return block.content || !block.encrypted_content
          ? fields(COMPACTION, block, path, "content")
          : [fixed({ ...COMPACTION, content: "", unreadable: "encrypted summary" })];
      case "tool_addition": {
        const tool = objectOf(block.tool).definition;
        return isObject(tool) ? [toolDefinition(tool, path, [...path, "tool", "definition"])] : [];
      }
      case "mcp_tool_listing":
        return objectsIn(block.tools).map(([index, tool]) => toolDefinition(tool, [...path, "tools", index]));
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
    const [content, at] = [block.content ?? "", [...path, "content"]];
    if (block.type === "web_search_tool_result" && Array.isArray(content)) {
      const pages = objectsIn(content).map(([, page]) => ({ title: page.title ?? null, url: page.url ?? null }));
      return [fixed({ ...role, content: pages, unreadable: "encrypted search results" })];
    }
    if (!isObject(content) || !toolByType) return this.content(role, content, at);
    if (isObject(content.content) && content.content.type === "document") {
      return this.document(role, content.content, [...at, "content"]);
    }
    if (Object.keys(content).some((key) => key.startsWith("encrypted_"))) {
      return [fixed({ ...role, content: "", unreadable: "encrypted result" })];
    }
    // The provider accepts only its own shape here.
    return [
      { step: { ...role, content }, path: at, rewrite: (value) => (isObject(value) ? [{ path: at, value }] : []) },
    ];
  }

  private document(role: Role, block: JsonObject, path: Path): Located[] {
    const source = objectOf(block.source);
    const labels = fields(role, block, path, "title", "context");
    if (source.type === "text") return [...labels, ...fields(role, source, [...path, "source"], "data")];
    if (source.type === "content")
      return [...labels, ...this.content(role, source.content, [...path, "source", "content"])];
    return [...labels, documentFile(role, block, path)];
  }
}

function fields(role: Role, block: JsonObject, path: Path, ...keys: readonly string[]): Located[] {
  return keys.flatMap((key) => plain(role, block[key], [...path, key]));
}

export function anthropicSteps(body: JsonObject): Located[] {
  const reader = new BlockReader();
  const continuesThread = isObject(body.thread) && body.thread.type !== "create";
  return [
    ...objectsIn(body.tools).map(([index, tool]) => toolDefinition(tool, ["tools", index])),
    ...reader.content({ kind: "system" }, body.system, ["system"]),
    ...(continuesThread ? [fixed(hiddenHistory("a thread kept by the provider"))] : []),
    ...objectsIn(body.messages).flatMap(([index, { role, content }]) =>
      reader.content(speaker(role), content, ["messages", index, "content"]),
    ),
  ];
}
