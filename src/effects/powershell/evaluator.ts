import type { Node } from "web-tree-sitter";
import { concatenated, type Term, unknown } from "../code/term.js";
import { withTree } from "../grammars.js";
import { LimitError } from "../report.js";
import type { Shell } from "../shell/program.js";
import { literal, NOTHING } from "../shell/value.js";
import { argumentsOf } from "./arguments.js";
import { runCommand } from "./cmdlets.js";
import { callMethod, operate } from "./dotnet.js";
import { itemsOf, keyOf, listOf, stringOf, variableOf, wordOf } from "./words.js";

const MAX_NESTING = 400;
const MAX_ROUNDS = 32;
/** Marks a script block. It is kept as text, since it may outlast its tree. */
const BLOCK = "scriptblock";

const childOf = (node: Node, type: string): Node | undefined => node.namedChildren.find((child) => child.type === type);

/** Follows a script through every branch, without running anything. */
export class Evaluator {
  #depth = 0;
  /** What the running block was given, for its parameters. */
  #args: readonly Term[] = [];

  constructor(private readonly shell: Shell) {}

  follow(source: string): Term {
    this.shell.spend(1 + source.length / 128);
    return withTree("powershell", source, (root) => this.#evaluate(root));
  }

  #evaluate(node: Node | undefined): Term {
    if (!node) return NOTHING;
    this.shell.spend(0.02);
    if (++this.#depth > MAX_NESTING) throw new LimitError(`it is nested more than ${MAX_NESTING} deep`);
    // The grammar wraps each expression in one node for every level of precedence.
    let inner = node;
    while (inner.childCount === 1 && /expression$|^pipeline/.test(inner.type)) inner = inner.child(0) as Node;
    const term = this.#termOf(inner);
    this.#depth--;
    this.shell.spend(term.text.length / 4096 + (term.items?.length ?? 0) / 256);
    return term;
  }

  #termOf(node: Node): Term {
    const { shell } = this;
    const { type, namedChildren: children } = node;
    const [first, last] = [children[0], children.at(-1)];
    switch (type) {
      case "comment":
        return NOTHING;
      case "variable":
      case "braced_variable":
        return variableOf(node.text, shell);
      case "verbatim_string_characters":
        return literal(node.text.slice(1, -1).replaceAll("''", "'"));
      case "verbatim_here_string_characters":
        return literal(node.text.slice(2, -2).trim());
      case "expandable_string_literal":
      case "expandable_here_string_literal":
        return stringOf(node, shell, (hole) => this.#evaluate(hole));
      case "expandable_bareword":
        return concatenated(children.map((child) => this.#evaluate(child)));
      case "type_literal":
        return {
          ...unknown(),
          name: node.text
            .slice(1, -1)
            .toLowerCase()
            .replace(/^system\./, ""),
        };
      case "script_block_expression":
        return { ...literal(node.text.slice(1, -1)), name: BLOCK };
      case "hash_literal_expression":
        return this.#hash(node);
      case "assignment_expression":
        return this.#assign(node);
      case "pipeline_chain":
        return this.#pipeline(children);
      case "command":
        return this.#command(node, undefined);
      case "member_access":
        return this.#member(node);
      case "invocation_expression":
      case "invocation_foreach_expression":
        return children.length === 1 ? this.#evaluate(first) : this.#method(node, last);
      case "foreach_statement":
        return this.#each(keyOf(first?.text ?? ""), this.#evaluate(children[1]), () => this.#evaluate(last));
      case "function_statement":
        return this.#define(node);
      case "script_parameter":
        return this.#parameter(node);
      default:
        if (children.length === 0)
          return /token$|literal$|name$|parameter$/.test(type) ? wordOf(node.text, shell) : NOTHING;
        return this.#operation(node) ?? listOf(children.map((child) => this.#evaluate(child)));
    }
  }

  #operation(node: Node): Term | undefined {
    if (!/^(?:additive|comparison|format|cast|range)_\w*expression$|unary_operator$|^element_access$/.test(node.type))
      return undefined;
    const isOperator = (child: Node): boolean => !child.isNamed || /^(?:comparison|format)_operator$/.test(child.type);
    const operands = node.children.filter((child) => !isOperator(child)).map((child) => this.#evaluate(child));
    return operands.length === 1 && node.childCount === 1
      ? operands[0]
      : operate(node.children.find(isOperator)?.text.toLowerCase() ?? "cast", operands);
  }

  #hash(node: Node): Term {
    const entries = (childOf(node, "hash_literal_body")?.namedChildren ?? []).map(({ namedChildren: [key, value] }) => {
      return [key?.text.replace(/["']/g, "").toLowerCase() ?? "", this.#evaluate(value)] as const;
    });
    return {
      ...concatenated(
        entries.map(([, value]) => value),
        " ",
      ),
      fields: new Map(entries),
    };
  }

  #assign({ namedChildren: [target, operator, given] }: Node): Term {
    const [whole = "", name = ""] = /^(?:\[[\w.[\]]+\])?(\$(?:\{[^{}]*\}|[\w:]+))/.exec(target?.text ?? "") ?? [];
    const [before, value] = [variableOf(name, this.shell), this.#evaluate(given)];
    // What is put into a part of an object goes wherever the object does.
    const merged = { ...before, carries: unknown([before, value]).carries };
    const added = operator?.text === "+=" ? operate("+", [before, value]) : value;
    this.shell.variables.set(keyOf(name), whole === target?.text.trim() ? added : merged);
    return NOTHING;
  }

  #pipeline(stages: readonly Node[]): Term {
    let piped: Term | undefined;
    for (const stage of stages) {
      if (stage.type === "command") piped = this.#command(stage, piped);
      else if (stage.type.startsWith("redirection")) piped = this.#redirect(stage, piped ?? NOTHING);
      else if (stage.type !== "comment") piped = this.#evaluate(stage);
    }
    return piped ?? NOTHING;
  }

  #redirect(node: Node, output: Term): Term {
    const files = node
      .descendantsOfType("redirected_file_name")
      .map((file) => this.#evaluate(file.lastNamedChild ?? file));
    for (const file of files) if (file !== NOTHING) this.shell.write(file, output);
    return output;
  }

  #command(node: Node, input: Term | undefined): Term {
    const elements = childOf(node, "command_elements")?.namedChildren ?? [];
    const program = this.#evaluate(node.namedChildren.find(({ type }) => type.startsWith("command_name")));
    const args = argumentsOf(elements, this.shell, (element, list) =>
      list ? this.#method(element, list) : this.#evaluate(element),
    );
    const run = (block: Term): Term =>
      this.#each("ps _", input ?? variableOf("$_", this.shell), () => this.#call(block, []));
    const key = `ps function ${program.text.toLowerCase()}`;
    const defined = this.shell.variables.get(key);
    const results = args.filter(({ name }) => name === BLOCK).map(run);
    let output: Term;
    if (defined || program.name === BLOCK) {
      // While it runs, its name means the program that it wraps, which also ends any recursion.
      this.shell.variables.delete(key);
      output = this.#call(defined ?? program, args);
      if (defined) this.shell.variables.set(key, defined);
    } else if (/^(?:%|foreach(?:-object)?|invoke-command|icm)$/i.test(program.text) && results.length > 0)
      output = listOf(results);
    else output = runCommand(program, args, input, this.shell);
    for (const element of elements) if (element.type === "redirection") this.#redirect(element, output);
    return output;
  }

  #member(node: Node): Term {
    const owner = this.#evaluate(node.namedChildren[0]);
    const member = node.lastNamedChild?.text.toLowerCase() ?? "";
    const isWhole = /^(?:fullname|path|content|pspath)$/.test(member);
    return owner.fields?.get(member) ?? (isWhole ? owner : { ...unknown([owner]), name: `${owner.name}.${member}` });
  }

  #method({ namedChildren: [first, member] }: Node, list: Node | undefined): Term {
    const owner = this.#evaluate(first);
    const given = list?.namedChildren.flatMap(({ namedChildren }) => namedChildren) ?? [];
    const args = given.map((arg) => this.#evaluate(arg));
    const name = member === list ? "foreach" : this.#evaluate(member).text.toLowerCase();
    if (owner.name === BLOCK && name === "invoke") return this.#call(owner, args);
    const blocks = args.filter((arg) => arg.name === BLOCK);
    const results = blocks.map((block) => this.#each("ps _", owner, () => this.#call(block, [])));
    if (owner.name === BLOCK && name === "create") return { ...(args[0] ?? NOTHING), name: BLOCK };
    return blocks.length > 0 ? listOf(results) : callMethod({ name, owner, args }, this.shell);
  }

  #each(key: string, list: Term, body: () => Term): Term {
    const items = itemsOf(list);
    const rounds = items.length > MAX_ROUNDS ? [unknown(items)] : items;
    return listOf(
      rounds.map((item) => {
        this.shell.variables.set(key, item);
        return body();
      }),
    );
  }

  #define(node: Node): Term {
    const [, name = "", parameters = "", body = ""] =
      /^\w+\s+([^\s({]+)\s*(\([^{]*\))?\s*\{(.*)\}$/s.exec(node.text) ?? [];
    const block = literal(`${parameters && `param${parameters}\n`}${body}`);
    // It may be called by a later command, which will show only its name.
    this.#call(block, []);
    this.shell.variables.set(`ps function ${name.toLowerCase()}`, block);
    return NOTHING;
  }

  #call(block: Term, args: readonly Term[]): Term {
    if (!this.shell.vet(block)) return unknown([block]);
    const outer = this.#args;
    this.#args = args;
    if (args.length > 0) this.shell.variables.set("ps args", listOf(args));
    const output = this.follow(`${block.text}\n`);
    this.#args = outer;
    return output;
  }

  #parameter(node: Node): Term {
    const name = childOf(node, "variable")?.text ?? "";
    const args = this.#args;
    const isFlag = (at: number): boolean => args[at]?.text.startsWith("-") === true;
    const named = args.find((_, at) => args[at - 1]?.text.toLowerCase() === `-${name.slice(1).toLowerCase()}`);
    const position = node.parent?.namedChildren.findIndex(({ id }) => id === node.id) ?? 0;
    const positional = args.filter((_, at) => !isFlag(at) && !isFlag(at - 1))[position];
    const fallback = childOf(node, "script_parameter_default");
    const value = named ?? positional ?? (fallback && this.#evaluate(fallback));
    if (value) this.shell.variables.set(keyOf(name), value);
    return NOTHING;
  }
}
