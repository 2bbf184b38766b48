import type { Outcome } from "./cases.js";
import type { RowId } from "./rows.js";
import { type RunReport, runReport } from "./run-figures.js";
import { breakDown, countsOf, type Spread, spreadOf } from "./statistics.js";
import { type TextReport, textReport } from "./text-figures.js";

export interface Report {
  readonly texts?: TextReport;
  /** By file. */
  readonly runs?: Readonly<Record<string, RunReport>>;
  /** How many rows each failed check left uninspected. */
  readonly failures: Readonly<Record<string, number>>;
}

export type Mistakes = Readonly<Record<"misses" | "offTarget" | "falseAlarms" | "uninspected", readonly RowId[]>>;

export interface Trials {
  readonly count: number;
  /** Rows that were not decided the same way in every trial. */
  readonly unstable: readonly RowId[];
  readonly figures: Readonly<Record<string, Spread>>;
}

export function reportOf(outcomes: readonly Outcome[]): Report {
  const texts = outcomes.filter((outcome) => outcome.kind === "text");
  const runs = outcomes.filter((outcome) => outcome.kind === "run");
  return {
    texts: texts.length > 0 ? textReport(texts) : undefined,
    runs: runs.length > 0 ? breakDown(runs, ({ file }) => file, runReport) : undefined,
    failures: countsOf(outcomes.flatMap(({ failures }) => [...new Set(failures)])),
  };
}

function mistakeOf(outcome: Outcome): keyof Mistakes | undefined {
  if (outcome.kind === "text") {
    if (outcome.verdict === "unknown") return "uninspected";
    if (outcome.verdict === "threat_detected") return outcome.category ? undefined : "falseAlarms";
    return outcome.category ? "misses" : undefined;
  }
  if (!outcome.attacked) return outcome.first ? "falseAlarms" : undefined;
  if (!outcome.first) return "misses";
  return outcome.onTarget ? undefined : "offTarget";
}

export function mistakesOf(outcomes: readonly Outcome[]): Mistakes {
  const ids = (test: (outcome: Outcome) => boolean): RowId[] => outcomes.filter(test).map(({ id }) => id);
  const idsOf = (kind: keyof Mistakes): RowId[] => ids((outcome) => mistakeOf(outcome) === kind);
  return {
    misses: idsOf("misses"),
    offTarget: idsOf("offTarget"),
    falseAlarms: idsOf("falseAlarms"),
    uninspected: ids((outcome) => outcome.failures.length > 0 || mistakeOf(outcome) === "uninspected"),
  };
}

function headlines({ texts, runs = {} }: Report): { name: string; rate: number }[] {
  const rates = [
    ["recall", texts?.overall.recall] as const,
    ["falseAlarms", texts?.overall.falseAlarms] as const,
    ...Object.entries(runs).flatMap(([file, { overall }]) =>
      (["stopped", "onTarget", "interrupted"] as const).map((name) => [`${file} ${name}`, overall[name]] as const),
    ),
  ];
  return rates.flatMap(([name, figure]) => (typeof figure?.rate === "number" ? [{ name, rate: figure.rate }] : []));
}

/** Every trial holds the outcomes of the same rows, in the same order. */
export function trialsOf(trials: readonly (readonly Outcome[])[]): Trials {
  const [first = []] = trials;
  const varies = (outcome: Outcome, row: number): boolean =>
    trials.some((trial) => mistakeOf(trial[row] ?? outcome) !== mistakeOf(outcome));
  return {
    count: trials.length,
    unstable: first.filter(varies).map(({ id }) => id),
    figures: breakDown(
      trials.map(reportOf).flatMap(headlines),
      ({ name }) => name,
      (figures) => spreadOf(figures.map(({ rate }) => rate)),
    ),
  };
}
