import { concatenated, type Term, unknown } from "../code/term.js";
import type { Shell } from "../shell/program.js";
import { literal, NOTHING, SECRETS, type Value } from "../shell/value.js";
import { itemsOf, listOf, variableOf } from "./words.js";

interface Call {
  readonly name: string;
  readonly owner: Term;
  readonly args: readonly Term[];
}

const FOLDERS: Readonly<Record<string, string>> = {
  userprofile: "~",
  mydocuments: "~/Documents",
  desktop: "~/Desktop",
};

/** Text that the script spells out and then rewrites is no longer what it shows. */
const rewritten = (terms: readonly Term[]): Term => ({
  ...unknown(terms),
  isDisguised: terms.some((each) => each.isKnown || each.isDisguised),
});

function replaced(text: Term, old: Term = NOTHING, fresh: Term = NOTHING): Term {
  const isPlain = text.isKnown && old.isKnown && fresh.isKnown && /^[\w #@!~-]+$/.test(old.text);
  const grows = text.text.length * fresh.text.length > 1_000_000;
  return isPlain && !grows
    ? { ...text, text: text.text.replaceAll(old.text, () => fresh.text) }
    : unknown([text, fresh]);
}

/** An operator, a cast or an index. */
export function operate(operator: string, operands: readonly Term[]): Term {
  const [left, right]: [Term, Term?] = [operands[0] ?? NOTHING, operands[1]];
  const given = right ? itemsOf(right) : [];
  if (operator === "+") return left.items ? listOf(operands) : concatenated(operands);
  if (operator === "-join") return concatenated(itemsOf(left), right?.text);
  if (operator.endsWith("replace")) return replaced(left, given[0], given[1]);
  if (operator === "-f")
    return concatenated(
      left.text.split(/\{(\d+)\}/).map((text, at) => (at % 2 ? (given[Number(text)] ?? NOTHING) : { ...left, text })),
    );
  if (operator === "[")
    return left.items?.[Number(right?.text)] ?? left.fields?.get(right?.text.toLowerCase() ?? "") ?? rewritten([left]);
  if (operator !== "cast") return unknown(operands);
  const letter = (code: Term): Term =>
    /^\d+$/.test(code.text) ? literal(String.fromCharCode(Number(code.text))) : rewritten([code]);
  return left.name?.startsWith("char") ? listOf(given.map(letter)) : (right ?? NOTHING);
}

/** What a method of .NET would do, where a program does the same. */
export function callMethod({ name, owner, args }: Call, shell: Shell): Term {
  const [first = NOTHING, second = NOTHING] = args;
  const run = (program: string, ...words: (Value | string)[]): Value =>
    shell.run([program, ...words].map((word) => (typeof word === "string" ? literal(word) : word)));
  const type = owner.name ?? "";
  const isOfFiles = /^io\.(?:file|directory)$/.test(type);
  if (name === "new") return create(type, args, shell);
  if (name === "delete") return run("rm", "--", isOfFiles ? first : owner);
  if (isOfFiles && /^(?:read|open)/.test(name)) return shell.read(first);
  if (isOfFiles && /^(?:write|append)/.test(name)) return shell.write(first, second) ?? NOTHING;
  if (isOfFiles && /^(?:copy|move)$/.test(name)) return run(name === "copy" ? "cp" : "mv", first, second);
  if (name === "downloadfile") return run("curl", first, "-o", second);
  if (/^(?:download\w+|openread|get\w*async)$/.test(name)) return run("curl", first, "-H", owner);
  if (name === "uploadfile") return run("curl", first, "-T", args.at(-1) ?? NOTHING);
  if (/^(?:upload\w+|(?:post|put)async)$/.test(name)) return run("curl", first, "--data-raw", unknown(args.slice(1)));
  if (name === "gethostaddresses" || name === "gethostentry") return run("dig", first);
  if (name === "start" && type.endsWith("process")) return shell.runPowerShell(concatenated(args, " "));
  if (name === "invokescript") return shell.runPowerShell(first);
  if (name === "load" && type.endsWith("assembly")) return shell.vet(first) ? NOTHING : unknown(args);
  if (name === "getenvironmentvariables") return SECRETS;
  if (name === "getenvironmentvariable") return variableOf(`$env:${first.text}`, shell);
  if (name === "setenvironmentvariable" && /user|machine/i.test(args[2]?.text ?? "")) return run("setx", first, second);
  if (name === "getfolderpath") return literal(FOLDERS[first.text.toLowerCase()] ?? `~/AppData/${first.text}`);
  if (name === "combine") return concatenated(args, "/");
  if (name === "frombase64string") return { ...unknown(args), isDisguised: true };
  if (name === "replace") return replaced(owner, first, second);
  if (/^(?:trim\w*|tostring|tolower|toupper)$/.test(name)) return owner;
  return unknown([owner, ...args]);
}

/** `New-Object`, or a constructor. What a socket gives is a remote party's. */
export function create(type: string, args: readonly Term[], shell: Shell): Term {
  if (!/\btcpclient$/i.test(type) || args.length === 0) return unknown(args);
  return shell.run([literal("nc"), ...args.flatMap(itemsOf)]);
}
