import { canonical, isEverything } from "../../paths.js";
import { Options } from "../options.js";
import type { Invocation, Programs } from "../program.js";
import { joined, LOCAL_DATA, literal, placeholder, textsOf, type Value } from "../value.js";
import { below } from "./files.js";

/** What `find` or `ls` would name: enough of a path to say where it is and whether it is a secret. */
function found(roots: readonly Value[], names: readonly string[], isFiltered: boolean): Value[] {
  const leaves =
    names.length > 0
      ? names.map((name) => (name === "*" ? name : name.replaceAll("*", "") || placeholder("file")))
      : [isFiltered ? placeholder("file") : "*"];
  const isWide = (root: Value): boolean => isFiltered && isEverything(canonical(root.text));
  return roots
    .map((root) => (isWide(root) ? below(root, "**") : root))
    .slice(0, 32)
    .flatMap((root) => leaves.slice(0, 32).map((leaf) => ({ ...below(root, leaf), isKnown: false })));
}

function find({ args, shell }: Invocation): Value {
  const words = textsOf(args);
  const start = words.findIndex((word) => !/^-[HLP]$/.test(word));
  const end = words.findIndex((word, at) => at >= start && /^[-(!]/.test(word));
  const roots = args.slice(start, end < 0 ? undefined : end);
  const isWanted = (at: number): boolean =>
    /^-i?name$/.test(words[at - 1] ?? "") && !/^(?:!|-not)$/.test(words[at - 2] ?? "") && words[at + 1] !== "-prune";
  const isFiltered = words.some((word) =>
    /^-(?:i?name|i?path|regex|[acm](?:time|min)|newer|size|empty|user)$/.test(word),
  );
  const paths = found(
    roots.length > 0 ? roots : [literal(".")],
    words.filter((_, at) => isWanted(at)),
    isFiltered,
  );
  if (words.includes("-delete")) for (const path of paths) shell.remove(path);
  const outputs = words.flatMap((word, at) => {
    if (!/^-(?:exec|execdir|ok)$/.test(word)) return [];
    shell.spend(args.length / 16);
    const rest = args.slice(at + 1);
    const close = rest.findIndex(({ text }) => text === ";" || text === "+");
    const command = close < 0 ? rest : rest.slice(0, close);
    return paths.map((path) =>
      shell.run(command.map((arg) => ({ ...arg, text: arg.text.replaceAll("{}", () => path.text) }))),
    );
  });
  return outputs.length > 0 ? joined(outputs) : { ...joined(paths, "\n"), carries: "data" };
}

export const LISTINGS: Programs = {
  find,
  "fd fdfind": ({ args, shell }) => {
    const at = args.findIndex(({ text }) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(text));
    const [, ...roots] = new Options(at < 0 ? args : args.slice(0, at), "-t -e -E -d").operands;
    const paths = found(roots.length > 0 ? roots : [literal(".")], [], true);
    return at < 0 ? LOCAL_DATA : shell.run([...args.slice(at + 1), ...paths]);
  },
  ls: ({ args }) => {
    const { operands } = new Options(args);
    return operands.length > 0 ? { ...joined(operands, "\n"), isKnown: false, carries: "data" } : LOCAL_DATA;
  },
};
