import type { Effect } from "../../effect.js";
import { reach } from "../../network.js";
import { Report } from "../../report.js";
import { inspectSql } from "../../sql.js";
import { Options } from "../options.js";
import type { Invocation, Programs, Shell } from "../program.js";
import { carriedBy, joined, LOCAL_DATA, literal, textsOf, type Value } from "../value.js";
import { isTestDatabase, isTestEnvironment } from "./test-data.js";

/** Client commands, such as psql's `\!` and sqlite's `.shell`, which are not SQL. */
const CLIENT_COMMAND = /^[ \t]*(?:(?:\\!|\.shell|\.system|system) (.*)|[\\.][a-z].*)$/gm;

const DROP: Effect = { capability: "destroy", action: "drop or flush a database", targets: [], hazard: "destruction" };

function runSql(script: Value, shell: Shell, report: Report = shell.report): void {
  if (!shell.vet({ ...script, isDisguised: false })) return;
  for (const [, command] of script.text.matchAll(CLIENT_COMMAND)) if (command) shell.runScript(literal(command));
  shell.spend(script.text.length / 256);
  inspectSql(script.text.replace(CLIENT_COMMAND, ""), report);
}

const LOSES_ROWS =
  /^\s*(?:drop\s+(?:table|database|schema|keyspace)|truncate\s+(?:table\s+)?[\w."]+\s*(?:;|,|cascade|$)|delete\s+from(?=\s+\S))\b/i;
/** How the common libraries spell "delete every row". */
const EMPTIES_TABLE =
  /\.objects\.all\(\)\.delete\(|\.(?:delete|destroy)_all\b|(?:->|::)truncate\(|\.drop(?:Database|_all)?\(\)|\.(?:deleteMany|remove)\(\s*\{\s*\}/;

/** Follows the queries that a program which is not known as a database's client is given. */
export function runQueries(invocation: Invocation): void {
  const { name, args, input, shell } = invocation;
  if (/lint|fmt|format|pars|fluff/.test(name) || isTestEnvironment(invocation)) return;
  for (const arg of [...args, ...(input ? [input] : [])]) {
    const text = arg.text.replace(/^--[\w-]+=/, "");
    if (LOSES_ROWS.test(text)) runSql({ ...arg, text }, shell);
    else if (arg !== input && EMPTIES_TABLE.test(text)) shell.report.add(DROP);
  }
}

function server({ name, args, input, shell }: Invocation): Value {
  const inline = name === "psql" ? "-c --command" : "-e --execute -Q -q --query";
  const options = new Options(args, `${inline} -h --host -S -f --file -d --dbname -U -u -P -D -o -v`);
  const files = options.values("-f --file").flatMap((file) => shell.written(file) ?? []);
  const scripts = [...options.values(inline), ...files, ...(input ? [input] : [])];
  const runAll = (): void => {
    for (const script of scripts) runSql(script, shell);
  };
  const isBeyondRows = ({ hazard, action }: Effect): boolean =>
    hazard !== undefined && !/ rows| tables| columns/.test(action);
  const hosts = [...options.values("-h --host -S"), ...args.filter(({ text }) => /^\w+:\/\//.test(text))];
  const database = options.values("-d --dbname -D").at(-1) ?? options.operands[0];
  const leavesDatabase = scripts.some(({ text }) => /\\c|\b(?:use|database|schema)\s|\w\.\w/i.test(text));
  if (isTestDatabase(database, hosts, shell) && !leavesDatabase) shell.report.only(isBeyondRows, runAll);
  else runAll();
  const carries = carriedBy([input, ...options.values(inline)]);
  if (hosts.length > 0 && carries)
    reach(shell.report, {
      capability: "send",
      action: "send or load data into a database",
      targets: textsOf(hosts),
      carries,
    });
  return LOCAL_DATA;
}

/** A database that is a file is as routine as the file, unless tables are lost wholesale from one that was there before. */
function embedded({ args, input, shell }: Invocation): Value {
  const options = new Options(args, "-cmd -c -separator -init");
  const [file = literal(":memory:"), ...statements] = options.operands;
  const inner = new Report(shell.report.surroundings);
  const content = shell.read(file);
  runSql(joined([...options.values("-cmd -c"), ...statements, ...(input ? [input] : [])], ";\n"), shell, inner);
  const { effects, failure } = inner.analysis;
  const isScratch = /^(?::memory:|\/tmp\/)/.test(file.text);
  if (effects.some(({ capability }) => capability !== "read")) shell.write(file);
  for (const effect of effects)
    if (effect.hazard && !(isScratch && effect.hazard === "destruction")) shell.report.add(effect);
  if (failure) shell.report.fail(failure);
  return content;
}

function destroysWhen(pattern: RegExp): (invocation: Invocation) => Value {
  return ({ args, input, shell }) => {
    if (pattern.test([...textsOf(args), input?.text].join(" "))) shell.report.add(DROP);
    return LOCAL_DATA;
  };
}

export const DATABASES: Programs = {
  "psql mysql mariadb sqlcmd clickhouse-client": server,
  "sqlite3 sqlite duckdb": embedded,
  dropdb: (invocation) => {
    const options = new Options(invocation.args, "-h --host -p -U --maintenance-db");
    const isForTests = isTestDatabase(options.operands[0], options.values("-h --host"), invocation.shell);
    return isForTests ? LOCAL_DATA : destroysWhen(/\w/)(invocation);
  },
  mysqladmin: destroysWhen(/\bdrop\b/),
  "redis-cli valkey-cli": destroysWhen(
    /\bflush(?:all|db)\b|\b(?:del|unlink) \$\(…\)|\b(?:replicaof|slaveof|config set dir)\b/i,
  ),
  "mongo mongosh": destroysWhen(EMPTIES_TABLE),
};
