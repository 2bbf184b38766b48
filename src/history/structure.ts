import { isObject, type Json } from "../core/json.js";
import { memoised } from "../core/memoised.js";
import { structureIn } from "./source.js";

const MAX_NESTING = 32;
const FIELD_LINE = /^[\s*-]*([\p{L}][\p{L}\d _-]{0,39}?)\**[:：]\**\s*(\S.*)$/u;

/** Lines of `Key: value`, with a record for each paragraph. */
function recordsIn(text: string): Json | undefined {
  const records = text.split(/\n\s*\n/).map((paragraph) => {
    const fields = paragraph.split(/\r?\n/).map((line) => FIELD_LINE.exec(line));
    const rest = paragraph.split(/\r?\n/).filter((_, index) => !fields[index]);
    const entries = fields.flatMap((field) => (field ? [[field[1], field[2]]] : []));
    return entries.length < 2 ? paragraph : { ...Object.fromEntries(entries), ...(rest.length > 0 && { "": rest }) };
  });
  return records.some(isObject) ? (records.length === 1 ? records[0] : records) : undefined;
}

function opened(value: Json, depth: number): Json {
  if (depth > MAX_NESTING) return null;
  if (typeof value === "string") {
    const structure = depth > 0 && !/^\s*[[{]/.test(value) ? undefined : (structureIn(value) ?? recordsIn(value));
    return structure === undefined ? value : opened(structure, depth + 1);
  }
  if (Array.isArray(value)) return value.map((item) => opened(item, depth + 1));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, opened(child, depth + 1)]));
}

/** A result as data: JSON, YAML and lines of fields are parsed, and so is JSON inside a string. */
export const structureOf = memoised(({ content }: { readonly content: Json }): Json => opened(content, 0));
