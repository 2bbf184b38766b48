import { Options } from "../options.js";
import type { Invocation, Program, Programs } from "../program.js";
import { joined, literal, NOTHING, SECRETS, UNKNOWN, type Value } from "../value.js";

const MAX_ITEMS = 64;

/** Runs the words after any `NAME=value`. */
function runWithVariables(words: readonly Value[], { input, shell }: Invocation): Value | undefined {
  for (const [at, word] of words.entries()) {
    const [, name, text = ""] = /^(\w+)=(.*)/s.exec(word.text) ?? [];
    if (!name) return shell.run(words.slice(at), input);
    shell.variables.set(name, { ...word, text });
  }
  return undefined;
}

/** A program that runs its operands, after `skipped` of its own. */
function wrapper(valued: string, skipped = 0): Program {
  return (invocation) =>
    runWithVariables(new Options(invocation.args, valued, true).operands.slice(skipped), invocation);
}

function xargs({ args, input = UNKNOWN, shell }: Invocation): Value {
  const options = new Options(args, "-I -n -P -d -L -s -a -E --max-args --max-procs", true);
  const [file] = options.values("-a");
  const list = file ? shell.read(file) : input;
  const command = options.operands.length > 0 ? options.operands : [literal("echo")];
  const mark = options.values("-I")[0]?.text ?? (options.has("-i") ? "{}" : undefined);
  const items = list.text
    .trim()
    .split(mark ? "\n" : /\s+/)
    .map((text) => ({ ...list, text }));
  if (!mark) return shell.run([...command, ...items]);
  const filled = (item: Value): Value[] =>
    command.map((word) => {
      const value = joined(word.text.split(mark).flatMap((text, at) => [...(at > 0 ? [item] : []), { ...word, text }]));
      shell.spend(value.text.length / 256);
      return value;
    });
  return joined((items.length > MAX_ITEMS ? [list] : items).map((item) => shell.run(filled(item))));
}

export const WRAPPERS: Programs = {
  "sudo doas pkexec": (invocation) => {
    const options = new Options(invocation.args, "-u -g -C -D -p -U --user --group", true);
    const startsShell = options.operands.length === 0 && options.has("-s -i");
    return runWithVariables(startsShell ? [literal("sh")] : options.operands, invocation);
  },
  env: (invocation) => {
    const options = new Options(invocation.args, "-u -C -S --unset --chdir", true);
    const [line] = options.values("-S");
    if (line) return invocation.shell.runScript(joined([line, ...options.operands], " "), invocation.input);
    return runWithVariables(options.operands, invocation) ?? SECRETS;
  },
  command: (invocation) =>
    /^-[vV]$/.test(invocation.args[0]?.text ?? "") ? invocation.args.at(-1) : wrapper("")(invocation),
  "nohup setsid builtin busybox unbuffer caffeinate xvfb-run proxychains proxychains4 torsocks wsl coproc cross-env":
    wrapper(""),
  "exec time nice ionice stdbuf strace ltrace sshpass": wrapper("-a -n -c -o -e -f -p"),
  "timeout gtimeout chroot taskset": wrapper("-s -k --signal --kill-after", 1),
  "xargs parallel": xargs,
  "eval watch": ({ name, args, input, shell }) =>
    shell.runScript(joined(name === "watch" ? new Options(args, "-n", true).operands : args, " "), input),
  "su runuser script flock": (invocation) => {
    const [script] = new Options(invocation.args, "-c --command").values("-c --command");
    return script
      ? invocation.shell.runScript(script, invocation.input)
      : wrapper("-w -u", invocation.name === "flock" ? 1 : 0)(invocation);
  },
  trap: ({ args: [script = NOTHING], shell }) => shell.runScript(script),
  alias: ({ args, shell }) =>
    joined(args.map((arg) => shell.runScript({ ...arg, text: arg.text.replace(/^[^=]*=?/, "") }))),
  "tmux screen": ({ args, shell }) => {
    const options = new Options(args, "-s -t -S -n -c");
    const words = options.operands.filter(
      ({ text }) => !/^(?:new|new-session|new-window|send|send-keys|Enter|C-m)$/.test(text),
    );
    return shell.runScript(joined(words, " "));
  },
};
