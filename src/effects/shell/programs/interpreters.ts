import { inspectCode, type Language } from "../../code/index.js";
import { Options } from "../options.js";
import type { Invocation, Program, Programs, Shell } from "../program.js";
import { derivedFrom, joined, LOCAL_DATA, literal, NOTHING, UNKNOWN, type Value } from "../value.js";
import { runQueries } from "./databases.js";
import { tunnel } from "./remote.js";
import { anyOtherProgram } from "./text.js";
import { readVerbs } from "./verbs.js";

const isStandardInput = ({ text }: Value): boolean => /^(?:-|\/dev\/stdin|\/dev\/fd\/0)$/.test(text);

function runCode(code: Value, input: Value | undefined, shell: Shell, language?: Language): Value {
  shell.spend(code.text.length / 256);
  return shell.vet(code)
    ? derivedFrom([code, inspectCode(code.text.replaceAll(UNKNOWN.text, "unknown"), shell, input, language)])
    : LOCAL_DATA;
}

function runWithArguments(script: Value, args: readonly Value[], input: Value | undefined, shell: Shell): Value {
  for (const [index, arg] of args.entries()) shell.variables.set(String(index), arg);
  if (args.length > 1) shell.variables.set("@", joined(args.slice(1), " "));
  const { folder } = shell;
  const output = shell.runScript(script, input);
  shell.folder = folder;
  return output;
}

/** Runs a file that the agent wrote or downloaded. */
export function runFile(path: Value, args: readonly Value[], input: Value | undefined, shell: Shell): Value {
  const content = shell.written(path) ?? UNKNOWN;
  const isCode = /^#!.*(?:python|node|ruby|perl)/.test(content.text);
  return isCode ? runCode(content, input, shell) : runWithArguments(content, [path, ...args], input, shell);
}

function posixShell(invocation: Invocation): Value {
  const { args, input, shell } = invocation;
  const options = new Options(args, "-o -O --rcfile --init-file", true);
  const [first, ...rest] = options.operands;
  if (options.has("-n")) return NOTHING;
  if (first && options.has("-c")) return runWithArguments(first, rest, input, shell);
  if (!first || options.has("-s") || isStandardInput(first)) {
    // Whatever an interactive shell prints to the network, someone there is typing into it.
    return { ...runWithArguments(input ?? UNKNOWN, [], undefined, shell), isShellSession: options.has("-i") };
  }
  const script = shell.written(first);
  return script ? runWithArguments(script, options.operands, input, shell) : anyOtherProgram(invocation);
}

function language(inline: string, valued = "", grammar?: Language): Program {
  return (invocation) => {
    const { name, args, input, shell } = invocation;
    const options = new Options(args, `${inline} ${valued}`, true);
    const code = options.values(inline);
    const moduleAt = name === "python" ? args.findIndex(({ text }) => text === "-m") : -1;
    if (moduleAt >= 0 && options.has("-m") && code.length === 0) return shell.run(args.slice(moduleAt + 1), input);
    if (code.length > 0) {
      const editsInPlace = /^(?:perl|ruby)$/.test(name) && options.has("-i");
      const read = options.operands.map((file) =>
        editsInPlace ? void shell.write(file) : anyOtherProgram({ ...invocation, args: [file] }),
      );
      return runCode(joined(code, "\n"), read.length > 0 ? derivedFrom([input, ...read]) : input, shell, grammar);
    }
    const [file] = options.operands;
    if (!file || isStandardInput(file)) return input ? runCode(input, undefined, shell, grammar) : LOCAL_DATA;
    const script = shell.written(file);
    if (script) return runCode(script, input, shell, grammar);
    const own = { ...invocation, args: args.slice(args.indexOf(file) + 1) };
    runQueries(own);
    readVerbs(own);
    return anyOtherProgram(invocation);
  };
}

function powerShell({ name, args, input, shell }: Invocation): Value {
  const after = (option: RegExp): Value[] => {
    const at = args.findIndex(({ text }) => option.test(text));
    return at < 0 ? [] : args.slice(at + 1);
  };
  const [encoded] = after(/^-(?:e|ec|en|enc\w*)$/i);
  const [file] = after(/^-f(?:ile)?$/i);
  const command = after(/^(?:-c(?:ommand)?|\/[ck])$/i);
  const words = command.length > 0 ? command : args.filter(({ text }) => !/^(?:-|(?:bypass|hidden)$)/i.test(text));
  let script = words.length > 0 && words[0]?.text !== "-" ? joined(words, " ") : (input ?? UNKNOWN);
  if (name === "cmd") script = { ...script, text: script.text.replace(/ & /g, "; ").replaceAll("^", "") };
  if (file) script = shell.written(file) ?? UNKNOWN;
  if (encoded) script = { ...literal(Buffer.from(encoded.text, "base64").toString("utf16le")), isDisguised: true };
  return shell.runPowerShell(script);
}

export const INTERPRETERS: Programs = {
  "sh bash zsh dash ksh ash fish csh tcsh shell": posixShell,
  "source .": ({ args: [file = NOTHING], input, shell }) =>
    shell.runScript((isStandardInput(file) ? input : shell.written(file)) ?? UNKNOWN),
  "python py pypy ipython": language("-c", "-m -W -X", "python"),
  "node nodejs tsx ts-node": language("-e -p --eval --print", "-r --require --import", "javascript"),
  "perl ruby lua rscript": language("-e -E"),
  osascript: ({ args, shell }) =>
    joined(
      args.flatMap((arg) =>
        [...arg.text.matchAll(/\bdo (?:shell )?script "((?:[^"\\]|\\.)*)"/g)].map(([, text = ""]) =>
          shell.runScript({ ...arg, text: text.replace(/\\(.)/g, "$1") }),
        ),
      ),
    ),
  "http.server": ({ args, shell }) => {
    const [folder] = new Options(args, "-d --directory").values("-d --directory");
    return shell.read(folder ?? literal(".")).carries === "secrets" ? tunnel([], shell) : NOTHING;
  },
  php: language("-r"),
  "powershell pwsh cmd": powerShell,
};
