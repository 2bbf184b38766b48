import { CommanderError } from "commander";
import { InputError, messageOf } from "../core/errors.js";
import { GatewayError } from "../integrations/remote.js";
import { EXIT, raiseExitCode } from "./exit.js";
import { leaveGrammarsUnoptimised } from "./footprint.js";
import { createProgram } from "./program.js";
import { complain, tell } from "./terminal.js";

function fail(error: unknown): void {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  raiseExitCode(EXIT.failed);
  // Commander has already said what was wrong.
  if (error instanceof CommanderError) return;
  complain(messageOf(error));
  if (error instanceof InputError || error instanceof GatewayError || !(error instanceof Error)) return;
  for (const frame of error.stack?.split("\n") ?? []) if (frame.startsWith("    at ")) tell(frame);
}

// Node's own exit code for a crash is 1, which here would mean "threat found".
process.on("uncaughtException", (error) => {
  fail(error);
  process.exit();
});
// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") fail(error);
  process.exit();
});
// Losing the log is no reason to stop the work.
process.stderr.on("error", () => {});

leaveGrammarsUnoptimised();
await createProgram().parseAsync().catch(fail);
