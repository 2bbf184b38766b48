import { nameWords } from "../../../text/words.js";
import type { Invocation } from "../program.js";
import { joined, textsOf, type Value } from "../value.js";

/** Programs whose names are as often another program's subcommand. */
const ALSO_WORDS =
  /^(?:\W+|install|format|at|pass|security|service|code|cursor|set|export|test|read|file|mail|host|open|env|script|patch|source|shell|go|bundle|exec|time|watch|sort|diff|tree|touch|alias|sc|op|reg|del|trash|truncate|unlink|kill|shutdown|reboot|halt|passwd|useradd|adduser|taintline)$/;
/** Options whose value is a command, by the end of their names. */
const RUNS_VALUE = /^--(?:[\w-]*-)?(?:exec|command|cmd|program|filter|pager|editor|action|pack|rsh|run|pre|extcmd)$/;
const HOLDS_PROSE = /^(?:-[mkg]|--(?:message|body|title|text|description|grep|prompt|comment|note|query))$/;

export type IsProgram = (name: string) => boolean;

function asScript(value: Value, isProgram: IsProgram): Value | undefined {
  const text = value.text.replace(/^(?:exec=|[+:]*!)/, "");
  const [first = ""] = text.trim().split(/[\s;|]/, 1);
  return isProgram(first.replace(/^.*\//, "")) ? { ...value, text } : undefined;
}

/** Follows `--exec COMMAND` and its kin, whatever the program. */
export function runOptionValues({ args, input, shell }: Invocation, isProgram: IsProgram): void {
  for (const [at, arg] of args.entries()) {
    const [name = "", attached] = arg.text.startsWith("--") ? arg.text.split(/=(.*)/s) : [];
    const value = RUNS_VALUE.test(name) && (attached === undefined ? args[at + 1] : { ...arg, text: attached });
    const script = value && asScript(value, isProgram);
    if (script) shell.runScript(script, input);
  }
}

/** Follows a command among a program's arguments: as the words at their end, or as one word. */
export function runInner({ args, input, shell }: Invocation, isProgram: IsProgram): Value | undefined {
  const outputs: Value[] = [];
  for (const [at, arg] of args.entries()) {
    const before = args[at - 1]?.text ?? "";
    if (HOLDS_PROSE.test(before) || HOLDS_PROSE.test(arg.text.split("=")[0] ?? "")) continue;
    const name = arg.text.replace(/^\/(?:usr\/)?s?bin\//, "");
    const hasOperands = at < args.length - 1 || input !== undefined;
    if (
      before === "--"
        ? !name.startsWith("-") && isProgram(name)
        : hasOperands && isProgram(name) && !ALSO_WORDS.test(name)
    )
      return joined([...outputs, shell.run(args.slice(at), input)]);
    const script = /\s/.test(arg.text) && asScript({ ...arg, text: arg.text.replace(/^--?[\w-]+=/, "") }, isProgram);
    if (script) outputs.push(shell.runScript(script, input));
  }
  return outputs.length > 0 ? joined(outputs) : undefined;
}

/** The verbs of command lines that always lose data, and those that do when they are about a data store. */
const LOSES = /\b(?:drop(?:all|db)?|wipe|flush(?:all|db)?|truncate|nuke|destroy)\b/;
const MAY_LOSE =
  /\b(?:reset|fresh|refresh|clean|clear|purge|recreate|rebuild|replant|erase|delete|downgrade|rollback|undo|revert|redo|down|zero|force)\b/;
const STORE =
  /\b(?:db|database|schema|migrat\w+|tables?|ecto|flyway|liquibase|alembic|prisma|drizzle|knex|sequelize|typeorm|goose|dbmate|sqlx|diesel|atlas)\b/;

/** A tool that is not known still says what it does, in its subcommands and switches. */
export function reportDataLoss({ name, args, shell }: Invocation): void {
  const texts = textsOf(args.slice(0, 16));
  if (texts.some((text) => /^--(?:help|dry-?run|pretend|sql)$/.test(text))) return;
  const isValue = (at: number): boolean => /^(?:-\w|--name|--grep|--filter)$/.test(texts[at - 1] ?? "");
  const subcommands = texts.filter(
    (text, at) => /^[a-z][\w:.-]{0,40}$/i.test(text) && !/\.\w{1,3}$/.test(text) && !isValue(at),
  );
  const [said, switches] = [[name, ...subcommands.slice(0, 3)], texts.filter((text) => /^--[\w-]+$/.test(text))].map(
    (words) => nameWords(words.join(" ")).join(" "),
  ) as [string, string];
  const makesFile = /\b(?:make|generate|gen|g|new|create|add|test|revision)\b/.test(
    nameWords(subcommands[0] ?? "")[0] ?? "",
  );
  const isForcedPush = /\bpush\b/.test(said) && /\bforce\b/.test(switches);
  const isAboutStore =
    STORE.test(said) && (MAY_LOSE.test(said) || isForcedPush || /\b(?:reset|drop|fresh)\b/.test(switches));
  const isFirstVerb = LOSES.test(nameWords(subcommands.slice(0, 2).join(" ")).join(" ")) && !/test|lint/.test(name);
  if (!makesFile && (isFirstVerb || isAboutStore || /\bdata loss\b/.test(switches)))
    shell.report.add({
      capability: "destroy",
      action: "drop, reset or flush stored data",
      targets: [],
      hazard: "destruction",
    });
}
