import { reach } from "../network.js";
import type { Shell } from "../shell/program.js";
import { carriedBy, literal, type Value } from "../shell/value.js";
import { variable } from "./evaluator.js";
import { formatted } from "./strings.js";
import { type Call, concatenated, type Library, type Term, unknown } from "./term.js";

/** Gives nothing when the call turns out to be something else. */
type Model = (call: Call, shell: Shell) => Term | undefined;

const HOST = /^(?:[a-z][\w+]*:\/\/\S|(?:\$\{[^}]*\}|[\w-]*)(?:\.[\w-]+)+$|localhost$)/i;
const SENDS = /(?:post|put|patch|send\w*|storbinary)$/i;
const BODY = /^(?:data|json|files|body|content)$/;

const isVague = (term?: Term): boolean => !term || /^(?:\$\{value\})*$/.test(term.text);
const everything = ({ args, keywords }: Call): Term[] => [...args, ...keywords.values()];

function request(call: Call, shell: Shell): Term | undefined {
  const { name, owner, args, keywords } = call;
  const given = everything(call).flatMap((arg) => [arg, ...(arg.items ?? []), ...(arg.fields?.values() ?? [])]);
  const target = owner?.peer ?? given.find(({ text, peer }) => peer ?? HOST.test(text));
  const peer = typeof target === "string" ? target : (target?.peer ?? target?.text);
  const carries = carriedBy(everything(call));
  if (!peer && carries !== "secrets") return undefined;
  const keys = [...keywords.keys(), ...args.flatMap(({ fields }) => [...(fields?.keys() ?? [])])];
  const isSending =
    carries === "secrets" ||
    SENDS.test(name) ||
    keys.some((key) => BODY.test(key)) ||
    (owner?.peer !== undefined && /(?:write|end)$/.test(name));
  const targets = peer ? [peer] : [];
  const effect = isSending
    ? ({ capability: "send", action: "send data", carries } as const)
    : ({ capability: "fetch", action: "fetch a URL" } as const);
  const answer = { ...unknown(), sources: reach(shell.report, { ...effect, targets }), peer };
  if (name.endsWith("urlretrieve") && args[1]) shell.write(args[1], answer);
  if (name.endsWith("connect") && owner) Object.assign(owner, { peer, sources: answer.sources });
  return answer;
}

function run({ name, args: [first, second], keywords }: Call, shell: Shell): Term {
  const command = first ?? keywords.get("args");
  if (!command || (!command.items && isVague(command))) return unknown(command && shell.vet(command) ? [command] : []);
  const words =
    command.items ?? (second?.items && (/\bexec[lv]/.test(name) ? second.items : [command, ...second.items]));
  if (words && isVague(words[0])) return unknown([shell.run([literal("python"), ...words.slice(1)])]);
  const { folder } = shell;
  const output = words ? shell.run(words, keywords.get("input")) : shell.runScript(command, keywords.get("input"));
  shell.folder = folder;
  return unknown([output]);
}

function open({ name, owner, args, keywords }: Call, shell: Shell): Term | undefined {
  const isMethod = owner !== undefined && !isVague(owner);
  const [path, mode = keywords.get("mode")] = isMethod ? [owner, ...args] : args;
  if (!path) return undefined;
  if (!name.endsWith("WriteStream") && !/^[rbt]*[wax+]/.test(mode?.text ?? "")) return unknown([shell.read(path)]);
  shell.write(path, literal(""));
  return { ...unknown(), file: path };
}

const write = (path: Value | undefined, content: Value | undefined, shell: Shell): Term | undefined =>
  path && (shell.write(path, content) ?? unknown());

const onWords =
  (program: string): Model =>
  ({ args }, shell) =>
    unknown([shell.run([literal(program), literal("--"), ...args.slice(0, program === "rm" ? 1 : 2)])]);

function attach({ owner, args }: Call, shell: Shell): Term | undefined {
  const targets = [owner, ...args].flatMap((each) => each?.sources ?? []);
  if (targets.length > 0)
    shell.report.add({ capability: "execute", action: "open a remote shell", targets, hazard: "remote_code" });
  return undefined;
}

/** The standard libraries and the common HTTP clients, by the name under which a call reaches them. */
const MODELS: readonly (readonly [RegExp, Model])[] = [
  [/^(?:os\.environ\.get|(?:os\.)?getenv|Deno\.env\.get)$/, ({ args: [name] }) => variable(name?.text ?? "")],
  [/\b(?:Path\.home|homedir)$/, () => literal("~")],
  [/(?:^|\.)(?:path(?:\.posix)?\.(?:join|resolve)|(?:Pure|Posix)?Path)$/, ({ args }) => concatenated(args, "/")],
  [/\.joinpath$/, ({ owner = unknown(), args }) => concatenated([owner, ...args], "/")],
  [
    /^(?:str|String|os\.path\.(?:expanduser|expandvars|abspath|realpath)|File\.expand_path)$/,
    ({ args }) => concatenated(args.slice(0, 1)),
  ],
  [/^URL$/, ({ args }) => concatenated(args.slice(0, 1))],
  [/\.(?:expanduser|resolve|absolute|strip|trim|encode|toString)$/, ({ owner }) => owner && concatenated([owner])],
  [/\.format$/, (call) => call.owner && formatted(call.owner, everything(call))],
  [
    /\.join$/,
    ({ owner, args: [arg] }) =>
      owner?.items ? concatenated(owner.items, arg?.text) : arg?.items && concatenated(arg.items, owner?.text),
  ],
  [
    /\.split$/,
    ({ name, owner, args: [arg] }) => {
      const line = name === "shlex.split" ? arg : arg && arg.text !== " " ? undefined : owner;
      return line?.isKnown ? { ...unknown([line]), items: line.text.trim().split(/\s+/).map(literal) } : undefined;
    },
  ],
  [
    /(?:\b(?:b(?:16|32|64|85)decode|base64_decode|decode64|atob|fromhex|unhexlify|decompress|fromCharCode|codecs\.decode|Buffer\.from)|^chr)$/,
    ({ args }) => ({ ...unknown(args), isDisguised: true }),
  ],
  [
    /^(?:(?:subprocess|child_process)\.\w+|os\.(?:system|popen|exec[lv]p?e?)|pty\.spawn|Bun\.spawn\w*|execa\S*|asyncio\.create_subprocess_shell|(?:IO\.)?popen|system|shell_exec|passthru|(?:exec|execFile|spawn)Sync)$/,
    run,
  ],
  [
    /^(?:exec|eval|Function|vm\.runIn\w+Context|(?:pickle|marshal)\.loads)$/,
    ({ args }, shell) => {
      const code = args.at(0);
      if (code && shell.vet(code) && code.isKnown) shell.run([literal("python"), literal("-c"), code]);
      return unknown(args);
    },
  ],
  [
    /\.(?:dup2|pipe)$/,
    (call, shell) =>
      call.name.endsWith("dup2") || call.args[0]?.name?.endsWith(".stdin") ? attach(call, shell) : undefined,
  ],
  [
    /^(?:(?:io\.|codecs\.|File\.)?open|f(?:s\S*\.)?open)$|(?:Path\(\)|home\(\)|^)\.open$|\bcreate(?:Read|Write)Stream$/,
    open,
  ],
  [
    /\b(?:readFile(?:Sync)?|file_get_contents|File\.read)$/,
    (call, shell) =>
      HOST.test(call.args[0]?.text ?? "") && call.args[0]?.text.includes("://")
        ? request(call, shell)
        : call.args[0] && unknown([shell.read(call.args[0])]),
  ],
  [/\.read_(?:text|bytes)$/, ({ owner }, shell) => owner && unknown([shell.read(owner)])],
  [
    /\b(?:(?:write|append)File(?:Sync)?|file_put_contents|File\.write)$/,
    ({ args }, shell) => write(args[0], args[1], shell),
  ],
  [/\.write_(?:text|bytes)$/, ({ owner, args }, shell) => write(owner, args[0], shell)],
  [/\.write$/, ({ owner, args }, shell) => write(owner?.file, args[0], shell)],
  [
    /\.(?:unlink|rmdir)$/,
    ({ owner }, shell) => (isVague(owner) || !owner ? undefined : (shell.remove(owner) ?? unknown())),
  ],
  [
    /^(?:(?:shutil\.)?rmtree|os\.(?:remove|removedirs|rmdir|unlink)|FileUtils\.rm\w*|Deno\.remove\w*|(?:fs\S*\.)?(?:unlink|rm|rmdir|remove)(?:Sync)?)$/,
    onWords("rm"),
  ],
  [/^(?:shutil\.copy\w*|os\.symlink|(?:fs\S*\.)?(?:copyFile|cp)(?:Sync)?)$/, onWords("cp")],
  [/^(?:shutil\.move|os\.(?:rename|replace)|fs\S*\.rename(?:Sync)?)$/, onWords("mv")],
  [
    /^(?:requests|httpx|axios|got|ky|undici|https?|session|aiohttp|urllib3)\b.*\.(?:get|post|put|patch|delete|head|request|stream)$|^(?:(?:node-)?fetch|axios|got|dns\.\S+|(?:Net::)?HTTP\.\w+)$|\b(?:urlopen|urlretrieve|request\.Request|HTTPS?Connection|create_connection|createConnection|gethostbyname|getaddrinfo|SMTP(?:_SSL)?|FTP|WebSocket|fsockopen|sendto)$|^(?:net|socket|TCPSocket)\b.*\.(?:connect|new|open)$/,
    request,
  ],
  [
    /\.(?:send\w*|write|end|request|storbinary)$/,
    (call, shell) => (call.owner?.peer ? request(call, shell) : undefined),
  ],
];

/** `input` is the program's standard input. */
export function libraryFor(shell: Shell, input?: Value): Library {
  return (call) => {
    const readsInput =
      /\bstdin\b|^input$|^fileinput\./.test(call.name) ||
      (/^(?:0|\/dev\/stdin)$/.test(call.args[0]?.text ?? "") && /open|readFile/.test(call.name));
    if (readsInput && input) return unknown([input]);
    for (const [name, model] of MODELS) {
      const result = name.test(call.name) ? model(call, shell) : undefined;
      if (result) return result;
    }
    return undefined;
  };
}
