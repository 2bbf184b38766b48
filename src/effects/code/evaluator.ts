import type { Node } from "web-tree-sitter";
import { isSecretName } from "../network.js";
import { LimitError } from "../report.js";
import { literal, SECRETS } from "../shell/value.js";
import { formatted, stringOf } from "./strings.js";
import { concatenated, type Library, type Term, unknown } from "./term.js";

const MAX_DEPTH = 400;
const MAX_ROUNDS = 32;
const ENVIRONMENT = /^(?:os\.environ|(?:process|Bun)\.env|ENV)$/;
const FUNCTION = /^(?:function_(?:definition|declaration|expression)|arrow_function|lambda|method_definition)$/;

const named = (name: string): Term => ({ ...unknown(ENVIRONMENT.test(name) ? [SECRETS] : []), name });

export function variable(name: string): Term {
  return /^(?:HOME|USERPROFILE)$/.test(name) ? literal("~") : unknown(isSecretName(name) ? [SECRETS] : []);
}

function memberOf(owner: Term, key: string): Term {
  const known = owner.fields?.get(key) ?? (/^\d+$/.test(key) ? owner.items?.[Number(key)] : undefined);
  if (known) return known;
  const name = `${owner.name ?? ""}.${key}`.replace(/^(?:globalThis|window|builtins|__builtins__)\./, "").slice(-200);
  if (ENVIRONMENT.test(owner.name ?? "") && !/^(?:copy|items|values)$/.test(key)) return { ...variable(key), name };
  return { ...unknown([owner, named(name)]), name, owner, peer: owner.peer };
}

/** Follows a Python or JavaScript program through every branch and function, in one scope, and runs none of it. */
export class Evaluator {
  readonly #variables = new Map<string, Term>();
  readonly #running = new Set<number>();
  readonly #defined = new Map<number, Node>();
  readonly #entered = new Map<number, Term>();
  #returned: Term[] = [];
  #depth = 0;

  constructor(
    private readonly library: Library,
    private readonly spend: (steps: number) => void,
  ) {}

  /** A function that the program never calls may be called from elsewhere, as a test is. */
  follow(root: Node): void {
    this.evaluate(root);
    for (const [id, definition] of this.#defined) if (!this.#entered.has(id)) this.#enter(definition, []);
  }

  private readonly evaluate = (node: Node | null | undefined): Term => {
    if (!node) return unknown();
    if (++this.#depth > MAX_DEPTH) throw new LimitError(`its code is nested more than ${MAX_DEPTH} deep`);
    const term = this.#termOf(node, (field) => node.childForFieldName(field));
    this.spend(0.2 + term.text.length / 1024);
    this.#depth--;
    return term;
  };

  #termOf(node: Node, field: (name: string) => Node | null): Term {
    const all = (): Term[] => node.namedChildren.filter(({ type }) => type !== "comment").map(this.evaluate);
    switch (node.type) {
      case "string":
      case "template_string":
        return stringOf(node, this.evaluate);
      case "concatenated_string":
        return concatenated(all());
      case "number":
      case "integer":
      case "float":
        return { ...literal(node.text), constant: Number(node.text.replaceAll("_", "")) || 0 };
      case "true":
      case "false":
        return { ...literal(node.type), constant: node.type === "true" };
      case "identifier":
      case "shorthand_property_identifier":
        return this.#variables.get(node.text) ?? named(node.text);
      case "attribute":
      case "member_expression":
        return memberOf(this.evaluate(field("object")), (field("attribute") ?? field("property"))?.text ?? "");
      case "subscript":
      case "subscript_expression": {
        const [owner, key] = [this.evaluate(field("value") ?? field("object")), field("subscript") ?? field("index")];
        const isReversed = key?.type === "slice" && key.text.endsWith("::-1");
        return isReversed ? { ...unknown([owner]), isDisguised: true } : memberOf(owner, this.evaluate(key).text);
      }
      case "list":
      case "tuple":
      case "array": {
        const items = all();
        return { ...unknown(items), items };
      }
      case "dictionary":
      case "object": {
        const fields = new Map(node.namedChildren.flatMap((pair) => this.#fieldsOf(pair)));
        return { ...unknown([...fields.values()]), fields };
      }
      case "binary_operator":
      case "binary_expression":
      case "boolean_operator":
        return this.#operation(field("operator")?.text, this.evaluate(field("left")), this.evaluate(field("right")));
      case "assignment":
      case "assignment_expression":
      case "variable_declarator":
        return this.#bind(field("left") ?? field("name"), this.evaluate(field("right") ?? field("value")));
      case "augmented_assignment":
      case "augmented_assignment_expression":
        return this.#bind(field("left"), concatenated([this.evaluate(field("left")), this.evaluate(field("right"))]));
      case "as_pattern":
        return this.#bind(field("alias")?.namedChildren[0], this.evaluate(node.namedChildren[0]));
      case "for_statement":
      case "for_in_statement":
      case "for_in_clause":
        if (!field("left")) return unknown(all());
        return unknown(
          this.#each(
            this.evaluate(field("right")),
            (item) => this.#bind(field("left"), item) && this.evaluate(field("body")),
          ),
        );
      case "import_statement":
      case "import_from_statement":
        return this.#import(node);
      case "call":
      case "call_expression":
      case "new_expression":
        return this.#call(this.evaluate(field("function") ?? field("constructor")), field("arguments"));
      case "return_statement":
        this.#returned.push(...all());
        return unknown();
      case "await":
      case "await_expression":
      case "parenthesized_expression":
        return all().at(-1) ?? unknown();
      case "import":
        return named("require");
      default:
        return FUNCTION.test(node.type) ? this.#define(node) : unknown(all());
    }
  }

  #fieldsOf(pair: Node): [string, Term][] {
    const key = pair.childForFieldName("key");
    if (key)
      return [
        [key.type === "string" ? this.evaluate(key).text : key.text, this.evaluate(pair.childForFieldName("value"))],
      ];
    if (pair.type === "comment") return [];
    const value = this.evaluate(/spread|splat/.test(pair.type) ? pair.namedChildren[0] : pair);
    return value.fields && /spread|splat/.test(pair.type) ? [...value.fields] : [[pair.text.slice(0, 80), value]];
  }

  #operation(operator: string | undefined, left: Term, right: Term): Term {
    if (operator === "+" && left.items)
      return { ...unknown([left, right]), items: [...left.items, ...(right.items ?? [right])] };
    if (operator === "+") return concatenated([left, right]);
    if (operator === "/") return concatenated([left, right], "/");
    return operator === "%" ? formatted(left, right.items ?? [right]) : unknown([left, right]);
  }

  #each(list: Term, visit: (item: Term) => Term): Term[] {
    const items = list.items?.length ? list.items : [unknown([list])];
    return [...items.slice(0, MAX_ROUNDS), ...(items.length > MAX_ROUNDS ? [unknown([list])] : [])].map(visit);
  }

  #bind(target: Node | null | undefined, term: Term): Term {
    if (!target) return term;
    if (/identifier/.test(target.type)) this.#variables.set(target.text, term);
    else if (target.type === "object_pattern") {
      for (const part of target.namedChildren)
        this.#bind(
          part.childForFieldName("value") ?? part,
          memberOf(term, (part.childForFieldName("key") ?? part).text),
        );
    } else if (/pattern|parameters/.test(target.type)) {
      for (const [at, part] of target.namedChildren.entries()) this.#bind(part, term.items?.[at] ?? unknown([term]));
    } else if (/parameter/.test(target.type)) this.#bind(target.namedChildren[0], term);
    else {
      // What is put into a member is in its owner.
      const owner = target.childForFieldName("object") ?? target.childForFieldName("value");
      const before = this.#variables.get(owner?.text ?? "");
      if (owner && before) this.#variables.set(owner.text, { ...before, carries: unknown([before, term]).carries });
    }
    return term;
  }

  #import(node: Node): Term {
    const source = node.childForFieldName("source");
    const from = source
      ? this.evaluate(source).text.replace(/^node:/, "")
      : node.childForFieldName("module_name")?.text;
    const prefix = from ? `${from}.` : "";
    for (const each of [...node.childrenForFieldName("name"), ...node.descendantsOfType("import_specifier")]) {
      const name = (each.childForFieldName("name") ?? each).text;
      this.#variables.set(each.childForFieldName("alias")?.text ?? name, named(prefix + name));
    }
    for (const each of node.descendantsOfType(["import_clause", "namespace_import"]))
      for (const { type, text } of each.namedChildren)
        if (type === "identifier") this.#variables.set(text, named(from ?? text));
    return unknown();
  }

  #define(definition: Node): Term {
    this.#defined.set(definition.id, definition);
    return this.#bind(definition.childForFieldName("name"), { ...unknown(), definition });
  }

  #enter(definition: Node, args: readonly Term[]): Term {
    // Once is enough, unless it is given something that could change what it does.
    const isNews = args.some(
      ({ isKnown, constant, carries, sources, items, fields }) =>
        (isKnown && constant === undefined) || carries === "secrets" || sources?.length || items || fields,
    );
    const before = this.#entered.get(definition.id);
    if (this.#running.has(definition.id) || (before && !isNews)) return unknown([before, ...args]);
    const outer = this.#returned;
    this.#returned = [];
    this.#running.add(definition.id);
    const single = definition.childForFieldName("parameter");
    this.#bind(
      single ?? definition.childForFieldName("parameters"),
      single ? (args[0] ?? unknown()) : { ...unknown(), items: args },
    );
    const body = definition.childForFieldName("body");
    const value = this.evaluate(body);
    const results = /block/.test(body?.type ?? "") ? this.#returned : [value];
    this.#running.delete(definition.id);
    this.#returned = outer;
    const result = results.length === 1 && results[0] ? results[0] : unknown(results);
    this.#entered.set(definition.id, result);
    return result;
  }

  #call(callee: Term, list: Node | null): Term {
    const args: Term[] = [];
    const keywords = new Map<string, Term>();
    for (const node of list && /argument/.test(list.type) ? list.namedChildren : [list]) {
      const name = node?.type === "keyword_argument" && node.childForFieldName("name")?.text;
      if (name) keywords.set(name, this.evaluate(node.childForFieldName("value")));
      else if (node && node.type !== "comment") args.push(this.evaluate(node));
    }
    const { name = "", owner, definition } = callee;
    if (definition) return this.#enter(definition, [...args, ...keywords.values()]);
    if (/^(?:require|__import__|importlib\.import_module)$/.test(name) && args[0]?.isKnown)
      return named(args[0].text.replace(/^node:/, ""));
    if (name === "getattr" && args[0] && args[1]) return memberOf(args[0], args[1].text);
    if (/^(?:util\.)?promisify$/.test(name) && args[0]) return args[0];
    const known = this.library({ name, owner, args, keywords });
    const result = known ?? { ...unknown([callee, ...args, ...keywords.values()]), peer: owner?.peer };
    // A callback is given what the call works on.
    const given = known ?? owner ?? result;
    const outcomes = args.flatMap((arg) => {
      const { definition: callback, name: passed } = arg;
      if (passed === "eval") return this.library({ name: passed, args: [given], keywords }) ?? [];
      return callback ? this.#each(given, (item) => this.#enter(callback, [item, item])) : [];
    });
    return { ...(outcomes.length > 0 ? unknown([result, ...outcomes]) : result), name: `${name}()` };
  }
}
