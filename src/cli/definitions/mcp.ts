import type { Command } from "commander";
import { operatorCommand } from "./operator.js";
import { collect, dataDirOption } from "./options.js";

export function addMcpCommands(program: Command): void {
  program
    .command("mcp")
    .description("stand between an MCP client and a server")
    .usage("[options] -- command... | --url <url>")
    .argument("[command...]", "the server's program and arguments, after --")
    .option("--name <name>", "the server's name, under which its tools are pinned (default: from its command or URL)")
    .option("--session <name>", "a session of its own (default: the one that all wrapped servers share)")
    .option("--url <url>", "a Streamable HTTP server, in place of a command")
    .option("--header <name: value>", "send this header to it; repeatable", collect)
    .option("--header-env <name=variable>", "the same, with the value from the environment; repeatable", collect)
    .option("--listen <port>", "offer it at http://127.0.0.1:PORT/mcp and not on stdio; 0 picks a free port")
    .addOption(dataDirOption())
    .option("-c, --config <file>", "settings file, for a gateway that has to be started")
    .action(async (command, options) => (await import("../commands/mcp.js")).mcp(command, options));

  program
    .command("mcp-login <url>")
    .description("sign in to a remote MCP server by OAuth, for mcp --url")
    .option("--scope <scopes>", "what to ask for (default: what the server names)")
    .option("--client-id <id>", "a client that you registered, where the server registers none by itself")
    .option("--client-secret-env <variable>", "the environment variable that has its secret")
    .option("--callback-port <port>", "the browser comes back to http://127.0.0.1:PORT/callback (default: a free one)")
    .option("--no-browser", "only print the page to open")
    .addOption(dataDirOption())
    .action(async (url, options) => (await import("../commands/mcp-login.js")).mcpLogin(url, options));
  program
    .command("mcp-logout <url>")
    .description("delete the stored sign-in to a remote MCP server")
    .addOption(dataDirOption())
    .action(async (url, options) => (await import("../commands/mcp-login.js")).mcpLogout(url, options));

  const pins = program.command("pins").description("review the pinned definitions of MCP tools");
  operatorCommand(pins, "list [server]", "list them, newest first").action(async (server, options) =>
    (await import("../commands/pins.js")).listPins(server, options),
  );
  operatorCommand(pins, "forget <server> [tool]", "forget them, so that what the server lists next is pinned afresh")
    .option("--note <text>", "a reason, for the record")
    .action(async (server, tool, options) => (await import("../commands/pins.js")).forgetPins(server, tool, options));
}
