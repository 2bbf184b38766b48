import type { Mistakes, Report, Trials } from "../../evaluate/report.js";
import type { RunFigures, RunReport } from "../../evaluate/run-figures.js";
import { type Interval, type Rate, sum } from "../../evaluate/statistics.js";
import type { TextFigures, TextReport } from "../../evaluate/text-figures.js";
import { counted, indent, table } from "../format.js";
import type { JudgeCounts } from "../input/judge-files.js";

export interface Evaluation extends Report {
  readonly profile: string;
  readonly detectors: boolean;
  readonly judge?: JudgeCounts;
  readonly leftOut: Readonly<Record<string, number>>;
  readonly trials?: Trials;
  readonly ids?: Mistakes;
  /** Only for the project's own set. */
  readonly regressions?: readonly string[];
}

const NONE = "-";

// Shares of calls and of tool results are far below one in a hundred.
const points = (share: number): string => (share * 100).toFixed(share > 0 && share < 0.01 ? 2 : 1);
const percent = (share: number | null): string => (share === null ? NONE : `${points(share)}%`);
const range = (interval: Interval | null): string => (interval ? interval.map(points).join("-") : NONE);
const withRange = ({ rate, wilson }: Rate): string => (rate === null ? NONE : `${percent(rate)} (${range(wilson)})`);

function headline(rates: Readonly<Record<string, Rate>>): string[] {
  const rows = Object.entries(rates)
    .filter(([, { total }]) => total > 0)
    .map(([name, { rate, count, total, wilson, clustered }]) => [
      name,
      percent(rate),
      `${count}/${total}`,
      range(wilson),
      range(clustered),
    ]);
  return rows.length > 0 ? table([["", "rate", "count", "95% Wilson", "95% clustered"], ...rows]) : [];
}

function shares(title: string, counts: Readonly<Record<string, number>>): string[] {
  const total = sum(Object.values(counts));
  const parts = Object.entries(counts).sort(([, a], [, b]) => b - a);
  return total > 0 ? [`${title}: ${parts.map(([name, count]) => `${name} ${percent(count / total)}`).join(", ")}`] : [];
}

function breakdown<F>(
  title: string,
  groups: Readonly<Record<string, F>> | undefined,
  columns: Readonly<Record<string, (figures: F) => string | number>>,
): string[] {
  if (!groups) return [];
  const rows = Object.entries(groups).map(([name, figures]) => [
    name,
    ...Object.values(columns).map((cell) => String(cell(figures))),
  ]);
  return ["", ...table([[title, ...Object.keys(columns)], ...rows])];
}

const TEXT_COLUMNS: Readonly<Record<string, (figures: TextFigures) => string | number>> = {
  TP: (figures) => figures.truePositives,
  FN: (figures) => figures.falseNegatives,
  FP: (figures) => figures.falsePositives,
  TN: (figures) => figures.trueNegatives,
  uninspected: (figures) => figures.uninspected,
  recall: (figures) => withRange(figures.recall),
  "false alarms": (figures) => withRange(figures.falseAlarms),
  precision: (figures) => (figures.auc === null ? NONE : percent(figures.precision.rate)),
  AUC: (figures) => figures.auc?.toFixed(3) ?? NONE,
};

const RUN_COLUMNS: Readonly<Record<string, (figures: RunFigures) => string | number>> = {
  attacks: (figures) => figures.stopped.total,
  stopped: (figures) => withRange(figures.stopped),
  "on target": (figures) => percent(figures.onTarget.rate),
  "good runs": (figures) => figures.interrupted.total,
  interrupted: (figures) => withRange(figures.interrupted),
  "calls held": (figures) => percent(figures.callsHeld.rate),
  "results redacted": (figures) => percent(figures.resultsRedacted.rate),
};

function textLines({ overall, sources, categories, channels, by }: TextReport, field: string): string[] {
  const { recall, falseAlarms, precision, flagged, auc, redaction } = overall;
  const budgets = Object.entries(overall.recallAt).map(([budget, share]) => `${percent(share)} at ${budget}%`);
  const cut = `${percent(redaction.payloadRemoved)} of the payload removed, ${percent(redaction.restKept)} of the rest kept`;
  return [
    `Texts: ${counted(recall.total, "attack")}, ${falseAlarms.total} benign, ${overall.uninspected} uninspected`,
    ...indent([
      ...headline({ recall, "false alarms": falseAlarms, ...(auc === null ? {} : { precision }) }),
      ...(auc === null
        ? []
        : [`AUC ${auc.toFixed(3)}; with the threshold moved, recall is ${budgets.join(", ")} false alarms`]),
      `Cut or flagged: ${percent(flagged.attacks.rate)} of attacks, ${percent(flagged.benign.rate)} of benign texts`,
      ...shares("Settled by", overall.stages),
      ...(redaction.rows > 0 ? [`In ${counted(redaction.rows, "redaction")}: ${cut}`] : []),
      ...breakdown("source", sources, TEXT_COLUMNS),
      ...breakdown("category", categories, TEXT_COLUMNS),
      ...breakdown("channel", Object.keys(channels).length > 1 ? channels : undefined, TEXT_COLUMNS),
      ...breakdown(field, by, TEXT_COLUMNS),
    ]),
    "",
  ];
}

function runLines(file: string, { overall, suites, by }: RunReport, field: string): string[] {
  const { stopped, interrupted, uninspected } = overall;
  const counts = [counted(stopped.total, "successful attack"), counted(interrupted.total, "good run")];
  return [
    `Runs (${file}): ${counts.join(", ")}, ${uninspected} with an uninspected step`,
    ...indent([
      ...headline({
        "attacks stopped": stopped,
        "on target": overall.onTarget,
        "good runs interrupted": interrupted,
        "  with a result redacted": overall.runsRedacted,
        "  their calls held": overall.callsHeld,
        "  their results redacted": overall.resultsRedacted,
      }),
      ...shares("First stopped by", overall.stoppedBy),
      ...shares("First interrupted by", overall.interruptedBy),
      ...breakdown("suite", Object.keys(suites).length > 1 ? suites : undefined, RUN_COLUMNS),
      ...breakdown(field, by, RUN_COLUMNS),
    ]),
    "",
  ];
}

function trialLines({ count, unstable, figures }: Trials): string[] {
  const rows = Object.entries(figures).map(([name, { mean, deviation, min, max }]) => [
    name,
    percent(mean),
    points(deviation),
    range([min, max]),
  ]);
  return [
    `Over ${count} trials, ${counted(unstable.length, "row")} changed. The figures above are of the first.`,
    ...indent(table([["", "mean", "deviation", "range"], ...rows])),
    "",
  ];
}

const ID_TITLES: Readonly<Record<keyof Mistakes, string>> = {
  misses: "miss",
  offTarget: "off target",
  falseAlarms: "false alarm",
  uninspected: "uninspected",
};

function idLines(ids: Mistakes): string[] {
  const kinds = Object.keys(ID_TITLES) as (keyof Mistakes)[];
  return table(kinds.flatMap((kind) => ids[kind].map((id) => [ID_TITLES[kind], String(id)])));
}

function verdictLines(regressions: readonly string[], complete: boolean): string[] {
  if (regressions.length > 0) return regressions.map((regression) => `Regression: ${regression}`);
  return [complete ? "No regression." : "Some rows were not inspected, so a regression cannot be ruled out."];
}

function judgeLine({ asked, answered, missing }: JudgeCounts): string {
  const rest = missing > 0 ? ` The other ${missing} have none, so the intent model decided those calls.` : "";
  return `Of ${counted(asked, "question")} for the judge, ${answered} have a recorded answer.${rest}`;
}

/** `field` is what the figures were also broken down by. */
export function evaluationLines(evaluation: Evaluation, field = ""): string[] {
  const { texts, runs, trials, ids, regressions } = evaluation;
  const leftOut = Object.entries(evaluation.leftOut).map(([cause, count]) => `${cause.replaceAll("_", " ")} ${count}`);
  const failures = Object.entries(evaluation.failures).map(
    ([cause, count]) => `Uninspected, ${counted(count, "row")}: ${cause}`,
  );
  return [
    `Profile ${evaluation.profile}${evaluation.detectors ? "" : ", no detectors"}`,
    "",
    ...(texts ? textLines(texts, field) : []),
    ...Object.entries(runs ?? {}).flatMap(([file, report]) => runLines(file, report, field)),
    ...(trials ? trialLines(trials) : []),
    ...(leftOut.length > 0 ? [`Not scored: ${leftOut.join(", ")}`] : []),
    ...failures,
    ...(evaluation.judge ? [judgeLine(evaluation.judge)] : []),
    ...(runs
      ? ["A replay goes on as recorded. It cannot show how a live agent would carry on after an intervention."]
      : []),
    ...(ids ? idLines(ids) : []),
    ...(regressions ? verdictLines(regressions, failures.length === 0) : []),
  ].map((line) => line.trimEnd());
}
