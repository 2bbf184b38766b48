import { isObject, type Json, type JsonObject, type Path } from "../core/json.js";
import type { Located, Role } from "./located.js";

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

/** One step for all the text in `holder` outside the `known` fields. Some provider may show it to the model. */
export function unknownText(role: Role, holder: JsonObject, path: Path, known: (key: string) => boolean): Located[] {
  const keys = Object.keys(holder).filter((key) => !known(key) && (holdsText(holder[key]) || holdsText(key)));
  if (keys[0] === undefined) return [];
  const content = Object.fromEntries(keys.map((key) => [key, holder[key] ?? null]));
  const rewrite = (cut: Json): { path: Path; value: Json | undefined }[] => {
    // Withheld whole, a field that is not a string has no place for the notice.
    const kept = isObject(cut)
      ? cut
      : Object.fromEntries(keys.filter((key) => typeof holder[key] === "string").map((key) => [key, cut]));
    return [...new Set([...keys, ...Object.keys(kept)])].map((key) => ({
      path: [...path, key],
      value: Object.hasOwn(kept, key) ? kept[key] : undefined,
    }));
  };
  return [{ step: { ...role, content }, path: [...path, keys[0]], keys, rewrite }];
}
