import { type ASTNode, Environment } from "@marcbachmann/cel-js";
import { LRUCache } from "lru-cache";
import { RE2JS } from "re2js";
import type { Config } from "../core/config.js";
import { InputError, messageOf } from "../core/errors.js";
import type { JsonObject } from "../core/json.js";

export interface RuleInput {
  readonly call: JsonObject;
  readonly origins: JsonObject;
  readonly session: JsonObject;
  /** Earlier calls that returned, oldest first. */
  readonly results?: readonly JsonObject[];
}

export interface RuleResult {
  readonly name: string;
  readonly action: "allow" | "hold" | "block" | "error";
}

/** Returns every rule that matched or failed, by name, so that the order in the file changes nothing. */
export type OperatorRules = (input: RuleInput) => RuleResult[];

const patterns = new LRUCache<string, RE2JS>({ max: 256, memoMethod: (pattern) => RE2JS.compile(pattern) });

const environment = new Environment()
  .registerVariable("call", "map")
  .registerVariable("origins", "map")
  .registerVariable("session", "map")
  .registerVariable("results", "list")
  .registerFunction("string.regex(string): bool", (text: string, pattern: string) => patterns.memo(pattern).test(text));

/** CEL's own `matches` backtracks, and an attacker writes the text that it would run on. */
function checkPatterns(node: unknown): void {
  if (Array.isArray(node)) for (const child of node) checkPatterns(child);
  if (typeof node !== "object" || node === null || !("op" in node)) return;
  const ast = node as ASTNode;
  if (ast.op === "rcall" || ast.op === "call") {
    if (ast.args[0] === "matches") throw new Error("use regex() instead of matches(), which can take exponential time");
    const pattern = ast.op === "rcall" && ast.args[0] === "regex" ? ast.args[2][0] : undefined;
    if (pattern?.op === "value" && typeof pattern.args === "string") patterns.memo(pattern.args);
  }
  checkPatterns(ast.args);
}

/** Throws when the expression is not a condition that a rule may have. */
export function compileCondition(expression: string): (input: RuleInput) => unknown {
  const condition = environment.parse(expression);
  checkPatterns(condition.ast);
  const { error, type } = condition.check();
  if (error) throw error;
  if (type !== "bool" && type !== "dyn") throw new Error(`the condition gives ${type}, not true or false`);
  return (input) => condition({ results: [], ...input });
}

export function compileRules(rules: Config["rules"]): OperatorRules {
  const compiled = rules
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ name, when, action }) => {
      try {
        return { name, action, condition: compileCondition(when) };
      } catch (error) {
        throw new InputError(`Rule "${name}": ${messageOf(error)}`);
      }
    });
  return (input) =>
    compiled.flatMap(({ name, action, condition }): RuleResult[] => {
      try {
        const result = condition(input);
        if (typeof result === "boolean") return result ? [{ name, action }] : [];
      } catch {
        // The error may quote an argument, so only the rule's name is reported.
      }
      return [{ name, action: "error" }];
    });
}
