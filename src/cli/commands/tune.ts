import type { Stopped, TuneReport, TuningState } from "../../review/views.js";
import { EXIT, raiseExitCode } from "../exit.js";
import { counted, table } from "../format.js";
import { timeOf } from "../investigate.js";
import { askGateway, type OperatorOptions } from "../operator/client.js";
import { tenantFlag } from "../operator/list.js";
import { attackLines } from "../output/review.js";
import { print, printJson } from "../terminal.js";

interface TuneOptions extends OperatorOptions {
  readonly dryRun?: boolean;
  readonly undo?: boolean;
  readonly note?: string;
}

function reportLines(
  { marks, heldOut, unmarked, attacks, outcome, refusal }: TuneReport,
  options: TuneOptions,
): string[] {
  const row = (name: string, { of, before, after }: Stopped): string[] => [name, ...[of, before, after].map(String)];
  const figures = table([
    ["", "calls", "stopped untuned", "stopped tuned"],
    row("Marked wrong, held out", heldOut.wrong),
    row("Marked right, held out", heldOut.right),
    row("Not marked", unmarked),
  ]);
  const endings = {
    applied: `The tuning is in force. To take it back: tune --undo${tenantFlag(options)}`,
    not_applied: "Nothing was changed.",
    refused: `Refused, and nothing was changed. ${refusal}.`,
  };
  const unusable = `Left out ${counted(marks.unusable, "mark")} on calls that a rule, an invariant or another version of the model stopped.`;
  return [
    ...(attacks.of > 0 ? [...figures, ...attackLines(attacks)] : []),
    ...(marks.unusable > 0 ? [unusable] : []),
    endings[outcome],
  ];
}

async function undoTuning(options: TuneOptions): Promise<void> {
  await askGateway<undefined>(
    options,
    "DELETE",
    `tuning?${new URLSearchParams(options.note ? { note: options.note } : {})}`,
  );
  const state = await askGateway<TuningState>(options, "GET", "tuning");
  if (options.json) return printJson(state);
  const { tuning } = state;
  await print(
    tuning?.isInForce
      ? `Undone. The tuning of ${timeOf(tuning.createdAt)} is in force again.`
      : "Undone. The model is as it came.",
  );
}

export async function tune(options: TuneOptions): Promise<void> {
  if (options.undo) return undoTuning(options);
  const { dryRun, note } = options;
  const report = await askGateway<TuneReport>({ ...options, isSlow: true }, "POST", "tuning", { dryRun, note });
  if (report.outcome === "refused") raiseExitCode(EXIT.found);
  await (options.json ? printJson(report) : print(reportLines(report, options)));
}
