import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { z } from "zod";
import { InputError, messageOf } from "../../core/errors.js";
import { checkDepth, isObject, type Json, type JsonObject } from "../../core/json.js";
import { compileCondition } from "../rules.js";
import type { SettingPath } from "./index.js";
import type { Layer } from "./layers.js";
import { shapeAt } from "./shape.js";

/** YAML has its own uses for the signs with which `@domain` and `*.domain` start. */
const NEEDS_QUOTES = "Put a name or value that starts with @ or * in quotes";

/** Reads the text of a settings file. `name` is what messages call the file. */
export function yamlLayer(written: string, name: string): Layer {
  const text = written.replaceAll(/\r\n?/g, "\n");
  const lineCounter = new LineCounter();
  // Plain errors: the pretty ones quote the line, which may hold a key.
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true, logLevel: "error" });
  const at = (offset: number): string => `${name}:${lineCounter.linePos(offset).line}`;

  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document))
        throw new InputError(`${at(alias.range?.[0] ?? 0)}: Unknown alias. ${NEEDS_QUOTES}`);
    },
  });
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const cause = fault.code === "MULTIPLE_DOCS" ? "Expected one YAML document, found several" : fault.message;
    const pasted = text.indexOf("\u00a0");
    const hint = pasted < 0 ? "" : ` (${at(pasted)} has a no-break space, which YAML does not take for a space)`;
    const advice = text[fault.pos[0]] === "@" ? `. ${NEEDS_QUOTES}` : "";
    throw new InputError(`${at(fault.pos[0])}: ${cause}${hint}${advice}`);
  }

  let values: unknown;
  try {
    values = document.toJS() ?? {};
    checkDepth(values);
  } catch (error) {
    throw new InputError(`${name}: ${messageOf(error)}`);
  }
  const start = offsetOf(document.contents, []);
  if (!isObject(values)) throw new InputError(`${at(start)}: Expected settings written as "key: value"`);
  const layer: Layer = {
    values: tidied(values, []) as JsonObject,
    locate: (path) => at(offsetOf(document.contents, path)),
  };
  checkConditions(layer);
  return layer;
}

/** The guard would refuse a broken rule too, but only here is its line known. */
function checkConditions({ values, locate }: Layer): void {
  const keys = isObject(values.access) && Array.isArray(values.access.keys) ? values.access.keys : [];
  checkRules(values, [], locate);
  for (const [index, key] of keys.entries()) checkRules(key, ["access", "keys", index], locate);
}

function checkRules(section: Json, path: SettingPath, locate: Layer["locate"]): void {
  for (const [index, rule] of isObject(section) && Array.isArray(section.rules) ? section.rules.entries() : []) {
    if (!isObject(rule) || typeof rule.when !== "string") continue;
    try {
      compileCondition(rule.when);
    } catch (error) {
      const [cause] = messageOf(error).split("\n");
      const setting = [...path, "rules", index, "when"];
      throw new InputError(`${locate(setting)}: Invalid setting "${z.core.toDotPath(setting)}": ${cause}`);
    }
  }
}

/** Keywords may be in any case. A key with no value, such as a section that is all commented out, sets nothing. */
function tidied(value: Json, path: SettingPath): Json {
  if (typeof value === "string") return shapeAt(path).enum ? value.toLowerCase() : value;
  if (Array.isArray(value)) {
    const items = value.map((item, index) => tidied(item, [...path, index]));
    return path.at(-1) === "knownRecipients" || path.at(-1) === "allow" ? items.flatMap(destinationsIn) : items;
  }
  if (!isObject(value)) return value;
  const entries = Object.entries(value).filter(([, child]) => child !== null);
  return Object.fromEntries(entries.map(([key, child]) => [key, tidied(child, [...path, key])]));
}

/** Mail addresses that were pasted into one row would otherwise be one destination, which no call ever has. */
function destinationsIn(entry: Json): Json[] {
  const parts = typeof entry === "string" ? entry.split(/[\s,;]+/).filter(Boolean) : [];
  return parts.length > 0 && parts.every((part) => /^[^@/<>]*@[^@/<>]+$/.test(part)) ? parts : [entry];
}

/** Where the deepest part of `path` that the file has begins. */
function offsetOf(root: unknown, path: SettingPath): number {
  let node = root;
  let mark = root;
  for (const key of path) {
    if (isMap(node)) {
      const pair = node.items.find((item) => isScalar(item.key) && String(item.key.value) === key);
      if (!pair) break;
      [mark, node] = [pair.key, pair.value];
    } else if (isSeq(node) && typeof key === "number") {
      node = node.items[key];
      mark = node;
    } else break;
  }
  return (isNode(mark) && mark.range?.[0]) || 0;
}
