import { InputError, messageOf } from "../core/errors.js";
import { isObject, type Json, type JsonObject, MAX_DEPTH } from "../core/json.js";

/** A JSON object together with the text that it came from. */
export interface Document {
  readonly text: string;
  readonly value: JsonObject;
}

/** Each takes some twenty times the room of its two brackets once it is parsed. */
const MAX_CONTAINERS = 1_000_000;

/** Parsing more would hold up every other request for seconds. */
const MAX_KEYS = 1_000_000;
const MAX_VALUES = 4_000_000;

const [QUOTE, BACKSLASH, COLON, COMMA] = [0x22, 0x5c, 0x3a, 0x2c];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

/** Runs before parsing, so that deep nesting is refused before any of it is built. */
function countWrittenKeys(text: string): number {
  let keys = 0;
  let depth = 0;
  let containers = 0;
  let commas = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = closingQuote(text, at);
    else if (code === COLON) keys++;
    else if (code === COMMA) commas++;
    else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) depth--;
    else if (code === OPEN_ARRAY || code === OPEN_OBJECT) {
      if (++depth > MAX_DEPTH) throw new InputError(`JSON is nested deeper than ${MAX_DEPTH} levels`);
      if (++containers > MAX_CONTAINERS)
        throw new InputError(`JSON has more than ${MAX_CONTAINERS} objects and arrays`);
    }
  }
  if (keys > MAX_KEYS) throw new InputError(`JSON has more than ${MAX_KEYS} keys`);
  if (commas >= MAX_VALUES) throw new InputError(`JSON has more than ${MAX_VALUES} values`);
  return keys;
}

function countKeys(value: Json): number {
  if (typeof value !== "object" || value === null) return 0;
  const children = isObject(value) ? Object.values(value) : value;
  let keys = isObject(value) ? children.length : 0;
  for (const child of children) if (typeof child === "object") keys += countKeys(child);
  return keys;
}

/** Refuses repeated keys: parsers disagree on which one counts, so one could carry text that was never inspected. */
export function parseJson(text: string): Json {
  const writtenKeys = countWrittenKeys(text);
  let value: Json;
  try {
    value = JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the input, which must stay out of logs.
    const place = /at position \d+/.exec(messageOf(error))?.[0];
    throw new InputError(place ? `Malformed JSON ${place}` : "Malformed JSON");
  }
  if (countKeys(value) !== writtenKeys) throw new InputError("A JSON object has the same key twice");
  return value;
}

export function parseDocument(text: string): Document {
  const value = parseJson(text);
  if (!isObject(value)) throw new InputError("Expected a JSON object");
  return { text, value };
}

export function objectOf(value: Json | undefined): JsonObject {
  return isObject(value) ? value : {};
}

export function listOf(value: Json | undefined): readonly Json[] {
  return Array.isArray(value) ? value : [];
}

/** Empty text counts as absent. */
export function stringOf(value: Json | undefined): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** Any value as a name. `String` would throw on an object with a field called `toString`. */
export function nameOf(value: Json | undefined): string {
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** The objects in a list, each with its index. */
export function objectsIn(value: Json | undefined): [index: number, object: JsonObject][] {
  return listOf(value)
    .map((item, index): [number, Json] => [index, item])
    .filter((entry): entry is [number, JsonObject] => isObject(entry[1]));
}

export function without(object: JsonObject, ...keys: readonly string[]): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}

/** A call's arguments, which should be JSON text but may be an object, empty or broken. */
export function parseArguments(given: Json | undefined): { arguments: Json; malformed?: true } {
  if (typeof given !== "string") return { arguments: given ?? {} };
  if (given.trim() === "") return { arguments: {} };
  try {
    return { arguments: parseJson(given) };
  } catch {
    return { arguments: given, malformed: true };
  }
}

export function camel(key: string): string {
  return key.includes("_") ? key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()) : key;
}
