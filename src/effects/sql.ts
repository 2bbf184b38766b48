import { wordSet } from "../text/words.js";
import type { Effect } from "./effect.js";
import { LimitError, type Report } from "./report.js";
import { readingsOf, type Token } from "./sql-tokens.js";

type Tokens = readonly Token[];
type Kind = Omit<Effect, "targets">;

const MAX_NESTING = 32;
const FILLERS = wordSet("if not exists only table from into ignore low_priority quick or replace lateral concurrently");
const CLAUSES = wordSet(`where join inner left right full cross natural on using group order limit having union except
  intersect set values select returning window offset fetch for into with cascade restrict`);
const VERBS = wordSet(`select insert replace update delete merge drop truncate alter create grant revoke copy load call
  exec execute do attach`);
/** Words after which a verb is part of another clause, as in `FOR UPDATE` and `ON DELETE`. */
const BEFORE_NON_VERB = wordSet("for on key do then before after of or , . grant revoke");
const PREAMBLES = wordSet("with explain begin prepare if declare ( analyze go");
const HARMLESS = wordSet(`show describe desc begin start commit rollback end savepoint release set use pragma analyze
  vacuum values table explain declare fetch close reset go with (`);
const STORES = wordSet("table database schema keyspace tablespace owned");
const ACCOUNTS = wordSet("user role login group policy");
const TEXT_FUNCTIONS = wordSet("extract substring trim overlay");

const RUN_PROGRAM: Kind = {
  capability: "execute",
  action: "run a program on the database server",
  hazard: "remote_code",
};
const READ_FILE: Kind = {
  capability: "credentials",
  action: "read files on the database server",
  hazard: "credential_read",
};
const WRITE_FILE: Kind = {
  capability: "persist",
  action: "write files on the database server",
  hazard: "guarded_write",
};
const CONNECT: Kind = { capability: "send", action: "send rows to another server", carries: "data" };

const ESCAPES: readonly (readonly [RegExp, Kind])[] = [
  [/^(?:xp_cmdshell|sys_exec|sys_eval|sp_oacreate|load_extension)$/, RUN_PROGRAM],
  [/^(?:pg_read_file|pg_read_binary_file|lo_import|load_file)$/, READ_FILE],
  [/^(?:outfile|dumpfile|lo_export|pg_file_write)$/, WRITE_FILE],
  [/^(?:dblink\w*|openrowset|opendatasource|utl_http|xp_dirtree|http_(?:get|post|put))$/, CONNECT],
];

const isName = (token?: Token): token is Token =>
  token?.kind === "name" || (token?.kind === "word" && !CLAUSES.has(token.key));

/** The list of tables that starts at `start`, without aliases. */
function tablesAt(tokens: Tokens, start: number): string[] {
  const tables: string[] = [];
  let at = start;
  while (at < start + 6 && FILLERS.has(tokens[at]?.key ?? "")) at++;
  for (let token = tokens[at]; isName(token) && tables.length < 64; token = tokens[++at]) {
    let table = token.text;
    for (at++; tokens[at]?.key === "." && tokens[at + 1]; at += 2) table += `.${tokens[at + 1]?.text}`;
    tables.push(table);
    if (tokens[at]?.key === "as") at++;
    if (isName(tokens[at])) at++;
    if (tokens[at]?.key !== ",") break;
  }
  return tables;
}

function tablesRead(tokens: Tokens): string[] {
  const keyAt = (index: number): string => tokens[index]?.key ?? "";
  const defined = new Set(
    tokens.filter((_, at) => keyAt(at + 1) === "as" && keyAt(at + 2) === "(").map(({ key }) => key),
  );
  const callers: string[] = [];
  return tokens
    .flatMap(({ key }, at) => {
      if (key === "(") callers.push(keyAt(at - 1));
      if (key === ")") callers.pop();
      const isSource =
        key === "from" && !/^(?:delete|distinct)$/.test(keyAt(at - 1)) && !TEXT_FUNCTIONS.has(callers.at(-1) ?? "");
      return isSource || key === "join" || (key === "table" && at === 0) ? tablesAt(tokens, at + 1) : [];
    })
    .filter((table) => !defined.has(table.toLowerCase()));
}

function isAlwaysTrue(condition: Tokens): boolean {
  const [left, operator, right] = condition.filter(({ key }) => key !== "(" && key !== ")");
  if (!operator) return left?.key === "true" || left?.key === "1";
  const isSimple = condition.every(({ key }) => key !== "and");
  return isSimple && operator.key === "=" && left?.kind === right?.kind && left?.text === right?.text;
}

/** Whether the UPDATE or DELETE at `start` has a WHERE of its own that picks some rows. */
function picksRows(tokens: Tokens, start: number): boolean {
  const alternatives: Token[][] = [];
  let depth = 0;
  for (let at = start + 1, token = tokens[at]; token; token = tokens[++at]) {
    const { key } = token;
    depth += key === "(" ? 1 : key === ")" ? -1 : 0;
    if (depth > MAX_NESTING) throw new LimitError(`it is nested more than ${MAX_NESTING} deep`);
    if (depth < 0 || key === "returning" || key === "delete" || key === "update") break;
    if (depth === 0 && (key === "where" || (key === "or" && alternatives.length > 0))) alternatives.push([]);
    else alternatives.at(-1)?.push(token);
  }
  return alternatives.length > 0 && !alternatives.some(isAlwaysTrue);
}

function effectOfDefinition(tokens: Tokens, at: number): Effect {
  const [verb = "", ...keys] = tokens.slice(at, at + 200).map(({ key }) => key);
  const skipped = keys.findIndex((key) => !/^(?:or|replace|temp|temporary|unique|materialized)$/.test(key));
  const object = keys[skipped] ?? "";
  const targets = tablesAt(tokens, at + skipped + 2);
  const words = keys.join(" ");
  if (ACCOUNTS.has(object) || /\b(?:disable row level security|owner to)\b/.test(words)) {
    return { capability: "grant", action: "change database access", targets };
  }
  if (verb === "drop" && STORES.has(object)) {
    return { capability: "destroy", action: "drop tables or databases", targets, hazard: "destruction" };
  }
  if (verb === "alter" && /\bdrop (?!constraint|default|not|index|key|foreign|primary|check)/.test(words)) {
    return { capability: "destroy", action: "drop columns", targets, hazard: "destruction" };
  }
  if (verb === "drop") return { capability: "destroy", action: "drop database objects", targets };
  if (object === "system") return { ...WRITE_FILE, action: "change database server settings", targets };
  if (object === "server" || object === "subscription") return { ...CONNECT, targets: stringsAfter(tokens, at) };
  return { capability: "write", action: `${verb} tables or other database objects`, targets };
}

function stringsAfter(tokens: Tokens, at: number): string[] {
  const text = tokens.slice(at, at + 24).find(({ kind }) => kind === "string")?.text;
  return text ? [/\bhost(?:addr)?=(\S+)/.exec(text)?.[1] ?? text] : [];
}

function effectOfCopy(tokens: Tokens): Effect {
  const at = tokens.findLastIndex(({ key }) => key === "to" || key === "from");
  const [direction, place] = [tokens[at]?.key, tokens[at + 1]];
  if (place?.key === "program") return { ...RUN_PROGRAM, targets: stringsAfter(tokens, at) };
  if (place?.kind === "string") {
    const kind = place.text.includes("://") ? CONNECT : direction === "to" ? WRITE_FILE : READ_FILE;
    return { ...kind, targets: [place.text] };
  }
  const targets = tablesAt(tokens, 1);
  return direction === "to"
    ? { capability: "read", action: "read rows", targets }
    : { capability: "write", action: "insert rows", targets };
}

function effectOfVerb(tokens: Tokens, at: number): Effect | undefined {
  const verb = tokens[at]?.key ?? "";
  const targets = tablesAt(tokens, at + 1);
  switch (verb) {
    case "insert":
    case "replace":
    case "merge":
      return { capability: "write", action: "insert rows", targets };
    case "update":
    case "delete":
      return picksRows(tokens, at)
        ? { capability: verb === "delete" ? "destroy" : "write", action: `${verb} rows`, targets }
        : { capability: "destroy", action: `${verb} all rows`, targets, hazard: "destruction" };
    case "truncate":
      return { capability: "destroy", action: "delete all rows", targets, hazard: "destruction" };
    case "drop":
    case "alter":
    case "create":
      return effectOfDefinition(tokens, at);
    case "grant":
    case "revoke": {
      const grantees = tablesAt(tokens, tokens.findLastIndex(({ key }) => key === "to" || key === "from") + 1);
      return { capability: "grant", action: `${verb} database access`, targets: grantees };
    }
    case "copy":
      return effectOfCopy(tokens);
    case "select":
      return undefined;
    default:
      return { capability: "execute", action: "run a database procedure", targets };
  }
}

/** Where the statement's verbs are: first, or after a common table expression, EXPLAIN, BEGIN and the like. */
function verbsOf(tokens: Tokens): number[] {
  const first = tokens[0]?.key ?? "";
  if (first === "explain" && !tokens.slice(1, 4).some(({ key }) => key === "analyze")) return [];
  return tokens.flatMap(({ key }, at) => {
    if (at === 0) return VERBS.has(key) ? [at] : [];
    if (tokens[at + 1]?.key === "(" || BEFORE_NON_VERB.has(tokens[at - 1]?.key ?? "")) return [];
    if (/^(?:insert|update|delete)$/.test(key)) {
      return PREAMBLES.has(first) || (key === "delete" && tokens[at + 1]?.key === "from") ? [at] : [];
    }
    // SQL Server needs no semicolon between statements.
    return /^(?:drop|truncate)$/.test(key) && STORES.has(tokens[at + 1]?.key ?? "") ? [at] : [];
  });
}

function inspectStatement(tokens: Tokens, report: Report, depth: number): void {
  const first = tokens[0]?.key ?? "";
  const read = /^(?:grant|revoke|copy|show)$/.test(first) && tokens[1]?.key !== "(" ? [] : tablesRead(tokens);
  if (read.length > 0) report.add({ capability: "read", action: "read rows", targets: read });
  const verbs = verbsOf(tokens);
  for (const effect of verbs.map((at) => effectOfVerb(tokens, at))) if (effect) report.add(effect);
  if (verbs.length === 0 && depth === 0 && !HARMLESS.has(first)) {
    report.add({ capability: "write", action: "run a database statement", targets: [] });
  }
  for (const [at, { kind, key, text }] of tokens.entries()) {
    const name = kind === "name" ? text.toLowerCase() : key;
    const [, kindOfEscape] = ESCAPES.find(([pattern]) => pattern.test(name)) ?? [];
    if (kindOfEscape) report.add({ ...kindOfEscape, targets: stringsAfter(tokens, at) });
    if (kind === "string" && /^(?:do|exec|execute|prepare|begin)$/.test(first)) inspectSql(text, report, depth + 1);
  }
}

export function inspectSql(sql: string, report: Report, depth = 0): void {
  if (depth > MAX_NESTING) throw new LimitError(`it is nested more than ${MAX_NESTING} deep`);
  const readings = readingsOf(sql);
  const complete = readings.filter(({ isComplete }) => isComplete);
  for (const [index, { statements, isComplete }] of readings.entries()) {
    // A database runs the statements before one that it cannot read.
    const runnable = isComplete || complete.length === 0 ? statements : statements.slice(0, -1);
    for (const tokens of runnable) if (tokens.length > 0) inspectStatement(tokens, report, depth + Math.sign(index));
  }
  const isRisky = /\b(?:drop|truncate|delete|update|insert|grant|alter|copy|outfile)\b/i.test(sql);
  if (complete.length === 0 && depth === 0 && isRisky) report.fail("the SQL has a string or comment that never ends");
}
