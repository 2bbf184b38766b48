import { InputError } from "./errors.js";

export type Json = string | number | boolean | null | readonly Json[] | JsonObject;
export type JsonObject = { readonly [key: string]: Json };
export type Path = readonly (string | number)[];

export const MAX_BYTES = 32 * 1024 * 1024;
export const MAX_DEPTH = 128;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Also catches cycles, so what passes can be walked recursively. */
export function checkDepth(value: unknown, depth = 1): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > MAX_DEPTH) throw new InputError(`JSON is nested deeper than ${MAX_DEPTH} levels`);
  for (const child of Object.values(value)) checkDepth(child, depth + 1);
}

export interface Leaf {
  readonly path: Path;
  readonly value: string | number | boolean | null;
}

export function leavesOf(content: Json): Leaf[] {
  const leaves: Leaf[] = [];
  const visit = (value: Json, path: Path): void => {
    if (typeof value !== "object" || value === null) leaves.push({ path, value });
    else if (isObject(value)) for (const [key, child] of Object.entries(value)) visit(child, [...path, key]);
    else for (const [index, child] of value.entries()) visit(child, [...path, index]);
  };
  visit(content, []);
  return leaves;
}

export function textOf(content: Json): string {
  return typeof content === "string" ? content : JSON.stringify(content);
}
