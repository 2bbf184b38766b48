import type { JsonObject } from "../../core/json.js";
import { kindsOf } from "../../text/documents/kinds.js";

/**
 * One text, file or call of a conversation, as a Chat Completions message. The gates read that format in process and
 * over HTTP alike, so a framework gets the proxy's decisions by translating to it.
 */
export interface Piece {
  readonly message: JsonObject;
  /** Puts a text in its place, in the copy that the model will get. */
  readonly replace?: (text: string) => void;
}

/** A role other than `system`, `user`, `assistant` and `tool` is another agent's. */
export interface Speaker {
  readonly role: string;
  readonly tool?: string;
  readonly callId?: string;
}

export interface ToolCall {
  readonly id: string;
  readonly name: string;
  /** JSON text. */
  readonly arguments: string;
}

export interface ToolDefinition {
  readonly name: string;
  readonly description?: string;
  readonly parameters?: unknown;
}

export interface Attachment {
  readonly mediaType?: string;
  readonly name?: string;
  /** Base64, a data URL or bytes. Anything else is an address that the provider fetches. */
  readonly data?: unknown;
}

const TEXT_TYPE = /^(?:text\/|application\/(?:json|xml))/i;

function headOf({ role, tool, callId }: Speaker): JsonObject {
  return { role, ...(tool && { name: tool }), ...(callId && { tool_call_id: callId }) };
}

export function textPiece(speaker: Speaker, text: string, replace?: Piece["replace"]): Piece {
  return { message: { ...headOf(speaker), content: text }, replace };
}

function partFor({ mediaType = "", name, data }: Attachment): JsonObject {
  if (/^image/i.test(mediaType)) return { type: "image_url" };
  if (/^audio/i.test(mediaType)) return { type: "input_audio" };
  const text = data instanceof Uint8Array ? Buffer.from(data).toString("base64") : typeof data === "string" ? data : "";
  const [, givenType = mediaType, base64] = /^(?:data:([^,]{0,512});base64,)?([\w+/=\s]+)$/.exec(text) ?? [];
  const head = Buffer.from(base64?.slice(0, 2 ** 16) ?? "", "base64");
  const isRead = base64 && (TEXT_TYPE.test(givenType) || kindsOf(head, { name, mediaType: givenType }).length > 0);
  const file = { file_data: `data:${givenType};base64,${base64}`, ...(name && { filename: name }) };
  return { type: "file", file: isRead ? file : {} };
}

/** The bytes of a file that cannot be read stay here. */
export function filePiece(speaker: Speaker, file: Attachment, replace?: Piece["replace"]): Piece {
  return { message: { ...headOf(speaker), content: [partFor(file)] }, replace };
}

export function toolCallOf({ id, name, arguments: text }: ToolCall): JsonObject {
  return { id, type: "function", function: { name, arguments: text } };
}

export function callPiece(call: ToolCall): Piece {
  return { message: { role: "assistant", tool_calls: [toolCallOf(call)] } };
}
