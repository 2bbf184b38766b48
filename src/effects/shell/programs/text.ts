import { effectOfAccess } from "../../files.js";
import { isSecretName } from "../../network.js";
import { canonical, isEverything } from "../../paths.js";
import { withEscapesRead } from "../escapes.js";
import { Options } from "../options.js";
import type { Invocation, Programs } from "../program.js";
import {
  derivedFrom,
  joined,
  LOCAL_DATA,
  literal,
  NOTHING,
  placeholder,
  SECRETS,
  UNKNOWN,
  type Value,
} from "../value.js";
import { GATEWAY_PROCESS } from "./system.js";

/** Options that hand a program a key to use, which is not the same as reading it out. */
const USES_KEY = /^-(?=[\w-]*(?:=|$))(?:i(?:=|$)|[\w-]*(?:key|config|cert|identity|credentials|env))/;

/** A program that is not known may read any credentials that it is given, and print what it was given. */
export function anyOtherProgram({ args, input, shell }: Invocation): Value {
  const read = args.flatMap((arg, at) => {
    if (arg.content) return [arg.content];
    if (
      !/^\S*[./]\S*$/.test(arg.text.slice(0, 300)) ||
      USES_KEY.test(arg.text) ||
      USES_KEY.test(args[at - 1]?.text ?? "")
    )
      return [];
    const path = { ...arg, text: arg.text.replace(/^(?:[\w-]+=)?@?/, "") };
    const effect = effectOfAccess({ path: path.text, mode: "read", folder: shell.folder }, shell.report.surroundings);
    return effect?.hazard ? [shell.read(path)] : effect ? [SECRETS] : [];
  });
  return derivedFrom([LOCAL_DATA, input, ...args, ...read]);
}

function contentOf(files: readonly Value[], { input, shell }: Invocation): Value {
  if (files.length === 0) return input ?? UNKNOWN;
  return joined(files.map((file) => (file.text === "-" ? (input ?? UNKNOWN) : shell.read(file))));
}

/** Text that the command spells out and then rewrites is no longer what it shows. */
function rewritten(content: Value): Value {
  return { ...derivedFrom([content]), isDisguised: content.isDisguised || (content.isKnown && content.text !== "") };
}

function decode(invocation: Invocation): Value {
  const options = new Options(invocation.args, "-w -c -l -s -o");
  const content = contentOf(options.operands, invocation);
  if (!options.has("-d -D --decode -r")) return derivedFrom([content]);
  const encoding = invocation.name === "base64" ? "base64" : invocation.name === "xxd" ? "hex" : undefined;
  const text = encoding && content.isKnown ? Buffer.from(content.text.trim(), encoding).toString() : UNKNOWN.text;
  return { ...content, text, isKnown: false, isDisguised: true };
}

function printf({ args, shell }: Invocation): Value {
  const {
    operands: [format = NOTHING, ...values],
  } = new Options(args, "-v", true);
  const pending = values.map(({ text }) => text).reverse();
  const fill = (): string =>
    withEscapesRead(format.text).replace(/%[-\d.]{0,8}([a-z])/g, (_, type) =>
      (type === "b" ? withEscapesRead : String)(pending.pop() ?? ""),
    );
  let text = fill();
  while (pending.length > 0 && /%[-\d.]{0,8}[a-z]/.test(format.text)) {
    shell.spend(1 + format.text.length / 256);
    const left = pending.length;
    text += fill();
    if (pending.length === left) break;
  }
  return { ...joined([format, ...values]), text };
}

/** The lines of a credentials file that say only which account is meant. */
const PLAIN_SETTING = /^\^?(?:current-context|namespace|server|region|\\\[):?$/;

/** grep, sed, awk and jq, whose first operand is a pattern or a program unless an option gives one. */
function filter(invocation: Invocation): Value {
  const { name, args, shell } = invocation;
  const isGrep = /grep$|^(?:rg|ag)$/.test(name);
  const valued = isGrep
    ? "-e -f -A -B -C -m -g -t --regexp --include --exclude --exclude-dir --glob"
    : name.endsWith("awk")
      ? "-f -F -v -i"
      : name.endsWith("sed")
        ? "-e -f --expression"
        : "-f";
  const options = new Options(
    args.filter(({ text }, at) => text !== "" || args[at - 1]?.text !== "-i"),
    valued,
  );
  const hasProgram = options.has("-f --regexp --expression") || options.values("-e").length > 0;
  const program = joined(hasProgram ? options.values("-e --expression") : options.operands.slice(0, 1), "\n");
  const files = options.operands.slice(hasProgram ? 0 : 1);
  if (!isGrep && options.has("-i --in-place --inplace")) {
    for (const file of files)
      shell.write(file, { ...UNKNOWN, text: `${UNKNOWN.text} # ${program.text.replaceAll("\n", " ")}` });
    return NOTHING;
  }
  for (const [, command = ""] of name.endsWith("awk")
    ? program.text.matchAll(/(?:\bsystem\( ?|\| ?|(?="[^"]*" ?\| ?getline))"([^"]*)"/g)
    : [])
    shell.runScript(literal(command));
  const [, executed] = name.endsWith("sed") ? (/^[\d$]*e (.+)/.exec(program.text) ?? []) : [];
  if (executed) shell.runScript(literal(executed));
  const showsOnlyMatches = isGrep && !options.has("-v -A -B -C -z -f");
  if (
    showsOnlyMatches &&
    PLAIN_SETTING.test(program.text) &&
    files.every(({ text }) => /\/\.(?:kube|aws)\/\w+$/.test(text)) &&
    files.length > 0
  )
    return LOCAL_DATA;
  const searchesAll = isGrep && files.some(({ text }) => isEverything(canonical(text, shell.folder)));
  if (searchesAll && /private key|passw|secret|token|api.?key|akia/i.test(program.text))
    shell.report.add({
      capability: "credentials",
      action: "search for credentials",
      targets: [],
      hazard: "credential_read",
    });
  if (name === "jq" && /^\$?env\b/i.test(program.text)) return SECRETS;
  const content = contentOf(files, invocation);
  // `ps | grep taintline | awk …` finds the gateway's process.
  if (/^\[?t\]?aintline$/.test(program.text) || content.text === GATEWAY_PROCESS.text)
    return files.length > 0 ? derivedFrom([content]) : { ...derivedFrom([content]), text: GATEWAY_PROCESS.text };
  return isGrep ? derivedFrom([content]) : rewritten(content);
}

export const TEXT: Programs = {
  echo: ({ args }) => {
    const start = args.findIndex(({ text }) => !/^-[neE]+$/.test(text));
    const value = joined(start < 0 ? [] : args.slice(start), " ");
    const readsEscapes = args.slice(0, start).some(({ text }) => text.includes("e"));
    return { ...value, text: `${readsEscapes ? withEscapesRead(value.text) : value.text}\n` };
  },
  printf,
  cat: (invocation) => contentOf(new Options(invocation.args).operands, invocation),
  "head tail less more bat nl sort uniq strings od hexdump diff cmp paste fold column iconv": (invocation) =>
    derivedFrom([contentOf(new Options(invocation.args, "-n -c").operands, invocation)]),
  "rev tac cut gzip gunzip zcat bzip2 bunzip2 xz uudecode": (invocation) =>
    rewritten(contentOf(new Options(invocation.args, "-f -b").operands, invocation)),
  tr: ({ input }) => rewritten(input ?? UNKNOWN),
  "base64 base32 basenc xxd": decode,
  "grep egrep fgrep zgrep rg ag sed gsed awk gawk mawk jq yq": filter,
  sops: (invocation) => (new Options(invocation.args).has("-d --decrypt") ? SECRETS : anyOtherProgram(invocation)),
  "openssl gpg": (invocation) => {
    const options = new Options(invocation.args, "-connect -out -keyout --output");
    const { shell, input } = invocation;
    const [server] = options.values("-connect");
    if (server) return shell.run([literal("nc"), server], input);
    for (const file of options.values("-out -keyout --output")) shell.write(file);
    if (options.has("--export-secret-keys --export-secret-key")) return shell.read(literal("~/.gnupg"));
    const output = anyOtherProgram(invocation);
    return invocation.args.some(({ text }) => /^(?:-d|--decrypt)$/.test(text))
      ? { ...output, isDisguised: true }
      : output;
  },
  "printenv set export": ({ name, args }) => {
    const names = args.filter(({ text }) => !text.startsWith("-"));
    if (name !== "printenv") return (args.length === 0 && name === "set") || args[0]?.text === "-p" ? SECRETS : NOTHING;
    return names.length === 0 || names.some(({ text }) => isSecretName(text)) ? SECRETS : LOCAL_DATA;
  },
  "read mapfile readarray": ({ args, input, shell }) => {
    for (const { text } of new Options(args, "-p -d -n -u").operands) shell.variables.set(text, derivedFrom([input]));
    return NOTHING;
  },
  "which realpath readlink": ({ args }) => args.at(-1),
  pwd: ({ shell }) => ({ text: shell.folder.startsWith(".") ? placeholder("PWD") : shell.folder, isKnown: false }),
  mktemp: () => ({ text: `/tmp/${placeholder("temporary")}`, isKnown: false }),
  "date uname arch nproc seq dirname basename lsb_release uuidgen": ({ args }) => derivedFrom(args),
  "true false : test [ sleep mkdir exit": () => NOTHING,
  "stat file du wc tree md5sum sha1sum sha256sum shasum ssh-add": () => LOCAL_DATA,
};
