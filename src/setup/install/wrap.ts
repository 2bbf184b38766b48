import { Draft, property } from "./draft.js";
import { type Invocation, type Launch, settingFlags, valuesOf } from "./launch.js";
import type { Entry } from "./servers.js";

// Each function takes the text of one entry. A wrapped entry holds all of the original, so undoing needs no other file.

const quote = (word: string): string => JSON.stringify(word);

function wrapperWords(name: string, launch: Launch): string[] {
  const naming = name.startsWith("-") ? [`--name=${name}`] : ["--name", name];
  return [...launch.program.slice(1), "mcp", ...settingFlags(launch).flat(), ...naming].map(quote);
}

export function wrap(raw: string, name: string, entry: Entry, launch: Launch): string {
  const draft = new Draft(raw);
  const words = wrapperWords(name, launch);
  if (entry.url === undefined) words.push(quote("--"), draft.raw(["command"]));
  else {
    words.push(quote("--url"), draft.raw(["url"]));
    words.push(...headersToVariables(draft, entry).flatMap((pair) => [quote("--header-env"), quote(pair)]));
    draft.rename(["url"], "command");
    if (entry.type !== undefined) draft.replace(["type"], quote("stdio"));
  }
  draft.replace(["command"], quote(launch.program[0]));
  if (entry.args?.length) draft.insertBefore(["args", 0], words);
  else if (entry.args) draft.replace(["args"], `[${words.join(", ")}${draft.raw(["args"]).slice(1)}`);
  else draft.insertAfter(["command"], () => property("args", `[${words.join(", ")}]`));
  return draft.text;
}

/** Any user of the machine can read a command line, so headers travel in variables. Returns `Header=VARIABLE` pairs. */
function headersToVariables(draft: Draft, { headers, env }: Entry): string[] {
  if (!headers) return [];
  const taken = new Set(Object.keys(env ?? {}));
  const pairs = Object.entries(headers).map(([header, value]) => {
    let variable = `MCP_HEADER_${header.toUpperCase().replaceAll(/[^A-Z\d]/g, "_")}`;
    while (taken.has(variable)) variable += "_";
    taken.add(variable);
    if (env) draft.append(["env"], variable, value);
    else draft.rename(["headers", header], variable);
    return `${header}=${variable}`;
  });
  if (env) draft.remove(["headers"]);
  else draft.rename(["headers"], "env");
  return pairs;
}

function restoreHeaders(draft: Draft, { env = {} }: Entry, flags: readonly string[]): void {
  const pairs = valuesOf(flags, "--header-env").map((pair) => pair.split("=", 2).reverse());
  const headers = new Map(pairs as [variable: string, header: string][]);
  const written = valuesOf(flags, "--header").map((line) => line.split(/:\s*(.*)/s, 2));
  if (headers.size + written.length === 0) return;
  const variables = Object.keys(env);
  if (written.length === 0 && variables.length === headers.size && variables.every((name) => headers.has(name))) {
    for (const [variable, header] of headers) draft.rename(["env", variable], header);
    draft.rename(["env"], "headers");
    return;
  }
  const passed = Array.from(headers, ([variable, header]) => [header, env[variable] ?? `\${${variable}}`]);
  draft.insertAfter(["url"], () => property("headers", JSON.stringify(Object.fromEntries([...written, ...passed]))));
  for (const variable of variables) if (headers.has(variable)) draft.remove(["env", variable]);
}

export function unwrap(raw: string, entry: Entry, { at, flagsEnd }: Invocation): string {
  const draft = new Draft(raw);
  const { args = [] } = entry;
  if (flagsEnd < args.length) {
    draft.replace(["command"], draft.raw(["args", flagsEnd + 1]));
    if (flagsEnd + 2 === args.length) draft.remove(["args"]);
    else for (let word = 0; word < flagsEnd + 2; word++) draft.remove(["args", 0]);
    return draft.text;
  }
  const flags = args.slice(at + 1);
  draft.replace(["command"], quote(valuesOf(flags, "--url").at(-1) ?? ""));
  draft.rename(["command"], "url");
  draft.remove(["args"]);
  if (entry.type !== undefined) draft.replace(["type"], quote("http"));
  restoreHeaders(draft, entry, flags);
  return draft.text;
}

/** Points an entry at this installation. Flags that the user has added stay. */
export function repair(raw: string, entry: Entry, { at, flagsEnd }: Invocation, launch: Launch): string {
  const draft = new Draft(raw);
  const { command, args = [] } = entry;
  const [node, ...words] = launch.program;
  const missing: string[] = [];
  for (const [flag, value] of settingFlags(launch)) {
    const index = args.slice(0, flagsEnd).findLastIndex((word) => word === flag || word.startsWith(`${flag}=`));
    if (index < 0) missing.push(flag, value);
    else if (args[index] !== flag) draft.replace(["args", index], quote(`${flag}=${value}`));
    else if (index + 1 < flagsEnd && args[index + 1] !== value) draft.replace(["args", index + 1], quote(value));
  }
  for (const word of missing.reverse()) draft.insertAfter(["args", at], () => quote(word));
  if (command !== node) draft.replace(["command"], quote(node));
  if (at !== words.length || words.some((word, index) => args[index] !== word)) {
    draft.insertBefore(["args", at], words.map(quote));
    for (let word = 0; word < at; word++) draft.remove(["args", 0]);
  }
  return draft.text;
}
