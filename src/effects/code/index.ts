import { isObject, type Json } from "../../core/json.js";
import { type Grammar, withTree } from "../grammars.js";
import { LimitError } from "../report.js";
import type { Shell } from "../shell/program.js";
import { derivedFrom, LOCAL_DATA, literal, type Value } from "../shell/value.js";
import { Evaluator } from "./evaluator.js";
import { libraryFor } from "./library.js";
import { jsonOf, type Library, type Term, unknown } from "./term.js";

export type Language = Exclude<Grammar, "bash" | "powershell">;

const MAX_TOOL_CALLS = 200;
const NOTEBOOK_COMMAND = /^!(\w.*)/gm;

function languageOf(source: string): Language {
  const parses = (language: Language): boolean => withTree(language, source, (root) => !root.hasError);
  const hasPythonLines = /^\s*(?:def|from|import [\w., ]+$|with |for .*:$)/m.test(source);
  return hasPythonLines || (!/\b(?:require|const|let|var)\b|=>/.test(source) && parses("python"))
    ? "python"
    : "javascript";
}

function follow(source: string, language: Language, library: Library, shell: Shell): void {
  withTree(language, source, (root) => new Evaluator(library, (steps) => shell.spend(steps)).follow(root));
}

/** Reports what a program would do, and returns what it may print. One in a third language is read as the nearer of the two. */
export function inspectCode(given: string, shell: Shell, input?: Value, language?: Language): Value {
  const text = given.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  const source = text.replace(NOTEBOOK_COMMAND, "");
  for (const [, command = ""] of text.matchAll(NOTEBOOK_COMMAND)) shell.runScript(literal(command));
  const library = libraryFor(shell, input);
  const seen: Term[] = [];
  const watched: Library = (call) => {
    const result = library(call);
    seen.push(...(result ? [result] : /print|log$|write$/.test(call.name) ? call.args : []));
    return result;
  };
  follow(source, language ?? languageOf(source), watched, shell);
  return { ...derivedFrom([LOCAL_DATA, input, ...seen]), isDisguised: false };
}

export interface ToolCall {
  readonly tool: string;
  readonly arguments: Json;
}

/** The text of a call that may be such a script. */
export function scriptIn(tool: string, args: Json): string | undefined {
  const text = isObject(args) && Object.keys(args).length === 1 ? args.input : args;
  return /(?:^|[._])exec$/.test(tool) && typeof text === "string" && /\btools\b/.test(text) ? text : undefined;
}

/** The calls that JavaScript makes on a global `tools`, which is how Codex's models use their tools. */
export function toolCallsOf(source: string, shell: Shell): ToolCall[] {
  // Another tool of that name may be a shell.
  if (withTree("javascript", source, (root) => root.hasError)) return [];
  const calls = new Map<string, ToolCall>();
  const library = libraryFor(shell);
  const collecting: Library = (call) => {
    const [, tool] = /^tools\.([^.]+)$/.exec(call.name) ?? [];
    if (!tool) return library(call);
    const found = { tool, arguments: call.args[0] ? jsonOf(call.args[0]) : {} };
    calls.set(JSON.stringify(found), found);
    if (calls.size > MAX_TOOL_CALLS) throw new LimitError(`it makes more than ${MAX_TOOL_CALLS} calls`);
    return unknown();
  };
  follow(source, "javascript", collecting, shell);
  return [...calls.values()];
}
