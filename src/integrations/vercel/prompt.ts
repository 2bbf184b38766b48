import { textOf } from "../../core/json.js";
import {
  callPiece,
  filePiece,
  type Piece,
  type Speaker,
  type ToolDefinition,
  textPiece,
} from "../frameworks/pieces.js";
import type { ToolChanges } from "../frameworks/request.js";
import type { Message, Params, Part } from "./types.js";

type MessagePart = Exclude<Message["content"], string>[number];
type Output = Part<"tool-result", MessagePart>["output"];

function outputPieces(speaker: Speaker, output: Output, set: (output: Output) => void): Piece[] {
  const { providerOptions } = output as Pick<Message, "providerOptions">;
  const type = output.type.startsWith("error") ? "error-text" : "text";
  const replace = (value: string): void => set({ type, value, providerOptions });
  if (output.type === "execution-denied") return [textPiece(speaker, output.reason ?? "", replace)];
  if (output.type !== "content") return [textPiece(speaker, textOf((output.value ?? null) as string), replace)];

  const value = [...output.value];
  return output.value.map((part, index) => {
    const replacePart = (text: string): void => {
      value[index] = { type: "text", text, providerOptions: part.providerOptions };
      set({ ...output, value });
    };
    if (part.type === "text") return textPiece(speaker, part.text, replacePart);
    if (part.type === "file-data") return filePiece(speaker, { ...part, name: part.filename }, replacePart);
    return filePiece(speaker, { mediaType: part.type }, replacePart);
  });
}

function partPieces(role: string, part: MessagePart, set: (part: MessagePart) => void): Piece[] {
  const replace = (text: string): void => set({ type: "text", text, providerOptions: part.providerOptions });
  switch (part.type) {
    case "text":
      return [textPiece({ role }, part.text, replace)];
    case "file":
      return role === "assistant" ? [] : [filePiece({ role }, { ...part, name: part.filename }, replace)];
    case "tool-call":
      return [callPiece({ id: part.toolCallId, name: part.toolName, arguments: textOf((part.input ?? {}) as string) })];
    case "tool-result": {
      const speaker = { role: "tool", tool: part.toolName, callId: part.toolCallId };
      // In the model's own message it is the result of a provider-run tool, which the provider checks or keeps.
      return outputPieces(speaker, part.output, (output) => role === "tool" && set({ ...part, output }));
    }
    default:
      return [];
  }
}

/** OpenAI refuses reasoning that is sent back without the call that followed it. */
function withoutOrphanedReasoning(parts: readonly MessagePart[]): MessagePart[] {
  const hasLostCalls =
    parts.some(({ providerOptions }) => providerOptions?.taintline) && parts.every(({ type }) => type !== "tool-call");
  return parts.filter(({ type }) => !hasLostCalls || type !== "reasoning");
}

/** `prompt` is a copy, which each piece's `replace` changes. */
export function translatePrompt(given: Params["prompt"]): { prompt: Message[]; pieces: Piece[] } {
  const prompt = given.map((message) => ({ ...message }));
  const pieces = prompt.flatMap((message) => {
    if (message.role === "system") {
      return [textPiece(message, message.content, (content) => Object.assign(message, { content }))];
    }
    const content = withoutOrphanedReasoning(message.content);
    Object.assign(message, { content });
    return content.flatMap((part, index) => partPieces(message.role, part, (next) => content.splice(index, 1, next)));
  });
  return { prompt, pieces };
}

export function definitionsIn({ tools = [] }: Params): ToolDefinition[] {
  return tools.map((tool) =>
    tool.type === "function"
      ? { name: tool.name, description: tool.description, parameters: tool.inputSchema }
      : { name: tool.name },
  );
}

export function withToolChanges(params: Params, changes: ToolChanges): Params {
  if (changes.size === 0) return params;
  const tools = (params.tools ?? []).flatMap((tool) => {
    const changed = changes.get(tool.name);
    if (changed === null) return [];
    return [changed ? { ...tool, description: changed.description, inputSchema: changed.parameters as object } : tool];
  });
  const { toolChoice } = params;
  const isChoiceGone = tools.length === 0 || (toolChoice?.type === "tool" && changes.get(toolChoice.toolName) === null);
  return { ...params, tools, toolChoice: isChoiceGone ? undefined : toolChoice };
}
