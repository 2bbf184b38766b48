import { convertToOpenAITool, isLangChainTool } from "@langchain/core/utils/function_calling";
import type { Json } from "../../core/json.js";
import { objectOf, stringOf } from "../../wire/document.js";
import type { ToolDefinition } from "../frameworks/pieces.js";
import type { ToolChanges } from "../frameworks/request.js";

/** Of a LangChain tool, or of one in a provider's own format. */
export function definitionOf(tool: unknown): ToolDefinition {
  const given = objectOf((isLangChainTool(tool) ? convertToOpenAITool(tool) : tool) as Json);
  const { name, description, parameters, input_schema } = objectOf(given.function ?? given);
  return {
    name: stringOf(name ?? given.type) ?? "unknown",
    description: stringOf(description),
    parameters: parameters ?? input_schema,
  };
}

/** A tool whose description was cut is bound as a bare definition. The original is still the one that runs. */
export function withToolChanges<Tool>(tools: readonly Tool[], changes: ToolChanges): Tool[] {
  if (changes.size === 0) return [...tools];
  return tools.flatMap((tool) => {
    const changed = changes.get(definitionOf(tool).name);
    if (changed === null) return [];
    return [changed ? ({ type: "function", function: changed } as Tool) : tool];
  });
}
