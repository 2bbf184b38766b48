import { Argument, type Command, Option } from "commander";
import { collect, dataDirOption, jsonOption } from "./options.js";

const CLIENTS = ["claude-desktop", "claude-code", "codex", "gemini", "opencode", "cursor", "vscode"];

const gatewayConfigOption = (): Option =>
  new Option("-c, --config <file>", "the gateway's settings file (default: taintline.yaml in the data folder)");
const fileOption = (): Option => new Option("--file <file>", "this configuration file; repeatable").argParser(collect);

function editor(program: Command, name: string, description: string, scope: string): Command {
  return program
    .command(name)
    .description(description)
    .addArgument(new Argument("[client...]", "default: each one that is found").choices(CLIENTS))
    .addOption(new Option("--scope <scope>", "whose files").choices(["user", "project", "all"]).default(scope))
    .addOption(fileOption())
    .option("-y, --yes", "do not ask")
    .option("--dry-run", "only show the change")
    .addOption(dataDirOption());
}

export function addInstallCommands(program: Command): void {
  editor(program, "install", "put your MCP servers and coding agents behind the gateway", "user")
    .option("--public <server>", "wrap this remote server, which needs no sign-in; repeatable", collect)
    .addOption(gatewayConfigOption())
    .action(async (clients, options) => (await import("../commands/install.js")).install(clients, options));
  editor(program, "uninstall", "undo install, and keep the edits made since", "all").action(async (clients, options) =>
    (await import("../commands/install.js")).uninstall(clients, options),
  );
  program
    .command("doctor")
    .description("show what is covered and what is not; exits 1 when there is a gap")
    .option("--no-probe", "do not try the hooks, which starts the gateway and leaves a refused call in the record")
    .addOption(fileOption())
    .addOption(jsonOption())
    .addOption(dataDirOption())
    .addOption(gatewayConfigOption())
    .action(async (options) => (await import("../commands/doctor.js")).doctor(options));
  program
    .command("mcp-server")
    .description("serve tools that scan text and read the record, over MCP on stdio")
    .addOption(dataDirOption())
    .addOption(gatewayConfigOption())
    .action(async (options) => (await import("../commands/mcp-server.js")).mcpServer(options, program.version() ?? ""));
}
