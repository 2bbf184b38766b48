import { type Decision, stops } from "../../core/decision.js";
import { isObject, type Json, textOf } from "../../core/json.js";
import { REDACTION_MARKER } from "../../text/redact.js";
import type { Seen } from "./run.js";

const MEDIA = /^(?:input_)?(image|file|audio)$/;
const TEXT = /^(?:input_|output_)?text$/;

export function jsonOf(value: unknown): Json {
  return typeof value === "string" ? value : JSON.parse(JSON.stringify(value) ?? '""');
}

const typeOf = (part: unknown): string => (isObject(part) && typeof part.type === "string" ? part.type : "");

/** A message's content or a tool's output: the text of its parts, and a word for those that are not text. */
export function readable(given: unknown): Pick<Seen, "content" | "unreadable"> {
  const parts = [given].flat() as { readonly text?: unknown }[];
  const isPart = (part: { readonly text?: unknown }): boolean =>
    MEDIA.test(typeOf(part)) || (TEXT.test(typeOf(part)) && typeof part.text === "string");
  if (parts.length === 0 || !parts.every(isPart)) return { content: jsonOf(given) };
  // An MCP tool's parts reach the model as JSON, with whatever other fields they have.
  const known = /^(?:type|text|image|file|audio|detail|filename|format|mediaType|mimeType|data|providerData)$/;
  const texts = parts.flatMap((part) =>
    Object.entries(part).flatMap(([key, value]) => (key === "text" || !known.test(key) ? [textOf(jsonOf(value))] : [])),
  );
  const media = new Set(parts.flatMap((part) => MEDIA.exec(typeOf(part))?.[1] ?? []));
  return { content: texts.join("\n"), ...(media.size > 0 && { unreadable: [...media].join(", ") }) };
}

/** What the model should get instead of a read, if anything. */
export function replacementFor({ action, content }: Decision): string | undefined {
  if (stops(action)) return REDACTION_MARKER;
  return content === undefined ? undefined : textOf(content);
}
