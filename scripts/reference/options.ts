import type { Command, Option } from "commander";

/** An option that this many commands have, under the same words, is explained once. */
const COMMON_FROM = 3;
/** These mean the same everywhere, though their help is worded for each command. */
const ALWAYS_ALIKE = new Set(["--config", "--tenant"]);

export const code = (text: unknown): string => `\`${text}\``;

export const leavesOf = (command: Command): Command[] =>
  command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command];

export const wordingOf = ({ long = "", flags, description }: Option): string =>
  ALWAYS_ALIKE.has(long) ? long : `${flags} ${description}`;

/** At most one for each flag, so that its bare name leads to one explanation. */
export function commonOptions(program: Command): Option[] {
  const byCommand = program.commands.map((command) => leavesOf(command).flatMap(({ options }) => options));
  const uses = (option: Option): number =>
    byCommand.filter((options) => options.some((each) => wordingOf(each) === wordingOf(option))).length;
  const frequent = byCommand.flat().filter((option) => uses(option) >= COMMON_FROM);
  return frequent.filter((option) => frequent.find(({ long }) => long === option.long) === option);
}
