import { InputError } from "../../core/errors.js";
import { isObject, type Json, MAX_DEPTH } from "../../core/json.js";

/** The most that is read of one event: about a million tokens. */
export const MAX_CHARACTERS = 4_000_000;
/** Keys and values of one structure. Each costs some hundred times the memory of a character. */
export const MAX_VALUES = 100_000;

const count = (number: number): string => number.toLocaleString("en");

const TOO_MANY = `it has more than ${count(MAX_VALUES)} keys and values`;
const TOO_LONG = `it is longer than ${count(MAX_CHARACTERS)} characters`;

/** Stops looking once there are too many values. Throws an InputError for what is nested too deeply, as a cycle is. */
export function sizeOf(content: Json): { characters: number; values: number } {
  const size = { characters: 0, values: 0 };
  const visit = (value: Json | undefined, depth: number): void => {
    if (typeof value === "string") size.characters += value.length;
    if (typeof value !== "object" || value === null || size.values > MAX_VALUES) return;
    if (depth > MAX_DEPTH) throw new InputError(`JSON is nested deeper than ${MAX_DEPTH} levels`);
    const keys = isObject(value) ? Object.keys(value) : [];
    size.values += isObject(value) ? 2 * keys.length : value.length;
    if (size.values > MAX_VALUES) return;
    for (const child of [...keys, ...Object.values(value)]) visit(child, depth + 1);
  };
  visit(content, 1);
  return size;
}

/** How the content is past the limits, if it is. */
export function excessOf(content: Json): string | undefined {
  const { characters, values } = sizeOf(content);
  return values > MAX_VALUES ? TOO_MANY : characters > MAX_CHARACTERS ? TOO_LONG : undefined;
}
