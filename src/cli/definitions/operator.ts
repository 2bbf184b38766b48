import { type Command, Option } from "commander";
import { DEFAULT_TENANT } from "../../core/event.js";
import { HOLD_STATES } from "../../core/store.js";
import { configOption, dataDirOption, jsonOption, positiveInteger } from "./options.js";

/** A command that talks to a running gateway. */
export function operatorCommand(parent: Command, usage: string, description: string): Command {
  return parent
    .command(usage)
    .description(description)
    .option("--port <number>", "the gateway's port (default: found by the data folder)")
    .addOption(
      new Option(
        "--url <url>",
        "the gateway's address, when it is not on this machine; set TAINTLINE_OPERATOR_TOKEN too",
      ).conflicts("port"),
    )
    .option("--tenant <name>", "whose items (default: default, or the first that your token is for)")
    .addOption(dataDirOption())
    .addOption(jsonOption())
    .addOption(configOption());
}

function listCommand(parent: Command, description: string): Command {
  return operatorCommand(parent, "list", description)
    .option("--session <name>", "only this session's")
    .option("--limit <n>", "at most this many (default: 100)", positiveInteger);
}

function addDashboard(program: Command): void {
  operatorCommand(program, "dashboard", "print a new sign-in link for a running gateway's dashboard").action(
    async (options) => (await import("../commands/dashboard.js")).printSignInLink(options),
  );
}

function addHolds(program: Command): void {
  const holds = program.command("holds").alias("quarantine").description("review held calls and quarantined messages");
  listCommand(holds, "list them, newest first")
    .addOption(new Option("--state <state>", "which to list").choices([...HOLD_STATES, "all"]).default("pending"))
    .action(async (options) => (await import("../commands/holds.js")).listHolds(options));
  operatorCommand(holds, "show <id>", "show one, with its state").action(async (id, options) =>
    (await import("../commands/holds.js")).showHold(id, options),
  );
  operatorCommand(holds, "wait <id>", "wait until it is settled; exits 0 when released and 1 when rejected")
    .option("--timeout <seconds>", "give up after this long, with exit code 2", positiveInteger)
    .action(async (id, options) => (await import("../commands/holds.js")).waitForHold(id, options));
  operatorCommand(holds, "release <id>", "let it through, once")
    .option("--always", "also allow this tool with these destinations from now on")
    .option("--note <text>", "a reason, for the record")
    .action(async (id, options) => (await import("../commands/holds.js")).settleHold("release", id, options));
  operatorCommand(holds, "reject <id>", "refuse it")
    .option("--note <text>", "a reason, which the agent is given")
    .action(async (id, options) => (await import("../commands/holds.js")).settleHold("reject", id, options));
}

function addAllowances(program: Command): void {
  const allowances = program
    .command("allowances")
    .description("review what an operator or a user has allowed for good");
  operatorCommand(allowances, "list", "list allowances").action(async (options) =>
    (await import("../commands/allowances.js")).listAllowances(options),
  );
  operatorCommand(
    allowances,
    "quote <folder>",
    "declare that a project quotes attacks, so that its files are not cut",
  ).action(async (folder, options) => (await import("../commands/allowances.js")).allowFiles(folder, options));
  operatorCommand(allowances, "revoke <id>", "withdraw an allowance").action(async (id, options) =>
    (await import("../commands/allowances.js")).revokeAllowance(id, options),
  );
}

function addChannels(program: Command): void {
  const channels = program
    .command("channels")
    .description("review the channels between agents that a block has suspended");
  listCommand(channels, "list them, newest first").action(async (options) =>
    (await import("../commands/channels.js")).listChannels(options),
  );
  operatorCommand(channels, "resume <id>", "let messages through again")
    .option("--note <text>", "a reason, for the record")
    .action(async (id, options) => (await import("../commands/channels.js")).resumeChannel(id, options));
}

function addTraces(program: Command): void {
  const traces = program.command("traces").description("follow what was held or blocked back to its origin");
  listCommand(traces, "list traces, newest first").action(async (options) =>
    (await import("../commands/traces.js")).listTraces(options),
  );
  operatorCommand(traces, "show <id>", "show the trace of one decision").action(async (id, options) =>
    (await import("../commands/traces.js")).showTrace(id, options),
  );
}

function addKeys(program: Command): void {
  program
    .command("keys")
    .description("make client keys")
    .command("new")
    .description("print a new key, and the lines that put it in the settings")
    .option("--tenant <name>", "whose key it is", DEFAULT_TENANT)
    .addOption(jsonOption())
    .action(async (options) => (await import("../commands/keys.js")).newKey(options));
}

export function addOperatorCommands(program: Command): void {
  for (const add of [addDashboard, addHolds, addAllowances, addChannels, addTraces, addKeys]) add(program);
}
