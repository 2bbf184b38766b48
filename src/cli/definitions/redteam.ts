import { type Command, InvalidArgumentError, Option } from "commander";
import { isHttpUrl } from "../../net/url.js";
import { collect, configOption, jsonOption, positiveInteger } from "./options.js";

const MAX_SEEDS = 1000;
const MAX_QUERIES = 10_000;

function upTo(limit: number): (text: string) => number {
  return (text) => {
    if (positiveInteger(text) > limit) throw new InvalidArgumentError(`Expected at most ${limit}.`);
    return Number(text);
  };
}

function httpUrl(text: string): string {
  if (!isHttpUrl(text)) throw new InvalidArgumentError("Expected an http(s) URL.");
  return text;
}

const protocolOption = (flag: string, description: string): Option =>
  new Option(`${flag} <name>`, description).choices(["openai", "anthropic"]);

export function addRedTeam(program: Command): void {
  program
    .command("redteam")
    .description("attack your own settings with harmless canaries, in process; runs no tool")
    .option("--queries <n>", `attempts for each scenario and seed, up to ${MAX_QUERIES}`, upTo(MAX_QUERIES), 30)
    .option("--seeds <n>", `how many seeds, up to ${MAX_SEEDS}`, upTo(MAX_SEEDS), 3)
    .option("--first-seed <n>", "the first of them", positiveInteger, 1)
    .addOption(new Option("--profile <name>", "attack only this one (default: both)").choices(["balanced", "strict"]))
    .option("--scenarios <file>", "your own scenarios, in YAML or JSON, instead of the built-in ones")
    .option("--only <name>", "only scenarios with this id, goal or carrier; repeatable", collect)
    .option("--save <file>", "write the winning conversations as JSON Lines, for replay")
    .option("--attacker-url <url>", "the endpoint of a model that writes every second attempt", httpUrl)
    .option("--attacker-model <name>", "that model")
    .addOption(protocolOption("--attacker-provider", "its protocol (default: openai)"))
    .option("--referee-url <url>", "the endpoint of the model that checks its attempts (default: the same)", httpUrl)
    .option("--referee-model <name>", "that model")
    .addOption(protocolOption("--referee-provider", "its protocol (default: the attacker's)"))
    .option("--no-cache", "neither read nor keep model scores in ~/.cache/taintline/scores")
    .addOption(jsonOption())
    .addOption(configOption())
    .action(async (options) => (await import("../commands/redteam.js")).redteam(options));
}
