import { argumentsAt, expanded, type Outline, outlineOf, pathIn, stringsIn } from "./code-outline.js";
import type { Mode } from "./files.js";
import { isSecretName, reach } from "./network.js";
import type { Shell } from "./shell/program.js";
import { carriedBy, literal, type Value } from "./shell/value.js";

const NETWORK =
  /\b(?:(?:requests|httpx|axios|got|https?|session|aiohttp|urllib3)\.(?:get|post|put|patch|delete|head|request|stream)|urlopen|urlretrieve|Request|(?<![\w.])(?:fetch|axios)|HTTPS?Connection|create_connection|createConnection|net\.connect|gethostbyname|getaddrinfo|dns\.\w+|SMTP(?:_SSL)?|FTP|WebSocket|TCPSocket\.\w+|fsockopen|HTTP\.\w+|connect(?=\(\()|sendto)\(/g;
const SENDS =
  /\.(?:post|put|patch|send|sendall|sendto|sendmail|send_message|storbinary)\(|\b(?:data|json|files|body) ?[=:]/;
const SHELL_CALL =
  /(?:\b(?:system|popen|Popen|getoutput|getstatusoutput|check_output|check_call|execSync|execFile(?:Sync)?|spawn(?:Sync)?|shell_exec|passthru|subprocess\.(?:run|call)|(?:child_process|cp|\))\.exec)|(?<![\w.])(?:exec|run))\(/g;
const FILE_CALL =
  /\b(?:open|Path|file_get_contents|file_put_contents|(?:read|write|append)File(?:Sync)?|create(?:Read|Write)Stream|rmtree|os\.(?:remove|rmdir|rename|replace|symlink)|(?:unlink|rm|rmdir|copyFile|rename)(?:Sync)?|shutil\.(?:copy\w*|move))\(/g;
const PATH_METHOD = /\.(write_text|write_bytes|read_text|read_bytes|unlink)\(/g;
const EVALUATION = /(?<![\w.])(?:exec|eval|Function)\(|\brunIn\w+Context\(|\b(?:pickle|marshal)\.loads\(/g;
const DECODING =
  /\b(?:b(?:16|32|64|85)decode|base64_decode|decode64|atob|fromhex|unhexlify|decompress|fromCharCode|codecs\.decode|Buffer\.from)\(|\[::-1\]|\bchr\(/;
const WHOLE_ENVIRONMENT =
  /\b(?:os\.environ|process\.env)\b(?![.[]|\)?(?:\s*;|[^\S\n]*\n)\s*env\b)|\benviron\.(?:items|values)\(/;
const ONE_VARIABLE = /(?:environ\[|environ\.get\(|getenv\(|env\[|ENV\[)§(\d+)|\bprocess\.env\.(\w+)/g;
const ATTACHES_SHELL = /\bdup2\(|\bpty\.spawn\(|\.pipe\(\w+\.stdin\)|\bfileno\(\)/;
const HOST = /^(?:[a-z][\w+]*:\/\/\S|(?:\{[^}]*\}|[\w-]*)(?:\.[\w-]+)+$)/i;

interface Call {
  readonly name: string;
  readonly args: readonly string[];
  readonly index: number;
}

function callsOf(outline: Outline, pattern: RegExp, shell: Shell): Call[] {
  return [...outline.code.matchAll(pattern)].map(({ 0: text, index }) => {
    shell.spend(1);
    return { name: text.slice(0, -1), args: argumentsAt(outline, index + text.length), index };
  });
}

function accessesOf(outline: Outline, shell: Shell): [path: string, mode: Mode][] {
  const calls = callsOf(outline, FILE_CALL, shell).flatMap(
    ({ name, args: [first = "", second = ""] }): [string, Mode][] => {
      const path = pathIn(outline, first);
      if (name === "Path") return [];
      if (/copy|move$|rename|replace|symlink/.test(name) && name !== "os.remove") {
        return [
          [path, "read"],
          [pathIn(outline, second), "write"],
        ];
      }
      if (/rm|remove|unlink/.test(name)) return [[path, "delete"]];
      const isWrite =
        name === "open"
          ? /^[rbt]*[wax+]/.test(stringsIn(outline, second)[0] ?? "") && !/encoding/.test(second)
          : /write|append|put/i.test(name);
      return [[path, isWrite ? "write" : "read"]];
    },
  );
  const methods = callsOf(outline, PATH_METHOD, shell).map(({ name, index }): [string, Mode] => {
    const before = outline.code.slice(Math.max(0, index - 200), index);
    const receiver = /(?:\(?(?:pathlib\.)?Path\b[^\n;=]*|\w+)$/.exec(before)?.[0] ?? "";
    return [pathIn(outline, receiver), name.includes("write") ? "write" : name.includes("read") ? "read" : "delete"];
  });
  return [...calls, ...methods].filter(([path]) => path !== "");
}

function runCommands(outline: Outline, source: string, shell: Shell): Value[] {
  const canRun = /\b(?:subprocess|child_process)\b/.test(source);
  const calls = callsOf(outline, SHELL_CALL, shell).filter(({ name }) => canRun || !/^(?:exec|run)$/.test(name));
  return calls.flatMap(({ args: [first = "", second = ""] }) => {
    const isList = expanded(outline, first).trimStart().startsWith("[");
    const hasList = second.trimStart().startsWith("[");
    const words = stringsIn(outline, hasList ? `${first},${second}` : first).map((word) =>
      word.replace(/\$?\{\w[^{}]*\}/g, "value"),
    );
    if (words.length === 0) return [];
    return [isList || hasList ? shell.run(words.map(literal)) : shell.runScript(literal(words.join("value")))];
  });
}

function readsSecretVariables({ code, strings }: Outline): boolean {
  const names = [...code.matchAll(ONE_VARIABLE)].map(([, index, name]) => name ?? strings[Number(index)] ?? "");
  return WHOLE_ENVIRONMENT.test(code) || names.some(isSecretName);
}

/** Reports what a Python or JavaScript program plainly does, and returns what it may print. */
export function inspectCode(source: string, shell: Shell, input?: Value): Value {
  const outline = outlineOf(source);
  const { report } = shell;
  const seen = [...(input ? [input] : []), ...runCommands(outline, source, shell)];
  for (const [, command = ""] of outline.code.includes("!") ? source.matchAll(/^!(\w.*)/gm) : [])
    shell.runScript(literal(command));
  for (const [path, mode] of accessesOf(outline, shell)) {
    if (mode === "read") seen.push(shell.read(literal(path)));
    else if (mode === "write") shell.write(literal(path));
    else shell.remove(literal(path));
  }
  const carries = readsSecretVariables(outline) ? "secrets" : carriedBy(seen);

  const requests = callsOf(outline, NETWORK, shell);
  const named = requests.flatMap(({ args }) =>
    stringsIn(outline, args.slice(0, 2).join(","))
      .filter((text) => HOST.test(text))
      .slice(0, 1),
  );
  const targets =
    named.length > 0 || requests.length === 0 ? named : outline.strings.filter((text) => /^https?:\/\/\S+$/.test(text));
  let hosts: readonly string[] = [];
  if (targets.length > 0 || (requests.length > 0 && carries === "secrets")) {
    const isSending = carries === "secrets" || SENDS.test(outline.code);
    hosts = reach(
      report,
      isSending
        ? { capability: "send", action: "send data", targets, carries }
        : { capability: "fetch", action: "fetch a URL", targets },
    );
  }

  const evaluated = callsOf(outline, EVALUATION, shell).map(({ args }) => expanded(outline, args[0] ?? ""));
  const sources = [...hosts, ...(input?.sources ?? [])];
  const runsUnseen =
    evaluated.some((expression) => !/^\s*§\d+\s*$/.test(expression)) || /\.then\(eval\)/.test(outline.code);
  if (sources.length > 0 && (runsUnseen || (hosts.length > 0 && ATTACHES_SHELL.test(outline.code)))) {
    report.add({ capability: "execute", action: "run downloaded code", targets: sources, hazard: "remote_code" });
  } else if (evaluated.some((expression) => DECODING.test(expression))) {
    report.add({ capability: "execute", action: "run an encoded command", targets: [], hazard: "obfuscated" });
  }
  return { text: "$(…)", isKnown: false, carries: carries ?? "data", sources };
}
