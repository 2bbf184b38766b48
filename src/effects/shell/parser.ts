import type { Node } from "web-tree-sitter";
import { withTree } from "../grammars.js";
import { Lowering } from "./lowering.js";
import type { Script } from "./syntax.js";

function withoutDocuments(source: string, root: Node): string {
  let [text, start] = ["", 0];
  for (const body of root.descendantsOfType("heredoc_body")) {
    if (body.startIndex < start || !body.nextSibling?.text) continue;
    text += source.slice(start, body.startIndex);
    start = body.endIndex;
  }
  return text + source.slice(start);
}

/** Rewrites valid shell that the grammar refuses into a form with the same effects. */
function repaired(source: string): string {
  return source
    .replace(/(<<-? ?(['"]?)\w+\2)((?: \d?>[>&]? ?[^\s|;&]{1,200}){1,4}) ?\|(?!\|)/g, "$3 $1 |")
    .replace(/(?<=\d)<>/g, ">")
    .replace(/(<<-? ?(['"]?)\w+\2[^\n;&|'"]{0,200});/g, "$1 &&")
    .replace(/(?<=^|[\s;&|(])\{(?=[^\s{}]{1,200},)/g, "''{");
}

function parseOnce(source: string, depth: number): Script {
  return withTree("bash", source, (root) => {
    const body = new Lowering(source, depth, parseScript).statement(root);
    return root.hasError ? { body, unparsed: withoutDocuments(source, root) } : { body };
  });
}

export function parseScript(text: string, depth = 0): Script {
  const clean = text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  // The grammar joins a line that starts with a backslash to the line before.
  const source = clean.replace(/(?<!\\)\n(?=\\\S)/g, "\n ");
  const script = parseOnce(source, depth);
  const second = script.unparsed === undefined ? source : repaired(source);
  return second === source ? script : parseOnce(second, depth);
}
