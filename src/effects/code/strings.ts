import type { Node } from "web-tree-sitter";
import { literal } from "../shell/value.js";
import { concatenated, type Term } from "./term.js";

const ESCAPES: Readonly<Record<string, string>> = {
  n: "\n",
  r: "\r",
  t: "\t",
  "\n": "",
  "\\": "\\",
  "'": "'",
  '"': '"',
  "`": "`",
  $: "$",
};

function unescaped(text: string): string {
  return text.replace(
    /\\(?:x([\da-f]{2})|u([\da-f]{4})|(.))/gis,
    (whole, byte?: string, unit?: string, letter = "") => {
      const code = byte ?? unit;
      return code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[letter] ?? whole);
    },
  );
}

/** A string, an f-string or a template, with its holes filled. */
export function stringOf(node: Node, evaluate: (hole: Node | undefined) => Term): Term {
  const parts = node.namedChildren;
  const isRaw = parts[0]?.type === "string_start" && /r/i.test(parts[0].text);
  return concatenated(
    parts.flatMap((part) => {
      if (part.type === "interpolation" || part.type === "template_substitution")
        return evaluate(part.namedChildren[0]);
      if (part.type === "string_start" || part.type === "string_end") return [];
      return literal(isRaw || /^[a-z]:\\\w/i.test(part.text) ? part.text : unescaped(part.text));
    }),
  );
}

/** Python's `%` and `format`. */
export function formatted(template: Term, values: readonly Term[]): Term {
  const pieces = template.text.split(/%[sdr]|(?<!\$)\{\w*\}/);
  const filled = pieces.flatMap((text, at) => [...(at > 0 ? values.slice(at - 1, at) : []), { ...template, text }]);
  return { ...concatenated([template, ...values]), text: concatenated(filled).text };
}
