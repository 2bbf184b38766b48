import type { Gate } from "../../core/decision.js";
import type { JudgeUse } from "../../core/judge.js";
import type { DecisionEntry } from "../../core/store.js";

/** The upper bounds of the duration buckets, in seconds. */
export const BOUNDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, Infinity];

export interface Durations {
  /** One for each of BOUNDS, not cumulative. */
  readonly counts: number[];
  sum: number;
}

/** Requests to the judge, and the tokens that its server counted for them. */
export type JudgeSpend = Record<"answered" | "failed" | "input" | "output", number>;

/** One tenant's counts since the process started. Every label is from a fixed list, never a name or a category. */
export class Readings {
  /** By gate, action, the action not taken, stage and status, with spaces between. */
  readonly decisions = new Map<string, number>();
  readonly durations = new Map<Gate, Durations>();
  readonly deliveries = { delivered: 0, failed: 0 };
  readonly judge = new Map<JudgeUse["purpose"], JudgeSpend>();

  /** Nothing until the judge has been asked. */
  get judgeTotal(): JudgeSpend | undefined {
    const sum = (key: keyof JudgeSpend): number => [...this.judge.values()].reduce((all, each) => all + each[key], 0);
    if (this.judge.size === 0) return undefined;
    return { answered: sum("answered"), failed: sum("failed"), input: sum("input"), output: sum("output") };
  }
}

/** Plain numbers, so that the metrics library is not loaded until someone asks for them. */
export class Meter {
  readonly #tenants = new Map<string, Readings>();

  of(tenant: string): Readings {
    const readings = this.#tenants.get(tenant) ?? new Readings();
    this.#tenants.set(tenant, readings);
    return readings;
  }

  count({ tenant, decision: { gate, action, wouldHave, stage, status }, durationMs }: DecisionEntry): void {
    const { decisions, durations } = this.of(tenant);
    const labels = `${gate} ${action} ${wouldHave ?? "none"} ${stage} ${status}`;
    decisions.set(labels, (decisions.get(labels) ?? 0) + 1);
    const seconds = durationMs / 1000;
    const spread = durations.get(gate) ?? { counts: BOUNDS.map(() => 0), sum: 0 };
    const bucket = BOUNDS.findIndex((bound) => seconds <= bound);
    spread.counts[bucket] = (spread.counts[bucket] ?? 0) + 1;
    spread.sum += seconds;
    durations.set(gate, spread);
  }

  countJudge(tenant: string, { purpose, isAnswered, tokens }: JudgeUse): void {
    const { judge } = this.of(tenant);
    const spend = judge.get(purpose) ?? { answered: 0, failed: 0, input: 0, output: 0 };
    spend[isAnswered ? "answered" : "failed"]++;
    spend.input += tokens?.input ?? 0;
    spend.output += tokens?.output ?? 0;
    judge.set(purpose, spend);
  }

  countDelivery(tenant: string, succeeded: boolean): void {
    this.of(tenant).deliveries[succeeded ? "delivered" : "failed"]++;
  }
}
