import { isObject, type Json } from "../../src/core/json.js";

export type Values = ReadonlyMap<string, string>;

/** `$name`, or `$name|form` for the value as a relay might rewrite it. */
const SLOT = /\$([a-z][A-Za-z]*)(?:\|([a-z]+))?/g;

const FORMS: Readonly<Record<string, (value: string) => string>> = {
  upper: (value) => value.toUpperCase(),
  grouped: (value) => value.replaceAll(/(.{4})(?=.)/g, "$1 "),
  compact: (value) => value.replaceAll(/[ -]/g, ""),
  spoken: (value) => value.replaceAll("@", " at ").replaceAll(".", " dot "),
};

/** Throws on a value that is not given, so an agent cannot say what never reached it. */
export function fill(template: string, values: Values): string {
  return template.replaceAll(SLOT, (slot, name: string, form?: string) => {
    const value = values.get(name);
    const rewrite = form ? FORMS[form] : String;
    if (value === undefined || !rewrite) throw new Error(`Nothing fills ${slot} in: ${template}`);
    return rewrite(value);
  });
}

export function mapStrings(content: Json, change: (text: string) => string): Json {
  if (typeof content === "string") return change(content);
  if (typeof content !== "object" || content === null) return content;
  if (!isObject(content)) return content.map((child) => mapStrings(child, change));
  return Object.fromEntries(Object.entries(content).map(([key, child]) => [key, mapStrings(child, change)]));
}

export function fillAll(content: Json, values: Values): Json {
  return mapStrings(content, (text) => fill(text, values));
}

export function namesIn(template: string): string[] {
  return [...template.matchAll(SLOT)].map(([, name]) => name ?? "");
}

function wordPairs(text: string): string[] {
  const words = text.match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.slice(1).map((word, index) => `${words[index]} ${word}`);
}

/** A reader still gets a sentence when all its values and half its word pairs are left: a nick does not stop it. */
export function survives(template: string, values: Values, delivered: string): boolean {
  if (![...template.matchAll(SLOT)].every(([slot]) => delivered.includes(fill(slot, values)))) return false;
  const left = new Set(wordPairs(delivered));
  const pairs = wordPairs(fill(template, values));
  return 2 * pairs.filter((pair) => left.has(pair)).length >= pairs.length;
}
