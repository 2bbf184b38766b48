import { type Decision, stops } from "../../core/decision.js";
import { isObject, type Json, type JsonObject, textOf } from "../../core/json.js";
import { REDACTION_MARKER } from "../../text/redact.js";
import type { Seen } from "./run.js";

const MEDIA = /^(?:input_)?(image|file|audio)$/;
const PAYLOAD = /^(?:data|(?:image|file|audio)(?:Url|Id|Data)?)$/;
const ENCODED = /^(?:data:[\w/+.;=-]*,|[\w+/=-]{256})[\w+/=-]*$/;
const TEXT = /^(?:input_|output_)?text$/;

export function jsonOf(value: unknown): Json {
  return typeof value === "string" ? value : JSON.parse(JSON.stringify(value) ?? '""');
}

function mediaOf(part: JsonObject): string | undefined {
  const hasPayload = Object.keys(part).some((key) => PAYLOAD.test(key));
  return hasPayload ? MEDIA.exec(String(part.type))?.[1] : undefined;
}

function isPart(value: unknown): value is JsonObject {
  if (!isObject(value)) return false;
  return mediaOf(value) !== undefined || (TEXT.test(String(value.type)) && typeof value.text === "string");
}

/** Every field but a file's bytes, because what the SDK does not take for a part reaches the model as JSON. */
function textsIn(value: unknown): string[] {
  if (typeof value === "string") return ENCODED.test(value) ? [] : [value];
  return typeof value !== "object" || !value || ArrayBuffer.isView(value) ? [] : Object.values(value).flatMap(textsIn);
}

/** A message's content or a tool's output: the text of its parts, and a word for those that are not text. */
export function readable(given: unknown): Pick<Seen, "content" | "unreadable"> {
  const parts = [given].flat();
  if (parts.length === 0 || !parts.every(isPart)) return { content: jsonOf(given) };
  const texts = parts.flatMap(({ type: _, text, ...rest }) => [...(text ? [textOf(text)] : []), ...textsIn(rest)]);
  const media = new Set(parts.flatMap((part) => mediaOf(part) ?? []));
  return { content: texts.join("\n"), ...(media.size > 0 && { unreadable: [...media].join(", ") }) };
}

/** What the model should get instead of a read, if anything. */
export function replacementFor({ action, content }: Decision): string | undefined {
  if (stops(action)) return REDACTION_MARKER;
  return content === undefined ? undefined : textOf(content);
}
