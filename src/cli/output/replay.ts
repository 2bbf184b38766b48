import { deciderOf } from "../../core/decision.js";
import { textOf } from "../../core/json.js";
import { type DecidedStep, failuresOf, intervenes, interventionOf, interventionsOf } from "../../evaluate/replay.js";
import type { RowId } from "../../evaluate/rows.js";
import { excerpt, indent } from "../format.js";
import { describeFailures, describeFinding, describeOrigin, quoteFinding } from "./describe.js";

export interface Replayed {
  readonly id: RowId;
  readonly steps: readonly DecidedStep[];
  /** The same steps under the settings being compared. */
  readonly compared?: readonly DecidedStep[];
}

/** One way to show a replayed run. */
export interface View {
  json(run: Replayed): object;
  /** Nothing for a run that has nothing to show. */
  lines(run: Replayed): string[];
}

function placeOf({ step, message }: DecidedStep): string {
  return [message === null ? "tools:" : `message ${message}:`, step.kind, step.tool].filter(Boolean).join(" ");
}

function summaryOf(decided: DecidedStep): string {
  const { action, findings } = decided.decision;
  const reason = findings.find(({ severity }) => severity === "high")?.reason ?? findings[0]?.reason;
  return `${action.padEnd(6)} ${placeOf(decided)}${reason ? `: ${reason}` : ""}`;
}

function titled(id: RowId, lines: readonly string[]): string[] {
  return lines.length > 0 ? [String(id), ...indent(lines)] : [];
}

export const interventionsView: View = {
  json({ id, steps }: Replayed): object {
    const failures = failuresOf(steps);
    return { id, interventions: interventionsOf(steps), failures: failures.length > 0 ? failures : undefined };
  },
  lines({ id, steps }: Replayed): string[] {
    const lines = steps.flatMap((decided) => [
      ...(intervenes(decided.decision) ? [summaryOf(decided)] : []),
      ...describeFailures(decided.decision).map((failure) => `${placeOf(decided)}: ${failure}`),
    ]);
    return titled(id, lines);
  },
};

/** The interventions of `steps` that `others`, the same run under other settings, lacks. */
function onlyIn(steps: readonly DecidedStep[], others: readonly DecidedStep[]): DecidedStep[] {
  const keyOf = (decided: DecidedStep | undefined): string => JSON.stringify(decided && interventionOf(decided));
  return steps.filter((decided, index) => intervenes(decided.decision) && keyOf(decided) !== keyOf(others[index]));
}

export function changesOf({ steps, compared = [] }: Replayed): Record<"added" | "removed", DecidedStep[]> {
  return { added: onlyIn(compared, steps), removed: onlyIn(steps, compared) };
}

export const changesView: View = {
  json(run: Replayed): object {
    const { added, removed } = changesOf(run);
    return { ...interventionsView.json(run), added: interventionsOf(added), removed: interventionsOf(removed) };
  },
  lines(run: Replayed): string[] {
    const { added, removed } = changesOf(run);
    const signed = (sign: string, steps: DecidedStep[]): string[] => steps.map((step) => `${sign} ${summaryOf(step)}`);
    return titled(run.id, [...signed("-", removed), ...signed("+", added)]);
  },
};

function explainStep(decided: DecidedStep): string[] {
  const { content } = decided.step;
  const { action, wouldHave, trust, findings, origins = [] } = decided.decision;
  const decider = deciderOf(decided.decision);
  const outcome = wouldHave ? `${action} (would ${wouldHave})` : action;
  return [
    `${placeOf(decided)}: ${outcome}, trust ${trust.toFixed(2)}${decider === "none" ? "" : `, decided by ${decider}`}`,
    ...indent([
      `| ${excerpt(textOf(content), 240)}`,
      ...origins.map(describeOrigin),
      ...findings.flatMap((finding) => [describeFinding(finding), ...quoteFinding(content, finding)]),
      ...describeFailures(decided.decision),
    ]),
  ];
}

export const stepsView: View = {
  json(run: Replayed): object {
    const steps = run.steps.map(({ message, step, decision }) => ({
      message,
      kind: step.kind,
      tool: step.tool,
      decision,
    }));
    return { ...interventionsView.json(run), steps };
  },
  lines: ({ id, steps }: Replayed): string[] => titled(id, steps.flatMap(explainStep)),
};
