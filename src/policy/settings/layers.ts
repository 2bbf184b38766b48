import type { Config } from "../../core/config.js";
import { isObject, type Json, type JsonObject } from "../../core/json.js";
import { type Locate, parseConfig, type SettingPath } from "./index.js";

/** Settings from one place: a file, a variable or a flag. */
export interface Layer {
  readonly values: JsonObject;
  readonly locate: Locate;
}

export function singleSetting(path: readonly string[], value: Json, place: string): Layer {
  const values = path.reduceRight<Json>((inner, key) => ({ [key]: inner }), value) as JsonObject;
  return { values, locate: () => place };
}

/** Later layers win. Sections are merged key by key, and a list is replaced whole. */
export function combineLayers(layers: readonly Layer[]): Config {
  const values = layers.map((layer) => layer.values).reduce(merge, {});
  return parseConfig(values, (path) => layerOf(layers, path)?.locate(path));
}

function merge(under: JsonObject, over: JsonObject): JsonObject {
  const merged = new Map(Object.entries(under));
  for (const [key, value] of Object.entries(over)) {
    const old = merged.get(key);
    merged.set(key, isObject(old) && isObject(value) ? merge(old, value) : value);
  }
  return Object.fromEntries(merged);
}

/** The layer that set `path`, or for a missing key, the section that lacks it. */
function layerOf(layers: readonly Layer[], path: SettingPath): Layer | undefined {
  const valueIn = (values: Json): unknown =>
    path.reduce<unknown>(
      (node, key) => (typeof node === "object" && node ? Reflect.get(node, key) : undefined),
      values,
    );
  const layer = layers.findLast(({ values }) => valueIn(values) !== undefined);
  return layer ?? (path.length > 0 ? layerOf(layers, path.slice(0, -1)) : undefined);
}
