import { isObject, type Json, type JsonObject, type Path } from "../../core/json.js";
import { camel, objectsIn } from "../document.js";

// Google's APIs take each field in camelCase or in snake_case, and one object in place of a list of them.

/** The spelling that `holder` uses. */
export function keyOf(holder: JsonObject, name: string): string {
  return (holder[name] ?? null) === null
    ? (Object.keys(holder).find((key) => key !== name && camel(key) === name) ?? name)
    : name;
}

export function fieldOf(holder: JsonObject, name: string): Json | undefined {
  return holder[keyOf(holder, name)];
}

export function eachIn(value: Json | undefined, path: Path): [path: Path, object: JsonObject][] {
  return isObject(value) ? [[path, value]] : objectsIn(value).map(([index, object]) => [[...path, index], object]);
}
