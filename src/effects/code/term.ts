import type { Node } from "web-tree-sitter";
import type { Json } from "../../core/json.js";
import { derivedFrom, joined, placeholder, type Value } from "../shell/value.js";

/** What is known about an expression without running anything. */
export interface Term extends Value {
  /** How it was reached from a module or a global, as in `os.path.join` or `requests.Session().post`. */
  readonly name?: string;
  /** What it is a member of. */
  readonly owner?: Term;
  readonly items?: readonly Term[];
  readonly fields?: ReadonlyMap<string, Term>;
  /** A number or a truth value. */
  readonly constant?: Json;
  readonly definition?: Node;
  /** The far end of a connection or a request, or the path of an open file. */
  readonly peer?: string;
  readonly file?: Value;
}

export interface Call {
  readonly name: string;
  readonly owner?: Term;
  readonly args: readonly Term[];
  readonly keywords: ReadonlyMap<string, Term>;
}

/** Reports what a call would do, and gives its result where that is known. */
export type Library = (call: Call) => Term | undefined;

/** Unknown, and made from these. */
export function unknown(from: readonly (Value | undefined)[] = []): Term {
  return { ...derivedFrom(from), text: placeholder("value") };
}

/** Its text and what it carries, and nothing else. */
export function concatenated(terms: readonly Value[], separator = ""): Term {
  const { text, isKnown, carries, sources, isDisguised } = joined(terms, separator);
  return { text, isKnown, carries, sources, isDisguised };
}

export function jsonOf({ items, fields, constant, text }: Term): Json {
  if (fields) return Object.fromEntries(Array.from(fields, ([key, value]) => [key, jsonOf(value)]));
  return items?.map(jsonOf) ?? constant ?? text;
}
