import { closest, distance } from "fastest-levenshtein";
import { z } from "zod";
import { configSchema } from "../../core/config.js";
import type { Json } from "../../core/json.js";

/** The part of JSON Schema that says which keys exist and what they hold. */
export interface Shape {
  readonly type?: string;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly additionalProperties?: Shape | boolean;
  readonly propertyNames?: Shape;
  readonly items?: Shape;
  readonly enum?: readonly string[];
  readonly default?: Json;
  readonly description?: string;
}

let root: Shape | undefined;

export function shapeAt(path: readonly PropertyKey[]): Shape {
  root ??= z.toJSONSchema(configSchema, { io: "input" }) as Shape;
  let shape = root;
  for (const key of path) {
    const other = typeof shape.additionalProperties === "object" ? shape.additionalProperties : undefined;
    shape = shape.properties?.[String(key)] ?? shape.items ?? other ?? {};
  }
  return shape;
}

export function keysOf(shape: Shape): readonly string[] {
  return shape.propertyNames?.enum ?? Object.keys(shape.properties ?? {});
}

const MAX_SLIPS = 2;

/** The known name that `typed` is most likely a slip for. */
export function nearMiss(typed: string, known: readonly string[]): string | undefined {
  const plain = (name: string): string => name.toLowerCase().replaceAll(/[-_ ]/g, "");
  const byPlain = new Map(known.map((name) => [plain(name), name]));
  if (byPlain.size === 0) return undefined;
  const best = closest(plain(typed), [...byPlain.keys()]);
  return distance(plain(typed), best) <= MAX_SLIPS ? byPlain.get(best) : undefined;
}
