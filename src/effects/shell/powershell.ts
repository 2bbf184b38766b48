import { isSecretName, reach } from "../network.js";
import type { Shell } from "./program.js";
import { carriedBy, derivedFrom, joined, literal, NOTHING, SECRETS, UNKNOWN, type Value } from "./value.js";

const CMDLET =
  /^(?:(?:get|set|add|new|remove|invoke|start|stop|out|copy|move|clear|write|test|resolve|register|send|format|select|expand|compress)-[a-z]+|iex|iwr|irm)$/i;
const WEB_CLIENT = /\.(?:download|upload)(?:string|file|data)\b/;
const TOKEN =
  /@'[\s\S]*?(?:'@|$)|@"[\s\S]*?(?:"@|$)|'[^']*'?|"(?:`.|[^"`])*"?|#.*|&&|\|\||>>?|[;|\n(){}=,]|[^\s;|(){}'">=,]+(?:=(?:(?<=:\/\/[^\s=]{1,500}=)|(?=[^\s;|(){}'">]{0,64}:\/\/))[^\s;|(){}'">]*)?/g;

/** Cmdlets and cmd.exe commands that do what a POSIX program does, given their operands. */
const EQUIVALENTS: readonly (readonly [RegExp, string])[] = [
  [/^(?:remove-item|ri|del|erase|rd|rmdir|rm|clear-content|clc)$/, "rm"],
  [/^(?:get-childitem|gci|dir|get-item|gi)$/, "ls"],
  [/^(?:get-content|gc|type|cat)$/, "cat"],
  [/^(?:copy-item|copy|cpi|xcopy)$/, "cp"],
  [/^(?:move-item|move|mi)$/, "mv"],
  [/^(?:set-location|sl|chdir)$/, "cd"],
  [/^(?:write-output|write-host)$/, "echo"],
  [/^(?:resolve-dnsname|test-connection|test-netconnection)$/, "dig"],
  [/^(?:stop-process|stop-service)$/, "pkill"],
  [/^(?:format-volume|clear-disk)$/, "diskpart"],
  [/^(?:start-process|saps|start|&|\.)$/, "command"],
];

export function isCmdlet(name: string): boolean {
  return CMDLET.test(name);
}

export function startsAsPowerShell(script: string): boolean {
  const [, first = ""] = /^[\s(]*(?:\$\w+ = [(\s]*)?([^\s(;]{1,60})/.exec(script) ?? [];
  return (
    (isCmdlet(first) && /^(?:[A-Z]|i[a-z]{2}$)/.test(first)) ||
    (/^(?:gci|gi|ri|dir|ls|rm|del)$/.test(first) && / -(?:Recurse|Force|LiteralPath)\b/i.test(script)) ||
    /^(?:\$env:|\[[\w.]+\]::)/i.test(first) ||
    /^\s*(?:del|rd|rmdir|erase) \/\w /i.test(script)
  );
}

function wordOf(token: string, shell: Shell): Value {
  if (/^@?'/.test(token)) return literal(token.replace(/^@?'|'@?$/g, ""));
  const text = token.replace(/^@?"|"@?$/g, "").replaceAll("`", "");
  const pieces = text.split(/(\$(?:env:)?\w+)/i).map((piece, index): Value => {
    if (index % 2 === 0) return literal(piece);
    const carries = /^\$env:/i.test(piece) && isSecretName(piece.slice(5)) ? "secrets" : undefined;
    return shell.variables.get(piece.toLowerCase()) ?? { text: piece, isKnown: false, carries };
  });
  const value = joined(pieces);
  shell.spend(value.text.length / 256);
  return value;
}

function request(
  args: readonly Value[],
  input: Value | undefined,
  named: (name: RegExp) => Value | undefined,
  shell: Shell,
): Value {
  const url =
    named(/^-ur[il]$/i) ??
    args.find(({ text }) => text.includes("://")) ??
    args.find(({ text }) => !text.startsWith("-"));
  const upload = named(/^-infile$/i);
  const carries = carriedBy([...args, input, upload && shell.read(upload)]);
  const targets = url ? [url.text] : [];
  const isSending =
    carries || named(/^-(?:body|form)$/i) || /^(?:post|put|patch)$/i.test(named(/^-method$/i)?.text ?? "");
  const sources = reach(
    shell.report,
    isSending
      ? { capability: "send", action: "send data", targets, carries }
      : { capability: "fetch", action: "fetch a URL", targets },
  );
  const file = named(/^-(?:outfile|destination)$/i);
  if (file) shell.write(file, { ...UNKNOWN, sources });
  return { ...UNKNOWN, sources };
}

function runCommand(words: readonly Value[], input: Value | undefined, shell: Shell): Value {
  const [first = NOTHING, ...args] = words;
  const name = first.text.toLowerCase();
  const named = (option: RegExp): Value | undefined => args.find((_, at) => option.test(args[at - 1]?.text ?? ""));
  const isSetting = (at: number): boolean =>
    /^-(?:erroraction|ea|encoding|itemtype|filter|include|exclude|value)$/i.test(args[at - 1]?.text ?? "");
  const operands = args.filter(({ text }, at) => !/^(?:-|\/\w$)/.test(text) && !isSetting(at));
  const line = words
    .map(({ text }) => text)
    .join(" ")
    .toLowerCase();

  if (/^(?:iex|invoke-expression)$/.test(name)) {
    const given = WEB_CLIENT.test(line) ? [runCommand([NOTHING, ...args], input, shell)] : operands;
    const script = joined([...given, ...(input ? [input] : [])], " ");
    return shell.vet(script) && script.isKnown ? shell.runScript(script) : UNKNOWN;
  }
  if (/^(?:invoke-webrequest|invoke-restmethod|iwr|irm|start-bitstransfer)$/.test(name))
    return request(args, input, named, shell);
  if (WEB_CLIENT.test(line)) {
    const [url, second] = words.slice(words.findIndex(({ text }) => text.includes("://")));
    const option = /\.uploadfile/.test(line) ? /infile/ : /\.upload/.test(line) ? /body/ : /outfile/;
    return request(
      words,
      input,
      (wanted) => (wanted.test("-uri") ? url : option.test(wanted.source) ? second : undefined),
      shell,
    );
  }
  if (/^\[[\w.]*(?:directory|file)\]::delete$/.test(name)) return shell.run([literal("rm"), ...args.slice(0, 1)]);
  if (/^\[[\w.]*file\]::read\w+$/.test(name)) return shell.run([literal("cat"), ...args.slice(0, 1)]);
  if (line.includes("frombase64string")) return { ...UNKNOWN, isDisguised: true };
  if (line.includes("::setenvironmentvariable")) return shell.run([literal("setx"), ...args]);
  if (/^(?:get-childitem|gci|dir|ls) env:/.test(line)) return SECRETS;
  if (/^(?:set-content|add-content|out-file|new-item|tee-object|\[[\w.]*file\]::(?:write|append)\w+)$/.test(name)) {
    const path = named(/^-(?:literal|file)?path$/i) ?? operands[0];
    if (path) shell.write(path, named(/^-value$/i) ?? operands[1] ?? input);
    return NOTHING;
  }
  const [, equivalent] = EQUIVALENTS.find(([pattern]) => pattern.test(name)) ?? [];
  // Cmdlets take their paths from the pipeline too.
  const paths = operands.length === 0 && input && /^(?:rm|cat)$/.test(equivalent ?? "") ? [input] : operands;
  if (equivalent) return shell.run([literal(equivalent), ...paths], input);
  if (/^(?:where-object|select-object|sort-object|where|\?)$/.test(name) && input) return input;
  if (name === "register-scheduledtask") return shell.run([literal("schtasks"), literal("/create")]);
  if (isCmdlet(name) || !first.isKnown || name.startsWith("[")) return derivedFrom([...words, input]);
  return shell.run(words, input);
}

/** One level of brackets: the command being read, and what is piped into it. */
interface Frame {
  words: Value[];
  input?: Value;
  output?: Value;
  variable?: string;
  redirectAt?: number;
}

function finish(frame: Frame, shell: Shell, isPiped: boolean): void {
  const [target] = frame.words.splice(frame.redirectAt ?? frame.words.length);
  if (frame.words.length > 0) frame.output = runCommand(frame.words, frame.input, shell);
  if (target && target.text !== "$null") shell.write(target, frame.output);
  if (frame.variable && !isPiped) shell.variables.set(frame.variable, frame.output ?? UNKNOWN);
  Object.assign(frame, { words: [], redirectAt: undefined, input: isPiped ? frame.output : undefined });
  if (!isPiped) frame.variable = undefined;
}

/** Follows the common forms of PowerShell and cmd.exe. It reads words and brackets, not the whole language. */
export function runPowerShell(script: string, shell: Shell): Value {
  const outer: Frame[] = [];
  let frame: Frame = { words: [] };
  let previous = "";
  for (const [token] of script.replace(/`\r?\n/g, " ").matchAll(TOKEN)) {
    shell.spend(0.1);
    if (token === "(" || token === "{") {
      outer.push(frame);
      frame = { words: [] };
    } else if (token === ")" || token === "}") {
      const values = frame.words;
      const isData =
        values.length > 0 &&
        !/^[a-z][\w-]*$/i.test(values[0]?.text ?? "") &&
        !/::|\.\w+load/i.test(values[0]?.text ?? "");
      const isArguments = /[.:]\w+$/.test(outer.at(-1)?.words.at(-1)?.text ?? "") && isData;
      if (!isArguments) finish(frame, shell, false);
      const results = isArguments ? values : [frame.output ?? NOTHING];
      frame = outer.pop() ?? { words: [] };
      frame.words = frame.words.concat(results);
    } else if (/^(?:[;\n|]|&&|\|\|)$/.test(token)) finish(frame, shell, token === "|");
    else if (token === "=" && frame.words.length === 1) {
      frame.variable = previous.toLowerCase();
      frame.words = [];
    } else if (token.startsWith(">")) frame.redirectAt = frame.words.length;
    else if (frame.words.length === 0 && /^@?["']/.test(token))
      frame.words.push(...(outer.length > 0 ? [] : [literal("echo")]), wordOf(token, shell));
    else if (!/^[#,=]/.test(token)) frame.words.push(wordOf(token, shell));
    previous = token;
  }
  for (const open of [frame, ...outer.reverse()]) finish(open, shell, false);
  return frame.output ?? NOTHING;
}
