import type { Node } from "web-tree-sitter";
import { LimitError } from "../report.js";
import { unescapedBare, unescapedQuoted, withEscapesRead } from "./escapes.js";
import { documentParts } from "./here-document.js";
import type { Assignment, Part, Redirect, Script, Statement, Word } from "./syntax.js";

export const MAX_NESTING = 64;

const EMPTY: Statement = { kind: "sequence", statements: [] };
const text = (value: string, isQuoted = true): Part => ({ kind: "text", text: value, isQuoted });
const isRedirect = ({ type }: Node): boolean => type.endsWith("_redirect");

/** The grammar hangs a redirection on a whole list or pipeline, though it belongs to the last command. */
function onLastCommand(statement: Statement, change: (last: Statement) => Statement): Statement {
  if (statement.kind !== "pipeline" && statement.kind !== "sequence") return change(statement);
  const final = statement.statements.at(-1);
  const last = final ? onLastCommand(final, change) : change(EMPTY);
  return { ...statement, statements: [...statement.statements.slice(0, -1), last] };
}

/** Puts `first |` before the first command of `rest`. */
function pipedInto(first: Statement, rest: Statement): Statement {
  if (rest.kind !== "sequence") return { kind: "pipeline", statements: [first, rest] };
  const [head = EMPTY, ...tail] = rest.statements;
  return { kind: "sequence", statements: [pipedInto(first, head), ...tail] };
}

/** Turns tree-sitter's tree into plain statements, and irons out where the grammar differs from bash. */
export class Lowering {
  constructor(
    private readonly source: string,
    private depth: number,
    private readonly parse: (source: string, depth: number) => Script,
  ) {}

  statement(node: Node): Statement {
    return this.#nested(() => this.#statement(node));
  }

  #nested<Result>(lower: () => Result): Result {
    if (++this.depth > MAX_NESTING) throw new LimitError(`it is nested more than ${MAX_NESTING} deep`);
    const result = lower();
    this.depth--;
    return result;
  }

  #textOf(node: Node): string {
    return this.source.slice(node.startIndex, node.endIndex);
  }

  #all(nodes: readonly Node[]): Statement[] {
    return nodes.map((node) => this.statement(node));
  }

  #statement(node: Node): Statement {
    const children = node.namedChildren;
    switch (node.type) {
      case "command":
      case "declaration_command":
      case "variable_assignments":
        return this.#command(children, node.type === "declaration_command");
      case "variable_assignment":
        return this.#command([node], false);
      case "redirected_statement":
      case "command_substitution": {
        const body = this.#all(children.filter((child) => !isRedirect(child)));
        // `$(< file)` is short for `$(cat file)`.
        const cat: Statement = { kind: "command", assignments: [], words: [[text("cat")]] };
        return this.#redirected(
          { kind: "sequence", statements: body.length > 0 ? body : [cat] },
          children.filter(isRedirect),
        );
      }
      case "list": {
        // A chain of `&&` leans left, and is as deep as it is long.
        const chain: Node[] = [];
        let first: Node | undefined = node;
        for (; first?.type === "list"; first = first.namedChildren[0])
          chain.push(...first.namedChildren.slice(1).reverse());
        return { kind: "sequence", statements: this.#all([...(first ? [first] : []), ...chain.reverse()]) };
      }
      case "pipeline":
        return { kind: "pipeline", statements: this.#all(children) };
      case "subshell":
        return { kind: "subshell", statements: this.#all(children) };
      case "compound_statement":
      case "while_statement":
      case "if_statement":
        return { kind: "redirected", redirects: [], body: { kind: "sequence", statements: this.#all(children) } };
      case "for_statement": {
        const body = node.childForFieldName("body");
        const values = this.#words(node.childrenForFieldName("value"));
        return { kind: "loop", name: children[0]?.text ?? "", values, body: body ? this.statement(body) : EMPTY };
      }
      case "function_definition":
        return {
          kind: "function",
          name: children[0]?.text ?? "",
          body: { kind: "sequence", statements: this.#all(children.slice(1)) },
        };
      default:
        return { kind: "sequence", statements: this.#all(children) };
    }
  }

  #command(children: readonly Node[], isDeclaration: boolean): Statement {
    const assignments = children
      .filter(({ type }) => type === "variable_assignment")
      .map((node) => this.#assignment(node));
    const words = this.#words(children.filter((node) => node.type !== "variable_assignment" && !isRedirect(node)));
    const command: Statement = {
      kind: "command",
      assignments,
      words: isDeclaration ? [[text("export")], ...words] : words,
    };
    return this.#redirected(command, children.filter(isRedirect));
  }

  #assignment(node: Node): Assignment {
    const [name, value] = node.namedChildren;
    const values = this.#words(value?.type === "array" ? value.namedChildren : value ? [value] : []);
    return { name: name?.text ?? "", values, isAppended: this.source[name?.endIndex ?? 0] === "+" };
  }

  #redirected(body: Statement, nodes: readonly Node[]): Statement {
    if (nodes.length === 0) return body;
    const redirects: Redirect[] = [];
    // The grammar files the rest of the line under the redirection: more words, a pipe or `&& command`.
    const words: Word[] = [];
    const continuations: Node[] = [];
    const visit = (node: Node): void => {
      const children = node.namedChildren.filter(({ type }) => type !== "file_descriptor");
      if (node.type === "heredoc_redirect") {
        const document = children.find(({ type }) => type === "heredoc_body");
        const isQuoted = /['"\\]/.test(children[0]?.text ?? "");
        if (document)
          redirects.push({
            kind: "text",
            word: isQuoted
              ? [text(this.#textOf(document))]
              : documentParts(this.#textOf(document), (inner) => this.parse(inner, this.depth + 1).body),
          });
        const args = node.childrenForFieldName("argument");
        words.push(...this.#words(args));
        for (const child of children.filter(
          ({ type, id }) => !/^heredoc_(?:start|body|end)$/.test(type) && args.every((arg) => arg.id !== id),
        )) {
          if (isRedirect(child)) visit(child);
          else continuations.push(child);
        }
        return;
      }
      const [word = [], ...rest] = this.#words(children);
      const [, descriptor, operator = ""] = /^(\d*)([<>&]*)/.exec(this.#textOf(node)) ?? [];
      const output = descriptor === "" || descriptor === "1" ? "output" : "errors";
      const isDuplication = operator.endsWith("&") && /^(?:\d+|-|)$/.test(children[0]?.text ?? "");
      if (!isDuplication)
        redirects.push({ kind: operator === "<<<" ? "text" : operator.startsWith("<") ? "input" : output, word });
      words.push(...rest);
    };
    nodes.forEach(visit);
    return onLastCommand(body, (last) => {
      const whole = last.kind === "command" ? { ...last, words: [...last.words, ...words] } : last;
      return continuations.reduce<Statement>(
        (before, node) =>
          this.source[node.startIndex] === "|"
            ? pipedInto(before, { kind: "sequence", statements: this.#all(node.namedChildren) })
            : { kind: "sequence", statements: [before, this.statement(node)] },
        { kind: "redirected", body: whole, redirects },
      );
    });
  }

  /** Joins nodes that only a line continuation separates, or nothing. */
  #words(nodes: readonly Node[]): Word[] {
    const words: Part[][] = [];
    let end = -1;
    for (const node of nodes) {
      if (node.type === "comment") continue;
      if (end < 0 || !/^(?:\\\n)*$/.test(this.source.slice(end, node.startIndex))) words.push([]);
      for (const part of this.#parts(node, false)) words.at(-1)?.push(part);
      end = node.endIndex;
    }
    return words;
  }

  #doubleQuoted(node: Node): Word {
    let start = node.startIndex + 1;
    const parts = node.namedChildren
      .filter(({ type }) => /expansion|substitution/.test(type))
      .flatMap((child) => {
        // The grammar counts the blanks before a `$` as part of the expansion.
        const before = this.source.slice(start, child.startIndex + this.#textOf(child).search(/\S|$/));
        start = child.endIndex;
        return [text(unescapedQuoted(before)), ...this.#parts(child, true)];
      });
    return [...parts, text(unescapedQuoted(this.source.slice(start, node.endIndex - 1)))];
  }

  #parts(node: Node, isQuoted: boolean): Word {
    const written = this.#textOf(node);
    const inner = (nodes: readonly Node[]): Word =>
      this.#nested(() => nodes.flatMap((child) => this.#parts(child, isQuoted)));
    switch (node.type) {
      case "raw_string":
        return [text(written.slice(1, -1))];
      case "ansi_c_string":
        return [text(withEscapesRead(written.slice(2, -1)))];
      case "string":
        return this.#doubleQuoted(node);
      case "simple_expansion":
      case "expansion": {
        const [, name = "", modifier = ""] = /^\s*\$\{?[!#]?(\w+|.)(.*?)\}?$/s.exec(written) ?? [];
        return [{ kind: "variable", name, modifier, inner: inner(node.namedChildren.slice(1)), isQuoted }];
      }
      case "command_substitution":
      case "arithmetic_expansion":
        return [{ kind: "output", body: this.statement(node), isQuoted }];
      case "process_substitution":
        return [{ kind: "stream", body: this.statement(node), isWritten: written.startsWith(">") }];
      case "concatenation":
        return inner(node.children);
      default:
        return node.namedChildCount > 0 ? inner(node.namedChildren) : [text(unescapedBare(written), false)];
    }
  }
}
