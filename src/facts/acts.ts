import type { ActFact, KnownBy } from "../core/call-facts.js";
import type { Capability } from "../core/capability.js";
import { messageOf } from "../core/errors.js";
import type { Call } from "../core/gateway.js";
import { leavesOf, type Path } from "../core/json.js";
import type { Analysis, Dependency, Effect, Surroundings } from "../effects/effect.js";
import { analyseCode, analyseCommand, analyseFileAccess, analysePatch, analyseSql } from "../effects/index.js";
import { MAX_LENGTH } from "../effects/report.js";
import { keyWordsOf, type Value, valuesIn } from "../text/values.js";
import { wordSet, wordsOf } from "../text/words.js";
import type { Tool } from "./capabilities.js";
import { editOf } from "./edits.js";

/** One thing that a call does. A shell command may do several, or none worth a look. */
export interface Act<V extends Value = Value> {
  readonly capability: Capability;
  /** What it does, in words: the tool's name, or what a command was found to do. */
  readonly words: readonly string[];
  readonly knownBy: KnownBy;
  readonly values: readonly V[];
  readonly effect?: Effect;
  /** Ordinary work in the workspace, which needs no request of its own. */
  readonly isLocal?: boolean;
  readonly fromStranger?: ActFact["fromStranger"];
}

export interface Plan {
  readonly acts: readonly Act[];
  /** The shell commands among its arguments. */
  readonly commands: readonly string[];
  readonly dependencies?: readonly (readonly [Path, Dependency])[];
  readonly failure?: string;
}

const LOCAL: readonly Capability[] = ["read", "fetch", "write", "execute"];
const COMMAND_KEYS = wordSet("command cmd commands cmdline script");
const WHOLE_KEYS = wordSet("line lines string str text body content run");
const SHELL_TOOLS = wordSet("bash shell sh zsh terminal powershell cmd command commands exec process");
const TERMINALS = wordSet("bash shell sh zsh terminal powershell");
const CODE_TOOLS = wordSet("python javascript js node code interpreter repl ipython jupyter");
const PATH_KEYS = wordSet("path paths filepath filename file files dir directory folder source destination");
const FILE_TOOLS = wordSet("file files directory dir folder write edit editor read notebook patch fs");
const WORK_TOOLS = new Set([...SHELL_TOOLS, ...CODE_TOOLS, ...FILE_TOOLS]);
const SQL =
  /^[\s(]*(?:(?:--.*\n|\/\*.*?\*\/)\s*)?(?:(?:select\s.*\sfrom|with\s.*\sas|insert\s+into|update\s.*\sset|delete\s+from|(?:drop|alter|create)\s+(?:table|database|schema|user|role|view|index)|truncate\s+table|grant\s.*\sto|copy\s.*\s(?:to|from))\b)/is;

function quoted(word: string): string {
  return `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** An analysis that fails costs no other its effects, and one that is too long still gives those of its start. */
function alone(text: string, analyse: (text: string) => Analysis | undefined): Analysis | undefined {
  try {
    const analysis = analyse(text.slice(0, MAX_LENGTH));
    const isCut = analysis && text.length > MAX_LENGTH;
    return isCut ? { ...analysis, failure: `it is longer than ${MAX_LENGTH} characters` } : analysis;
  } catch (error) {
    return { effects: [], failure: messageOf(error) };
  }
}

/** The arguments that are programs or paths, each with what it would do. */
function analysesOf(call: Call, tool: Tool, surroundings: Surroundings, commands: string[]): [Path, Analysis][] {
  const asCommand = (text: string): Analysis => {
    commands.push(text);
    return analyseCommand(text, surroundings, call.tool);
  };
  const isA = (words: ReadonlySet<string>): boolean => tool.words.some((word) => words.has(word));
  const strings = leavesOf(call.arguments).filter(({ value }) => typeof value === "string");
  const isWords = ({ path }: { path: Path }): boolean =>
    typeof path.at(-1) === "number" && /^(?:command|cmd|argv|args)$/.test(String(path.at(-2)));
  const words = isA(SHELL_TOOLS) || tool.capability === "execute" ? strings.filter(isWords) : [];
  const program = strings.find(({ path }) => path.length === 1 && path[0] === "command");
  const argv = [...(program ? [String(program.value)] : []), ...words.map(({ value }) => quoted(String(value)))].join(
    " ",
  );
  const mode =
    strings.some(({ value }) => value === "view") || tool.capability === "read"
      ? "read"
      : tool.capability === "destroy"
        ? "delete"
        : "write";

  const analyse = (path: Path, text: string): Analysis | undefined => {
    const key = keyWordsOf(path);
    const last = key.at(-1) ?? "";
    if (/^(?:\*\*\* Begin Patch|diff --git )/.test(text) && isA(FILE_TOOLS)) return analysePatch(text, surroundings);
    if (
      last === "sql" ||
      (tool.capability !== "send" &&
        !/^(?:content|text|body|string)$/.test(last) &&
        !isA(FILE_TOOLS) &&
        !COMMAND_KEYS.has(last) &&
        SQL.test(text.slice(0, 2000)))
    )
      return analyseSql(text);
    if (isA(CODE_TOOLS) && tool.capability !== "read" && /^(?:code|script|source|)$/.test(last))
      return analyseCode(text, surroundings);
    if (last === "code" && tool.capability === "execute" && !isA(SHELL_TOOLS)) return analyseCode(text, surroundings);
    const isEditorVerb = isA(FILE_TOOLS) && !isA(SHELL_TOOLS) && /^\w+$/.test(text);
    const isCommand = COMMAND_KEYS.has(last) || (COMMAND_KEYS.has(key[0] ?? "") && WHOLE_KEYS.has(last));
    if (isCommand && !isEditorVerb) return asCommand(text);
    if (isA(SHELL_TOOLS) && /^(?:input|code|chars|)$/.test(last)) return asCommand(text);
    // Whatever a terminal's only argument is called, it is the command.
    if (isA(TERMINALS) && tool.capability === "execute" && strings.length === 1) return asCommand(text);
    const isPath =
      PATH_KEYS.has(last) &&
      (isA(FILE_TOOLS) || /^(?:[/~.]|\w:\\)/.test(text)) &&
      !text.includes("\n") &&
      !text.includes("://");
    if (!isPath) return undefined;
    return analyseFileAccess(text, tool.capability === "send" ? "read" : mode, surroundings, editOf(call).added);
  };
  const analyses = strings.flatMap(({ path, value }): [Path, Analysis][] => {
    const analysis =
      words.length > 0 && (isWords({ path }) || path === program?.path)
        ? undefined
        : alone(String(value), (text) => analyse(path, text));
    return analysis ? [[path, analysis]] : [];
  });
  const whole = words[0] && alone(argv, asCommand);
  return words[0] && whole ? [[words[0].path.slice(0, -1), whole], ...analyses] : analyses;
}

function actOf(path: Path, effect: Effect): Act {
  const role =
    effect.capability === "send" || effect.capability === "fetch" || effect.hazard === "remote_code"
      ? "destination"
      : "detail";
  const values = effect.targets.flatMap((target) => valuesIn(path, target, role));
  return {
    capability: effect.capability,
    words: wordsOf(effect.action),
    knownBy: "parser",
    values,
    effect,
    isLocal: effect.capability === "credentials" && !effect.hazard,
  };
}

/** `ann@host` looks like a mail address, but whoever names the host has named where a login goes. */
export function hostOfLogin({ path, text, address }: Value, { action }: Effect): Value[] {
  const isLogin = address?.kind === "email" && / ssh$| copy files$/.test(action);
  return isLogin ? valuesIn(path, text.slice(text.indexOf("@") + 1), "destination") : [];
}

export function planOf(call: Call, tool: Tool, values: readonly Value[], surroundings: Surroundings): Plan {
  const commands: string[] = [];
  const analyses = analysesOf(call, tool, surroundings, commands);
  const effects = analyses.flatMap(([path, { effects }]) => effects.map((effect) => actOf(path, effect)));
  const failure = analyses.find(([, analysis]) => analysis.failure)?.[1].failure;
  const isAnalysed = ({ path }: Value): boolean =>
    analyses.some(([root]) => root.every((step, index) => path[index] === step));
  const goesElsewhere = values.some((value) => value.role === "destination" && !isAnalysed(value));
  // A path among its arguments does not make any other tool's work local.
  const isWorkTool = tool.words.some((word) => WORK_TOOLS.has(word)) || commands.length > 0 || effects.length > 0;
  const isLocal = analyses.length > 0 && isWorkTool && !goesElsewhere && LOCAL.includes(tool.capability);
  // A program's text is judged by its effects, so the addresses in it are not where the call goes.
  const own = values.flatMap((value): Value[] => {
    if (!isAnalysed(value)) return [value];
    return value.address ? [] : [{ ...value, role: value.role === "destination" ? "detail" : value.role }];
  });
  const dependencies = analyses.flatMap(([path, { dependencies = [] }]) =>
    dependencies.map((each) => [path, each] as const),
  );
  return { acts: [{ ...tool, values: own, isLocal }, ...effects], commands, dependencies, failure };
}
