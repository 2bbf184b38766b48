import { type Command, Option } from "commander";
import { AGENTS } from "../../integrations/hooks/agents.js";
import { dataDirOption, jsonOption, judgeOption, profileOption } from "./options.js";

function localCommand(program: Command, name: string, description: string): Command {
  const config = "settings file for a gateway that has to be started (default: taintline.yaml in the data folder)";
  return program
    .command(name)
    .description(description)
    .addOption(dataDirOption())
    .addOption(new Option("-c, --config <file>", config));
}

/** The commands around the gateway that is shared by data folder. */
export function addLocalCommands(program: Command): void {
  localCommand(program, "run", "start a program with its model traffic behind the gateway")
    .usage("[options] -- <command...>")
    .argument("<command...>", "the program and its arguments")
    .option("--anthropic-url <url>", "Anthropic upstream (default: $ANTHROPIC_BASE_URL, then the gateway's)")
    .option("--openai-url <url>", "OpenAI upstream, without /v1 (default: $OPENAI_BASE_URL, then the gateway's)")
    .option("--gemini-url <url>", "Gemini upstream (default: $GOOGLE_GEMINI_BASE_URL, then the gateway's)")
    .addOption(profileOption())
    .addOption(judgeOption())
    .action(async (command, options) => (await import("../commands/run.js")).run(command, options));
  localCommand(program, "hook", "answer one of a coding agent's hook events on stdin")
    .addOption(new Option("--client <name>", "whose event it is (default: claude-code)").choices(Object.keys(AGENTS)))
    .action(async (options) => (await import("../commands/hook.js")).hook(options));
  localCommand(program, "start", "start the shared gateway, unless one is running, and print its address")
    .addOption(judgeOption())
    .addOption(jsonOption())
    .action(async (options) => (await import("../commands/local.js")).start(options));
  program
    .command("stop")
    .description("end the gateways of a data folder")
    .addOption(dataDirOption())
    .action(async (options) => (await import("../commands/local.js")).stop(options));
}
