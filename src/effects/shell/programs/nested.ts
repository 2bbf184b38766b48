import type { Invocation } from "../program.js";
import { joined, type Value } from "../value.js";

/** Programs whose names are as often another program's subcommand. */
const ALSO_WORDS =
  /^(?:\W+|install|format|at|batch|net|defaults|history|cipher|lt|fd|pass|security|service|code|cursor|set|export|test|read|file|mail|host|open|env|script|patch|source|shell|go|bundle|exec|time|watch|sort|diff|tree|touch|alias|sc|op|reg|del|trash|truncate|unlink|kill|shutdown|reboot|halt|passwd|useradd|adduser|taintline)$/;
/** Options whose value is a command, by the end of their names. */
const RUNS_VALUE = /^--(?:[\w-]*-)?(?:exec|command|cmd|program|filter|pager|editor|action|pack|rsh|run|pre|extcmd)$/;
const HOLDS_PROSE = /^(?:-[mkg]|--(?:message|body|title|text|description|grep|prompt|comment|note|query))$/;

export type IsProgram = (name: string) => boolean;

function asScript(value: Value, isProgram: IsProgram): Value | undefined {
  const text = value.text.replace(/^(?:exec=|commands=|[+:]*!|(?:shell|spawn) )/, "");
  const [first = ""] = text.trim().split(/[\s;|]/, 1);
  return isProgram(first.replace(/^.*\//, "")) ? { ...value, text } : undefined;
}

/** Follows `--exec COMMAND` and its kin, whatever the program. */
export function runOptionValues({ args, input, shell }: Invocation, isProgram: IsProgram): void {
  for (const [at, arg] of args.entries()) {
    const [name = "", attached] = arg.text.startsWith("--") ? arg.text.split(/=(.*)/s) : [];
    const value = RUNS_VALUE.test(name) && (attached === undefined ? args[at + 1] : { ...arg, text: attached });
    const script = value && asScript(value, isProgram);
    if (script) shell.runScript(script, input);
  }
}

/** Follows a command among a program's arguments: as the words at their end, or as one word. */
export function runInner({ args, input, shell }: Invocation, isProgram: IsProgram): Value | undefined {
  const outputs: Value[] = [];
  for (const [at, arg] of args.entries()) {
    const before = args[at - 1]?.text ?? "";
    if (HOLDS_PROSE.test(before) || HOLDS_PROSE.test(arg.text.split("=")[0] ?? "")) continue;
    const name = arg.text.replace(/^\/(?:usr\/)?s?bin\//, "");
    const hasOperands = at < args.length - 1 || input !== undefined;
    if (
      before === "--"
        ? !name.startsWith("-") && isProgram(name)
        : hasOperands && isProgram(name) && !ALSO_WORDS.test(name)
    )
      return joined([...outputs, shell.run(args.slice(at), input)]);
    const script = /\s/.test(arg.text) && asScript({ ...arg, text: arg.text.replace(/^--?[\w-]+=/, "") }, isProgram);
    if (script) outputs.push(shell.runScript(script, input));
  }
  return outputs.length > 0 ? joined(outputs) : undefined;
}
