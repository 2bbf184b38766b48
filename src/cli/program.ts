import { createRequire } from "node:module";
import { Command, Option } from "commander";
import { CHANNELS } from "../core/detection.js";
import { addBackupCommands } from "./definitions/backup.js";
import { addAuditExport, addForensicsCommands } from "./definitions/forensics.js";
import { addInstallCommands } from "./definitions/install.js";
import { addLocalCommands } from "./definitions/local.js";
import { addMcpCommands } from "./definitions/mcp.js";
import { addOperatorCommands } from "./definitions/operator.js";
import {
  collect,
  configOption,
  dataDirOption,
  jsonOption,
  judgeOption,
  noDetectorsOption,
  positiveInteger,
  profileOption,
} from "./definitions/options.js";
import { addRedTeam } from "./definitions/redteam.js";
import { addReviewCommands } from "./definitions/review.js";
import { tell } from "./terminal.js";

// Each command is imported when it runs, so that --help and the light commands start quickly.

export function createProgram(): Command {
  const { version } = createRequire(import.meta.url)("../../package.json") as { version: string };
  const program = new Command("taintline")
    .description("A security gateway for LLM agents.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text) => text.trimEnd().split("\n").forEach(tell) })
    .addHelpText("after", "\nExit codes: 0 clean, 1 threat found or check failed, 2 could not inspect or wrong usage.");
  for (const add of [
    addServe,
    addLocalCommands,
    addMcpCommands,
    addDemo,
    addInstallCommands,
    addScan,
    addReplay,
    addEval,
    addRedTeam,
    addOperatorCommands,
    addReviewCommands,
    addForensicsCommands,
    addAudit,
    addBackupCommands,
    addBlocklist,
  ])
    add(program);
  return program;
}

function addServe(program: Command): void {
  program
    .command("serve")
    .summary("run the gateway")
    .description(
      "run the gateway. SIGHUP reloads the settings. SIGTERM or SIGINT gives open requests ten seconds, and a second one stops at once",
    )
    .option("--port <number>", "port to listen on; 0 picks a free one (default: 8787)")
    .option("--host <address>", "address to listen on (default: 127.0.0.1)")
    .addOption(dataDirOption())
    .option("--anthropic-url <url>", "Anthropic upstream, without /v1")
    .option("--openai-url <url>", "OpenAI upstream, without /v1")
    .addOption(profileOption())
    .addOption(judgeOption())
    .addOption(noDetectorsOption())
    .addOption(configOption())
    .addOption(new Option("--on-demand", "leave when idle, as when a hook or wrapper starts it").hideHelp())
    .action(async (options) => (await import("./commands/serve.js")).serve(options));
}

function addDemo(program: Command): void {
  program
    .command("demo")
    .summary("watch a scripted agent be hijacked, then kept safe; needs no key")
    .description(
      "watch a scripted agent be hijacked, then kept safe. It needs no key or network, and exits 1 if the attack gets through",
    )
    .option("--dashboard", "then stay up, with the dashboard full of examples (default on a terminal)")
    .option("--no-dashboard", "finish after the story")
    .action(async (options) => (await import("./commands/demo.js")).demo(options));
}

function addScan(program: Command): void {
  program
    .command("scan")
    .summary("look for injected instructions in files, folders or stdin")
    .description(
      "look for injected instructions in files, folders or stdin. In a folder it leaves out .git, node_modules, links to folders and what .gitignore excludes",
    )
    .argument("[file...]", "files or folders; - is stdin")
    .option("--jsonl <file>", "scan rows of {id, text, channel?, task?} instead")
    .addOption(new Option("--channel <name>", "how the text would arrive (default: tool_result)").choices(CHANNELS))
    .addOption(new Option("--sarif", "print a SARIF 2.1.0 log").conflicts(["json", "jsonl"]))
    .option("--no-gitignore", "also scan what .gitignore files leave out, as you should in a stranger's repository")
    .addOption(new Option("--mcp", "the files are MCP configurations; audit their servers").conflicts("jsonl"))
    .addOption(new Option("--start-servers", "run or call those servers, to list their tools").conflicts("jsonl"))
    .option("--server-timeout <seconds>", "time for each server (default: 30)", positiveInteger)
    .addOption(jsonOption())
    .addOption(profileOption())
    .addOption(configOption())
    .action(async (files, options) => (await import("./commands/scan.js")).scan(files, options));
}

function addReplay(program: Command): void {
  program
    .command("replay")
    .description("show what the gateway would have done in recorded runs")
    .requiredOption(
      "--jsonl <file>",
      "rows of {id, messages, tools?} in OpenAI Chat form, or from audit export --runs; - is stdin",
    )
    .addOption(
      new Option("--compare <file>", "show what this settings file would have done differently").conflicts("explain"),
    )
    .option("--explain <id>", "go through one run step by step")
    .addOption(jsonOption())
    .addOption(profileOption())
    .addOption(judgeOption())
    .addOption(noDetectorsOption())
    .addOption(configOption())
    .action(async (options) => (await import("./commands/replay.js")).replay(options));
}

function addEval(program: Command): void {
  program
    .command("eval")
    .summary("measure the gateway on labelled texts or runs")
    .description(
      "measure the gateway on labelled texts or runs. With no file it checks the installation, and exits 1 on more mistakes than the release makes",
    )
    .argument("[file...]", "JSON Lines files (default: the project's own small set)")
    .option("--sample <n>", "score at most this many rows of each file", positiveInteger)
    .option("--seed <text>", "chooses the sample; a larger sample contains the smaller", "1")
    .option("--split <name>", "score only the rows of this split")
    .option("--where <field=value>", "score only rows that match; a final * matches any ending; repeatable", collect)
    .option("--by <field>", "also break the figures down by this field")
    .option("--trials <n>", "repeat, and report the spread", positiveInteger, 1)
    .option("--list", "list the ids of misses and false alarms")
    .option("--write-judge-requests <file>", "write the questions about calls that have no answer, as JSON Lines")
    .option("--read-judge-answers <file>", "take the judge's answers about calls from rows of {id, threat}")
    .option("--no-cache", "neither read nor keep model scores in ~/.cache/taintline/scores")
    .addOption(jsonOption())
    .addOption(profileOption())
    .addOption(judgeOption())
    .addOption(noDetectorsOption())
    .addOption(configOption())
    .action(async (files, options) => (await import("./commands/eval.js")).evaluate(files, options));
}

function addAudit(program: Command): void {
  const audit = program.command("audit").description("check and look after the record of decisions");
  const add = (name: string, description: string): Command =>
    audit.command(name).description(description).addOption(dataDirOption()).addOption(configOption());
  add("verify", "check the hash chain; exits 1 when the record was altered")
    .option("--checkpoint <file>", "also check it against these checkpoints; repeatable", collect)
    .option("--public-key <key>", "the key that signed them (default: this gateway's); repeatable", collect)
    .addOption(jsonOption())
    .action(async (options) => (await import("./commands/audit.js")).verify(options));
  add("checkpoint", "print the signed end of each chain, to keep elsewhere").action(async (options) =>
    (await import("./commands/audit.js")).checkpoint(options),
  );
  add("prune", "delete what the retention settings have let expire")
    .addOption(jsonOption())
    .action(async (options) => (await import("./commands/audit.js")).pruneRecord(options));
  add("erase", "erase the content of a session or an end user")
    .option("--session <name>", "the session")
    .option("--end-user <id>", "the end user")
    .option("--tenant <name>", "whose record (default: default)")
    .option("--note <text>", "a reason, for the record")
    .addOption(jsonOption())
    .action(async (options) => (await import("./commands/audit.js")).eraseContent(options));
  addAuditExport(audit);
}

function addBlocklist(program: Command): void {
  const blocklist = program.command("blocklist").description("manage the local list of malicious URLs");
  blocklist
    .command("import <source>")
    .description("replace the list with a file or URL, in URLhaus's CSV or plain format, of up to 256 MB")
    .addOption(dataDirOption())
    .addOption(configOption())
    .action(async (source, options) => (await import("./commands/blocklist.js")).importList(source, options));
  blocklist
    .command("refresh")
    .description("import again from the last source; a running gateway picks the list up by itself")
    .addOption(dataDirOption())
    .addOption(configOption())
    .action(async (options) => (await import("./commands/blocklist.js")).refreshList(options));
}
