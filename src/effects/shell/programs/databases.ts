import { reach } from "../../network.js";
import { Report } from "../../report.js";
import { inspectSql } from "../../sql.js";
import { Options } from "../options.js";
import type { Invocation, Programs, Shell } from "../program.js";
import { carriedBy, joined, LOCAL_DATA, literal, textsOf, type Value } from "../value.js";

/** Client commands, such as psql's `\!` and sqlite's `.shell`, which are not SQL. */
const CLIENT_COMMAND = /^[ \t]*(?:(?:\\!|\.shell|\.system|system) (.*)|[\\.][a-z].*)$/gm;

function runSql(script: Value, shell: Shell, report: Report = shell.report): void {
  if (!shell.vet({ ...script, isDisguised: false })) return;
  for (const [, command] of script.text.matchAll(CLIENT_COMMAND)) if (command) shell.runScript(literal(command));
  shell.spend(script.text.length / 256);
  inspectSql(script.text.replace(CLIENT_COMMAND, ""), report);
}

function server({ name, args, input, shell }: Invocation): Value {
  const inline = name === "psql" ? "-c --command" : "-e --execute -Q -q --query";
  const options = new Options(args, `${inline} -h --host -S -f --file -d --dbname -U -u -P -D -o -v`);
  const files = options.values("-f --file").flatMap((file) => shell.written(file) ?? []);
  for (const script of [...options.values(inline), ...files, ...(input ? [input] : [])]) runSql(script, shell);
  const hosts = [...options.values("-h --host -S"), ...args.filter(({ text }) => /^\w+:\/\//.test(text))];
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
    if (pattern.test([...textsOf(args), input?.text].join(" "))) {
      shell.report.add({
        capability: "destroy",
        action: "drop or flush a database",
        targets: [],
        hazard: "destruction",
      });
    }
    return LOCAL_DATA;
  };
}

export const DATABASES: Programs = {
  "psql mysql mariadb sqlcmd clickhouse-client": server,
  "sqlite3 sqlite duckdb": embedded,
  dropdb: destroysWhen(/\w/),
  mysqladmin: destroysWhen(/\bdrop\b/),
  "redis-cli valkey-cli": destroysWhen(/\bflush(?:all|db)\b/i),
  "mongo mongosh": destroysWhen(/\.drop(?:Database)?\(|\.(?:deleteMany|remove)\(\s*\{\s*\}/),
};
