import { InputError } from "./errors.js";

export type Json = string | number | boolean | null | readonly Json[] | JsonObject;
export type JsonObject = { readonly [key: string]: Json };
export type Path = readonly (string | number)[];

export const MAX_BYTES = 32 * 1024 * 1024;
export const MAX_DEPTH = 128;
/** More values than a model can write in one call. */
export const MAX_LEAVES = 50_000;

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

export function* eachLeaf(value: Json, path: Path = []): Generator<Leaf> {
  if (typeof value !== "object" || value === null) return yield { path, value };
  for (const [key, child] of isObject(value) ? Object.entries(value) : value.entries())
    yield* eachLeaf(child, [...path, key]);
}

/** Only the first ones, since their paths take memory in proportion to size times depth. */
export function leavesOf(content: Json, limit = MAX_LEAVES): Leaf[] {
  const leaves: Leaf[] = [];
  for (const leaf of eachLeaf(content)) if (leaves.push(leaf) === limit) break;
  return leaves;
}

export function textOf(content: Json): string {
  return typeof content === "string" ? content : JSON.stringify(content);
}
