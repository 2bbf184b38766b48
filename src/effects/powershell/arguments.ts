import type { Node } from "web-tree-sitter";
import { concatenated, type Term } from "../code/term.js";
import type { Shell } from "../shell/program.js";
import { literal } from "../shell/value.js";
import { variableOf } from "./words.js";

/** Among a command's arguments, the grammar gives a method and the list that it is called with as two elements. */
function methodIn(element: Node | undefined, list: Node | undefined): Node | undefined {
  const member = list?.type === "argument_list" ? element?.descendantsOfType("member_access")[0] : undefined;
  return member?.endIndex === list?.startIndex ? member : undefined;
}

/** Elements with no blank between them are one argument. `evaluate` is given a list when it is to call a method. */
export function argumentsOf(
  elements: readonly Node[],
  shell: Shell,
  evaluate: (element: Node, list?: Node) => Term,
): Term[] {
  const groups: Term[][] = [[]];
  for (const [at, element] of elements.entries()) {
    const { type, text } = element;
    const method = methodIn(element, elements[at + 1]);
    if (type === "command_argument_sep" || type === "redirection") groups.push([]);
    else if (type === "stop_parsing") for (const word of text.match(/(?<=\s)\S+/g) ?? []) groups.push([literal(word)]);
    else if (method) groups.at(-1)?.push(evaluate(method, elements[at + 1]));
    else if (/^@\w+$/.test(text))
      for (const [name, value] of variableOf(text, shell).fields ?? []) groups.push([literal(`-${name}`)], [value]);
    else if (type !== "argument_list") groups.at(-1)?.push(evaluate(element));
    else if (!methodIn(elements[at - 1], element)) groups.push([evaluate(element)]);
  }
  return groups.flatMap((group) => (group.length > 1 ? concatenated(group) : group));
}
