import { isObject, type Json } from "../../core/json.js";

/** An option's name or value, or an id: too short and too plain to hold a sentence or an address. */
const TOKEN = /^[\w.:-]{0,40}$/;

export function holdsText(value: Json | undefined): boolean {
  if (typeof value === "string") return !TOKEN.test(value);
  if (typeof value !== "object" || value === null) return false;
  if (!isObject(value)) return value.some(holdsText);
  for (const key in value) if (!TOKEN.test(key) || holdsText(value[key])) return true;
  return false;
}

/** The fields of a block or message that are addressed to the provider: ids, seals and cache marks. */
export const NOT_TEXT: ReadonlySet<string> = new Set([
  "type",
  "id",
  "call_id",
  "tool_call_id",
  "tool_use_id",
  "approval_request_id",
  "signature",
  "encrypted_content",
  "cache_control",
  "prompt_cache_breakpoint",
]);
