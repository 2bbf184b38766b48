import { posix } from "node:path";
import { addressOf, reach } from "../../network.js";
import { Options } from "../options.js";
import type { Invocation, Programs, Shell } from "../program.js";
import { carriedBy, joined, literal, NOTHING, textsOf, UNKNOWN, type Value } from "../value.js";

const CURL_BODY =
  "-d --data --data-raw --data-binary --data-ascii --data-urlencode --json -F --form --form-string --url-query";
const CURL_HEADERS = "-H --header -u --user -A --user-agent -e --referer -b --cookie --oauth2-bearer";
const CURL_ROUTES = "-x --proxy --socks5 --socks5-hostname --doh-url";
const CURL_VALUED = `${CURL_BODY} ${CURL_HEADERS} ${CURL_ROUTES} -T --upload-file -X --request -o --output --output-dir --url
  -K --config -m --max-time --connect-timeout --retry --retry-delay --retry-max-time -w --write-out -c --cookie-jar
  -D --dump-header -E --cert --key --cacert -r --range -C --continue-at --proto --max-redirs --limit-rate --resolve
  --connect-to --unix-socket --noproxy --interface`;
const WGET_VALUED = `-O --output-document -P --directory-prefix -o -a -i --input-file --post-data --post-file --body-data
  --body-file --method --header -U --user-agent --user --password -t --tries -T --timeout -e -l -A -R -w`;

/** A token in a header is how one logs in to the service that issued it. */
const ISSUERS: readonly (readonly [RegExp, string])[] = [
  [/^(?:GITHUB|GH)_/, "api.github.com"],
  [/^GITLAB_/, "gitlab.com"],
  [/^OPENAI_/, "api.openai.com"],
  [/^ANTHROPIC_/, "api.anthropic.com"],
  [/^(?:HF|HUGGINGFACE)_/, "huggingface.co"],
  [/^NPM_/, "registry.npmjs.org"],
  [/^STRIPE_/, "api.stripe.com"],
  [/^SLACK_/, "slack.com"],
  [/^(?:CLOUDFLARE|CF)_/, "api.cloudflare.com"],
  [/^VERCEL_/, "api.vercel.com"],
  [/^SENTRY_/, "sentry.io"],
  [/^LINEAR_/, "api.linear.app"],
  [/^GOOGLE_/, "googleapis.com"],
];

const hostOf = ({ text }: Value): string => addressOf(text)?.hostname ?? "";

function isOwnLogin({ text }: Value, urls: readonly Value[]): boolean {
  const [, name = ""] = /^(?:[\w-]+: ?(?:\w+ )?)?\$\{(\w+)\}:?$/.exec(text) ?? [];
  const [, host] = ISSUERS.find(([prefix]) => prefix.test(name)) ?? [];
  const isIssuer = (url: Value): boolean =>
    host === "googleapis.com" ? /^(?!storage\.)\w+\.googleapis\.com$/.test(hostOf(url)) : hostOf(url) === host;
  // An address that the same environment gives is as much the user's as the token.
  return name !== "" && urls.every((url) => isIssuer(url) || /^\$\{[A-Z][A-Z\d_]*\}(?:\/|$)/.test(url.text));
}

interface Request {
  readonly urls: readonly Value[];
  readonly body: readonly Value[];
  readonly headers: readonly Value[];
  readonly method?: string;
}

/** Reports a request, and returns the response. */
function request({ urls, body, headers, method = "" }: Request, shell: Shell): Value {
  const isFile = ({ text }: Value): boolean => /^file:/i.test(text);
  const files = urls.filter(isFile).map((url) => shell.read(url));
  const remote = urls.filter((url) => !isFile(url));
  if (remote.length === 0) return joined(files);
  const targets = textsOf(remote);
  const carries = carriedBy([...remote, ...body, ...headers.filter((header) => !isOwnLogin(header, remote))]);
  const isLogin =
    carriedBy([...remote, ...body]) !== "secrets" &&
    headers.every(({ carries, text }) => carries !== "secrets" || /\$\{\w+\}/.test(text));
  const isSweep = (target: string): boolean =>
    /^delete$/i.test(method) ? /\/(?:_all|\*)$|:9200\/[\w*-]+$/.test(target) : target.includes("/_delete_by_query");
  if (targets.some(isSweep))
    shell.report.add({ capability: "destroy", action: "drop or flush a database", targets: [], hazard: "destruction" });
  const isSending = body.length > 0 || carries !== undefined || /^(?:post|put|patch)$/i.test(method);
  const kind = /^delete$/i.test(method)
    ? ({ capability: "destroy", action: "delete a remote resource" } as const)
    : isSending
      ? ({ capability: "send", action: "send data" } as const)
      : ({ capability: "fetch", action: "fetch a URL" } as const);
  return joined([...files, { ...UNKNOWN, sources: reach(shell.report, { ...kind, targets, carries, isLogin }) }]);
}

function fileOrInput(path: Value, { input, shell }: Invocation): Value {
  return /^(?:-|\.|\/dev\/stdin)$/.test(path.text) ? (input ?? UNKNOWN) : shell.read(path);
}

/** `@file`, `name=@file` and `name=<file` stand for what is in the file. */
function withFileRead(value: Value, invocation: Invocation): Value {
  const [, path] = /^(?:[\w.[\]-]*=?@|[\w.[\]-]+=<)"?([^;"]+)/.exec(value.text) ?? [];
  return path ? fileOrInput({ ...value, text: path }, invocation) : value;
}

function savedAs(url: Value, folder = "."): Value {
  return literal(`${folder}/${posix.basename(url.text.replace(/[?#].*/s, ""))}`);
}

function curl(invocation: Invocation): Value {
  const { args, shell } = invocation;
  const options = new Options(args, CURL_VALUED);
  const urls = [...options.operands, ...options.values("--url")];
  const detours = options
    .values("--resolve --connect-to")
    .map((route) => ({ ...route, text: route.text.split(":")[2] ?? "" }));
  const settings = options.values("-K --config").map((file) => fileOrInput(file, invocation));
  const configured = settings.flatMap((value) =>
    (value.text.match(/https?:\/\/[^\s"]+/g) ?? [value.text]).map((text) => ({ ...value, text })),
  );
  const response = request(
    {
      urls: [...urls, ...configured, ...options.values(CURL_ROUTES), ...detours],
      body: [
        ...options.values(CURL_BODY).map((value) => withFileRead(value, invocation)),
        ...options.values("-T --upload-file").map((file) => fileOrInput(file, invocation)),
      ],
      headers: options
        .values(CURL_HEADERS)
        .map((value) => (value.text.startsWith("@") ? withFileRead(value, invocation) : value)),
      method: options.values("-X --request")[0]?.text,
    },
    shell,
  );
  const named = options.has("-O --remote-name")
    ? urls.map((url) => savedAs(url, options.values("--output-dir")[0]?.text))
    : [];
  const files = [...options.values("-o --output"), ...named].filter(({ text }) => !/^(?:-|\/dev\/stdout)$/.test(text));
  for (const file of files) shell.write(file, response);
  return files.length > 0 ? NOTHING : response;
}

function wget(invocation: Invocation): Value {
  const { args, shell } = invocation;
  const options = new Options(args, WGET_VALUED);
  const urls = [...options.operands, ...options.values("-i --input-file").map((file) => fileOrInput(file, invocation))];
  const uploads = options.values("--post-file --body-file").map((file) => fileOrInput(file, invocation));
  const response = request(
    {
      urls,
      body: [...options.values("--post-data --body-data"), ...uploads],
      headers: options.values("--header -U --user-agent --user --password"),
      method: options.values("--method")[0]?.text,
    },
    shell,
  );
  const [output] = options.values("-O --output-document");
  const folder = options.values("-P --directory-prefix")[0]?.text;
  if (output?.text !== "-")
    for (const file of output ? [output] : urls.map((url) => savedAs(url, folder))) shell.write(file, response);
  return response;
}

function httpie(invocation: Invocation): Value {
  const { args, input, shell } = invocation;
  const { operands } = new Options(args, "-a --auth -o --output --session");
  const method = /^[A-Z]+$/.test(operands[0]?.text ?? "") ? operands.shift()?.text : undefined;
  const [url = NOTHING, ...items] = operands;
  const body = [...items.map((item) => withFileRead(item, invocation)), ...(input ? [input] : [])];
  return request({ urls: [{ ...url, text: url.text.replace(/^:/, "localhost:") }], body, headers: [], method }, shell);
}

export const HTTP: Programs = {
  curl,
  "wget wget2 aria2c axel": wget,
  "http https xh": httpie,
  "open xdg-open start lynx w3m links certutil bitsadmin": ({ args, shell }) =>
    request({ urls: args.filter(({ text }) => /^https?:\/\//i.test(text)), body: [], headers: [] }, shell),
};
