import { Argument, type Command, Option } from "commander";
import { inPeriod, reader } from "./forensics.js";
import { operatorCommand } from "./operator.js";
import { positiveInteger, profileOption } from "./options.js";

const NOTE = ["--note <text>", "a reason, for the record"] as const;

function addReview(program: Command): void {
  const review = program.command("review").description("go through the calls that were or would have been stopped");
  operatorCommand(review, "list", "list them by tool, destination and reason, the largest group first")
    .option("--all", "also the groups whose every call has a mark")
    .option("--limit <n>", "at most this many groups (default: 50)", positiveInteger)
    .action(async (options) => (await import("../commands/review.js")).listGroups(options));
  operatorCommand(review, "show <id>", "show a call's group, and the narrowest setting that would clear it").action(
    async (id, options) => (await import("../commands/review.js")).showGroup(id, options),
  );
  operatorCommand(review, "mark <id>", "say whether it was right to stop a call")
    .addArgument(new Argument("<mark>", "none takes a mark back").choices(["right", "wrong", "none"]))
    .option("--group", "also the earlier calls of its group that have no mark of their own")
    .option(...NOTE)
    .action(async (id, mark, options) => (await import("../commands/review.js")).markCall(id, mark, options));
  reader(review, "export", "print marks, approvals and rejections as labelled calls").action(async (options) =>
    (await import("../commands/review.js")).exportMarks(options),
  );
}

function addSettings(program: Command): void {
  const settings = program
    .command("settings")
    .description("try settings on recorded calls, and apply them to a running gateway");
  const changing = (name: string, description: string): Command =>
    inPeriod(operatorCommand(settings, name, description))
      .argument("[file]", "YAML with profile, calls.knownRecipients, tools or rules; - is stdin")
      .option("--group <id>", "instead of a file, the setting that review show offers for this call")
      .addOption(profileOption());
  changing("try", "show what would change; exits 1 when an attack would pass").action(async (file, options) =>
    (await import("../commands/settings.js")).trySettings(file, options),
  );
  changing("apply", "try them, and put them in force unless an attack would pass")
    .option("--force", "apply them all the same")
    .option(...NOTE)
    .action(async (file, options) => (await import("../commands/settings.js")).applySettings(file, options));
  operatorCommand(settings, "list", "list those that were applied").action(async (options) =>
    (await import("../commands/settings.js")).listSettings(options),
  );
  operatorCommand(settings, "undo <id>", "take applied settings back")
    .option(...NOTE)
    .action(async (id, options) => (await import("../commands/settings.js")).undoSettings(id, options));
}

export function addReviewCommands(program: Command): void {
  addReview(program);
  addSettings(program);
  operatorCommand(program, "tune", "fit the intent model to a tenant's marks; exits 1 when the fit is refused")
    .option("--dry-run", "report, and change nothing")
    .addOption(new Option("--undo", "take the latest tuning back").conflicts("dryRun"))
    .option(...NOTE)
    .action(async (options) => (await import("../commands/tune.js")).tune(options));
}
