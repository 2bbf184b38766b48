import { isObject, type Json } from "../../core/json.js";

/** The most that is read of one event: about a million tokens. */
export const MAX_CHARACTERS = 4_000_000;
/** Keys and values of one structure. Each costs some hundred times the memory of a character. */
export const MAX_VALUES = 100_000;

const count = (number: number): string => number.toLocaleString("en");

/** How the content is past the limits, if it is. Stops looking as soon as it knows. */
export function excessOf(content: Json): string | undefined {
  let [characters, values] = [0, 0];
  const fits = (value: Json): boolean => {
    if (typeof value === "string") characters += value.length;
    if (++values > MAX_VALUES || characters > MAX_CHARACTERS) return false;
    if (isObject(value)) return Object.keys(value).every((key) => fits(key) && fits(value[key] ?? null));
    return !Array.isArray(value) || value.every(fits);
  };
  if (fits(content)) return undefined;
  return values > MAX_VALUES
    ? `it has more than ${count(MAX_VALUES)} keys and values`
    : `it is longer than ${count(MAX_CHARACTERS)} characters`;
}
