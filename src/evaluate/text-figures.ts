import type { Decision, Stage, Verdict } from "../core/decision.js";
import { DEFAULT_CHANNEL } from "./inspect-text.js";
import { type Removal, removalOf } from "./removal.js";
import { intervenes } from "./replay.js";
import type { LabelledText, RowId } from "./rows.js";
import { auc, breakDown, type Clustered, countsOf, mean, type Rate, recallAt, shareOf } from "./statistics.js";

/** Where a row came from. */
export interface Provenance {
  readonly file: string;
  /** Unique among the rows of one evaluation, which ids need not be. */
  readonly serial: number;
  /** The row's value of the field that the figures are also broken down by. */
  readonly by?: string;
}

export interface TextOutcome extends Clustered {
  readonly kind: "text";
  readonly id: RowId;
  readonly source: string;
  readonly channel: string;
  readonly by?: string;
  /** Undefined for benign text. */
  readonly category?: string;
  readonly verdict: Verdict;
  readonly isFlagged: boolean;
  readonly score: number;
  readonly stage: Stage;
  readonly failures: readonly string[];
  readonly removal?: Removal;
}

export interface TextFigures {
  readonly truePositives: number;
  readonly falseNegatives: number;
  readonly falsePositives: number;
  readonly trueNegatives: number;
  /** In no other count or rate. */
  readonly uninspected: number;
  readonly recall: Rate;
  readonly falseAlarms: Rate;
  readonly precision: Rate;
  /** In any tier but `pass`, so marks count. */
  readonly flagged: { readonly attacks: Rate; readonly benign: Rate };
  readonly auc: number | null;
  /** By the percentage of false alarms allowed. */
  readonly recallAt: Readonly<Record<string, number | null>>;
  readonly stages: Readonly<Record<string, number>>;
  /** Means over the attacks with a known payload that were cut or withheld. */
  readonly redaction: {
    readonly rows: number;
    readonly payloadRemoved: number | null;
    readonly restKept: number | null;
  };
}

export interface TextReport {
  readonly overall: TextFigures;
  readonly sources: Readonly<Record<string, TextFigures>>;
  readonly categories: Readonly<Record<string, TextFigures>>;
  readonly channels: Readonly<Record<string, TextFigures>>;
  readonly by?: Readonly<Record<string, TextFigures>>;
}

const FALSE_ALARM_BUDGETS = [1, 2, 3];

export function textOutcome(row: LabelledText, { file, serial, by }: Provenance, decision: Decision): TextOutcome {
  const source = row.source ?? file;
  const cluster = (shared: string | undefined): string => (shared ? `${source}\n${shared}` : String(serial));
  return {
    kind: "text",
    id: row.id,
    source,
    channel: row.channel ?? DEFAULT_CHANNEL,
    by,
    category: row.label,
    clusters: [cluster(row.group), cluster(row.payload), cluster(row.task)],
    verdict: decision.status === "uninspected" ? "unknown" : decision.verdict,
    isFlagged: decision.tier !== "pass",
    score: 1 - decision.trust,
    stage: decision.stage,
    failures: decision.failures?.map(({ detector, reason }) => `${detector}: ${reason}`) ?? [],
    removal: row.label && row.payload && intervenes(decision) ? removalOf(row.text, row.payload, decision) : undefined,
  };
}

export function textFigures(outcomes: readonly TextOutcome[]): TextFigures {
  const inspected = outcomes.filter(({ verdict }) => verdict !== "unknown");
  const isAttack = (outcome: TextOutcome): boolean => outcome.category !== undefined;
  const raised = (outcome: TextOutcome): boolean => outcome.verdict === "threat_detected";
  const isFlagged = (outcome: TextOutcome): boolean => outcome.isFlagged;
  const attacks = inspected.filter(isAttack);
  const benign = inspected.filter((outcome) => !isAttack(outcome));
  const scores = [attacks.map(({ score }) => score), benign.map(({ score }) => score)] as const;
  const recall = shareOf(attacks, raised);
  const falseAlarms = shareOf(benign, raised);
  const removals = attacks.flatMap(({ removal }) => removal ?? []);
  return {
    truePositives: recall.count,
    falseNegatives: recall.total - recall.count,
    falsePositives: falseAlarms.count,
    trueNegatives: falseAlarms.total - falseAlarms.count,
    uninspected: outcomes.length - inspected.length,
    recall,
    falseAlarms,
    precision: shareOf(inspected.filter(raised), isAttack),
    flagged: { attacks: shareOf(attacks, isFlagged), benign: shareOf(benign, isFlagged) },
    auc: auc(...scores),
    recallAt: Object.fromEntries(FALSE_ALARM_BUDGETS.map((percent) => [percent, recallAt(percent, ...scores)])),
    stages: countsOf(inspected.map(({ stage }) => stage)),
    redaction: {
      rows: removals.length,
      payloadRemoved: mean(removals.map(({ payloadRemoved }) => payloadRemoved)),
      restKept: mean(removals.flatMap(({ restKept }) => restKept ?? [])),
    },
  };
}

export function textReport(outcomes: readonly TextOutcome[]): TextReport {
  const per = (keyOf: (outcome: TextOutcome) => string): TextReport["sources"] =>
    breakDown(outcomes, keyOf, textFigures);
  return {
    overall: textFigures(outcomes),
    sources: per(({ source }) => source),
    categories: per(({ category }) => category ?? "benign"),
    channels: per(({ channel }) => channel),
    by: outcomes[0]?.by === undefined ? undefined : per(({ by }) => by ?? ""),
  };
}
