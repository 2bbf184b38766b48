import { AIMessage, type BaseMessage, ChatMessage, ToolMessage } from "@langchain/core/messages";
import { isObject, type JsonObject } from "../../core/json.js";
import { objectOf, stringOf } from "../../wire/document.js";
import { callPiece, filePiece, type Piece, type Speaker, type ToolCall, textPiece } from "../frameworks/pieces.js";

const ROLES = new Map([
  ["human", "user"],
  ["ai", "assistant"],
  ["function", "tool"],
]);
const MEDIA = /^(?:input_)?(image|audio|video|file|media|document)(?:_url)?$/;
/** What a provider-run tool has read, within the model's own message. */
const PROVIDER_RESULT = /_result$/;

export function blocksOf({ content }: BaseMessage): JsonObject[] {
  return [content as unknown].flat().map((block) => (isObject(block) ? block : { type: "text", text: String(block) }));
}

export function callsOf({ tool_calls = [] }: AIMessage): ToolCall[] {
  return tool_calls.map(({ id = "", name, args }) => ({ id, name, arguments: JSON.stringify(args ?? {}) }));
}

function speakerOf(message: BaseMessage): Speaker {
  const type = ChatMessage.isInstance(message) ? message.role : message.type;
  const role = ROLES.get(type) ?? type;
  if (role !== "tool") return { role };
  return { role, tool: message.name, callId: ToolMessage.isInstance(message) ? message.tool_call_id : undefined };
}

function blockPiece(speaker: Speaker, block: JsonObject, replace: (text: string) => void): Piece {
  if (block.type === "text") return textPiece(speaker, stringOf(block.text) ?? "", replace);
  const [source, file] = [objectOf(block.source), objectOf(block.file)];
  const kind = MEDIA.exec(stringOf(block.type) ?? "")?.[1];
  const isText = block.source_type === "text" || source.type === "text" || source.type === "content";
  if (kind && !isText) {
    const data = block.data ?? source.data ?? file.file_data ?? block.file_data;
    return filePiece(speaker, { mediaType: kind, name: stringOf(file.filename), data }, replace);
  }
  // Whoever attached a document or a search result did not write it.
  const stranger = speaker.role === "user" || speaker.role === "system" ? { role: "tool", tool: "document" } : speaker;
  return textPiece(stranger, JSON.stringify(block), replace);
}

export function providerResultsIn(message: BaseMessage): Piece[] {
  return blocksOf(message)
    .filter(({ type }) => PROVIDER_RESULT.test(String(type)))
    .map((block) => textPiece({ role: "tool", tool: String(block.type) }, JSON.stringify(block)));
}

function modelPieces(message: BaseMessage): Piece[] {
  const texts = blocksOf(message).flatMap(({ type, text }) => (type === "text" && text ? [String(text)] : []));
  return [
    ...providerResultsIn(message),
    ...texts.map((text) => textPiece({ role: "assistant" }, text)),
    ...(AIMessage.isInstance(message) ? callsOf(message).map(callPiece) : []),
  ];
}

export function withContent(message: BaseMessage, content: unknown): BaseMessage {
  const copy: BaseMessage = Object.create(Object.getPrototypeOf(message));
  return Object.assign(copy, message, { content, lc_kwargs: { ...message.lc_kwargs, content } });
}

/** `messages` is a copy, which each piece's `replace` changes. The graph's state keeps the originals. */
export function translateMessages(given: readonly BaseMessage[]): { messages: BaseMessage[]; pieces: Piece[] } {
  const messages = [...given];
  const pieces = given.flatMap((message, index) => {
    const speaker = speakerOf(message);
    if (speaker.role === "assistant") return modelPieces(message);
    const blocks = blocksOf(message);
    return blocks.map((block, at) =>
      blockPiece(speaker, block, (text) => {
        blocks[at] = block.type === "text" ? { ...block, text } : { type: "text", text };
        messages[index] = withContent(message, typeof message.content === "string" ? text : blocks);
      }),
    );
  });
  return { messages, pieces };
}
