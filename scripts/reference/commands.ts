import type { Argument, Command, Option } from "commander";
import { createProgram } from "../../src/cli/program.js";
import { code, commonOptions, leavesOf, wordingOf } from "./options.js";

type IsCommon = (option: Option) => boolean;

const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

function item(term: string, { description, argChoices, defaultValue }: Option | Argument): string {
  const choices = argChoices ? ` (${argChoices.map(code).join(", ")})` : "";
  const fallback = defaultValue === undefined ? "" : ` (default: ${defaultValue})`;
  return `- ${code(term)}${choices}: ${description}${fallback}`;
}

/** What a command does and which common options it takes, and then a line for each argument and other option. */
function entry(command: Command, options: readonly Option[], isCommon: IsCommon): [string, ...string[]] {
  const parameters = command.commands.length > 0 ? "" : command.usage().replace(/^\[options\] ?/, "");
  const isNested = Boolean(command.parent?.parent);
  const usage = `${isNested ? `${command.parent?.name()} ` : ""}${command.name()} ${parameters}`.trim();
  const common = options.filter(isCommon).map(({ long }) => code(long));
  const opening = [
    isNested || parameters ? `${code(usage)}: ${command.description()}.` : sentence(command.description()),
    command.alias() && `Also called ${code(command.alias())}.`,
    common.length > 0 && `Takes ${common.join(", ")}.`,
  ];
  return [
    opening.filter(Boolean).join(" "),
    ...command.registeredArguments.filter((each) => each.description).map((each) => item(each.name(), each)),
    ...options.filter((each) => !isCommon(each)).map((each) => item(each.flags, each)),
  ];
}

function section(command: Command, isCommon: IsCommon): string {
  const leaves = leavesOf(command);
  const isInAll = (option: Option): boolean =>
    leaves.every(({ options }) => options.some((each) => wordingOf(each) === wordingOf(option)));
  const [opening, ...lines] = entry(command, leaves[0]?.options.filter(isInAll) ?? [], isCommon);
  const subcommands = command.commands.flatMap((each) => {
    const own = each.options.filter((option) => !isInAll(option));
    const [first, ...rest] = entry(each, own, isCommon);
    return [`- ${first}`, ...rest.map((line) => `  ${line}`)];
  });
  return [`### ${command.name()}`, opening, [...subcommands, ...lines].join("\n")].filter(Boolean).join("\n\n");
}

export function commandReference(): string {
  const program = createProgram();
  const common = commonOptions(program);
  const isCommon: IsCommon = (option) => common.some((each) => wordingOf(each) === wordingOf(option));
  return [
    "## Common options",
    common.map((option) => item(option.flags, option)).join("\n"),
    "## Commands",
    ...program.commands.map((command) => section(command, isCommon)),
  ].join("\n\n");
}
