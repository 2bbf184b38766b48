import type { Node } from "web-tree-sitter";
import { concatenated, type Term } from "../code/term.js";
import { isSecretName } from "../network.js";
import type { Shell } from "../shell/program.js";
import { literal, NOTHING, placeholder, SECRETS } from "../shell/value.js";

const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };
const VARIABLE = /(?<!`)(\$(?:\{[^{}]*\}|(?:(?:env|script|global):)?\w+))/i;

/** Variables live beside the shell's own, under names that none of those can have. */
export function keyOf(written: string): string {
  const name = written.replace(/^[$@]\{?(?:(?:script|global|local|using):)?|\}$/gi, "");
  return /^env:/i.test(name) ? name.slice(4).toUpperCase() : `ps ${name.toLowerCase()}`;
}

export function variableOf(written: string, shell: Shell): Term {
  const key = keyOf(written);
  const known = shell.variables.get(key);
  if (known) return known;
  if (key === "ps null") return NOTHING;
  if (key === "ps profile") return { text: "$PROFILE", isKnown: false };
  const isEnvironment = !key.startsWith("ps ");
  const text = placeholder(isEnvironment ? key : key.slice(3));
  return isEnvironment && isSecretName(key) ? { ...SECRETS, text } : { text, isKnown: false };
}

/** A word with no quotes, or the plain part of a string: its variables are filled in and its escapes read. */
export function wordOf(text: string, shell: Shell, isString = false): Term {
  const unescaped = (piece: string): string =>
    piece.replace(/`(.)/gs, (_, letter: string) => (isString && ESCAPES[letter]) || letter);
  const pieces = text
    .split(VARIABLE)
    .map((piece, at) => (at % 2 ? variableOf(piece, shell) : literal(unescaped(piece))));
  const word = concatenated(pieces);
  shell.spend(word.text.length / 256);
  return word;
}

/** A string in double quotes, or a here-string. */
export function stringOf(node: Node, shell: Shell, evaluate: (hole: Node) => Term): Term {
  const { text, startIndex } = node;
  const quote = text.startsWith("@") ? 2 : 1;
  const parts: Term[] = [];
  let at = quote;
  for (const hole of node.namedChildren.filter(({ type }) => type === "sub_expression")) {
    parts.push(wordOf(text.slice(at, hole.startIndex - startIndex), shell, true), evaluate(hole));
    at = hole.endIndex - startIndex;
  }
  return concatenated([...parts, wordOf(text.slice(at, -quote), shell, true)]);
}

export const itemsOf = (term: Term): readonly Term[] => term.items ?? [term];

export function listOf(terms: readonly Term[]): Term {
  const items = terms.filter((term) => term !== NOTHING).flatMap(itemsOf);
  return items.length > 1 ? { ...concatenated(items, "\n"), items } : (items[0] ?? NOTHING);
}
