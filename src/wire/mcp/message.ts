import { InputError } from "../../core/errors.js";
import { isObject, type Json, type JsonObject } from "../../core/json.js";
import { objectOf, parseJson } from "../document.js";
import { sourcesIn } from "../splice.js";

const MAX_BATCH = 100;
const ENVELOPE = ["jsonrpc", "id", "method", "params", "result", "error"];
export const META = {
  version: "io.modelcontextprotocol/protocolVersion",
  capabilities: "io.modelcontextprotocol/clientCapabilities",
} as const;
export const CODES = { unreadable: -32700, invalid: -32600, badParams: -32602, failed: -32603 } as const;

/** One JSON-RPC message, with the text that it came as. */
export interface Message {
  readonly text: string;
  readonly value: JsonObject;
  /** A response has none. */
  readonly method?: string;
  /** Its id as text, since clients take "1" for an answer to 1. A notification has none. */
  readonly key?: string;
  readonly params: JsonObject;
}

/** What is to be sent where. */
export interface Outcome {
  readonly toServer?: string;
  readonly toClient?: string;
  /** What follows once a person has answered. */
  readonly later?: Promise<Outcome>;
}

export function keyOf(id: Json | undefined): string | undefined {
  return typeof id === "string" || typeof id === "number" ? String(id) : undefined;
}

function messageFrom(text: string, value: Json): Message {
  if (!isObject(value)) throw new InputError("It is not a JSON-RPC message");
  const { method, id, params } = value;
  const kinds = ["method", "result", "error"].filter((key) => value[key] !== undefined && value[key] !== null);
  // Some parsers ignore the case of keys, and would read another message than the one that was inspected.
  const isAmbiguous = Object.keys(value).some((key) => !ENVELOPE.includes(key) && ENVELOPE.includes(caseless(key)));
  if (kinds.length !== 1 || isAmbiguous || (kinds[0] === "method" && typeof method !== "string"))
    throw new InputError("It is not a JSON-RPC message");
  return { text, value, key: keyOf(id), params: objectOf(params), ...(typeof method === "string" && { method }) };
}

const caseless = (key: string): string => key.toUpperCase().toLowerCase();

/** A message, or a batch of them. */
export function parseMessages(text: string): Message | Message[] {
  const value = parseJson(text);
  if (!Array.isArray(value)) return messageFrom(text, value);
  if (value.length === 0 || value.length > MAX_BATCH) throw new InputError(`A batch has 1 to ${MAX_BATCH} messages`);
  const sourceAt = sourcesIn(text);
  return value.map((member, index) => messageFrom(sourceAt([index]) ?? "", member));
}

/** The id of a message that cannot be parsed, if it stands at either end, where every SDK puts it. */
export function keyInRubbish(text: string): string | undefined {
  const [version, id] = ['"jsonrpc"\\s*:\\s*"2\\.0"', '"id"\\s*:\\s*(?:(-?\\d+)|"([^"\\\\]*)")'];
  const found =
    new RegExp(`^\\s*\\{\\s*(?:${version}\\s*,\\s*)?${id}`).exec(text.slice(0, 200)) ??
    new RegExp(`${id}\\s*(?:,\\s*${version}\\s*)?\\}\\s*$`).exec(text.slice(-200));
  return found?.[1] ?? found?.[2];
}

/** The protocol version that a request carries, from revision 2026-07-28 on. */
export function versionOf({ params }: Message): string | undefined {
  const version = objectOf(params._meta)[META.version];
  return typeof version === "string" ? version : undefined;
}

function replyTo(request: Message | undefined, field: "result" | "error", body: Json): string {
  const id = request?.value.id ?? null;
  // A number that JavaScript cannot hold must go back as it was written.
  const written = request && typeof id === "number" && !Number.isSafeInteger(id) && sourcesIn(request.text)(["id"]);
  return `{"jsonrpc":"2.0","id":${written || JSON.stringify(id)},"${field}":${JSON.stringify(body)}}`;
}

export function resultFor(request: Message, result: JsonObject): string {
  return replyTo(request, "result", { ...(versionOf(request) && { resultType: "complete" }), ...result });
}

export function errorFor(request: Message | undefined, message: string, code: number = CODES.failed): string {
  return replyTo(request, "error", { code, message });
}

/** As a tool's error where there can be one, because the model reads those. A task's caller expects a task. */
export function refusalFor(request: Message, text: string): string {
  const isToolResult = request.method === "tasks/result" || (request.method === "tools/call" && !request.params.task);
  return isToolResult
    ? resultFor(request, { content: [{ type: "text", text }], isError: true })
    : errorFor(request, text);
}

export function notification(method: string, params?: JsonObject): string {
  return JSON.stringify({ jsonrpc: "2.0", method, params });
}

/** For a transport that only looks. The relay reports what cannot be read. */
export function messagesIn(text: string): Message[] {
  try {
    return [parseMessages(text)].flat();
  } catch {
    return [];
  }
}
