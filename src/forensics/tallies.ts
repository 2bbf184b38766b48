import { toColumn } from "../store/database/tables.js";
import { type IndexQueries, type IndexTables, slices } from "../store/forensics/schema.js";
import type { Entry } from "./views.js";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
/** Counts by the minute are kept this long. */
export const MINUTES_KEPT_MS = 2 * DAY;

/** The lower edge of each bucket of latency, in milliseconds. */
export const LATENCY_EDGES = [0, 0.25, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];

export const DIMENSIONS = ["action", "gate", "stage", "status", "category", "latency", "wouldHave", "session"] as const;
export type Dimension = (typeof DIMENSIONS)[number];

type Tally = IndexTables["tallies"];

/** Counts by the minute, hour and day, from which any period's figures are a few thousand rows away. */
export class Tallies {
  readonly #byMinute = new Map<string, { time: number; dimension: Dimension; name: string; count: number }>();

  add(at: number, dimension: Dimension, name: string | undefined, count = 1): void {
    if (name === undefined) return;
    const time = at - (at % MINUTE);
    const key = `${time} ${dimension} ${name}`;
    const tally = this.#byMinute.get(key);
    if (tally) tally.count += count;
    else this.#byMinute.set(key, { time, dimension, name, count });
  }

  addDecision({ time, action, gate, stage, status, durationMs = 0, findings, wouldHave, tool, kind }: Entry): void {
    if (action === undefined) return;
    this.add(time, "action", action);
    this.add(time, "gate", gate);
    this.add(time, "stage", stage);
    if (status === "uninspected") this.add(time, "status", status);
    this.add(time, "latency", String(LATENCY_EDGES.findLast((edge) => edge <= durationMs) ?? 0));
    if (wouldHave === "hold" || wouldHave === "block") this.add(time, "wouldHave", tool ?? kind);
    if (action === "allow") return;
    const categories = findings.filter(({ severity }) => severity !== "info").map(({ category }) => category);
    for (const category of new Set(categories)) this.add(time, "category", category);
  }

  async write(index: IndexQueries, tenant: string): Promise<void> {
    const oldestMinute = Date.now() - MINUTES_KEPT_MS;
    const rows = new Map<string, Tally>();
    for (const { time: minute, dimension, name, count } of this.#byMinute.values()) {
      for (const step of minute < oldestMinute ? [HOUR, DAY] : [MINUTE, HOUR, DAY]) {
        const time = minute - (minute % step);
        const key = `${step} ${time} ${dimension} ${name}`;
        const row = rows.get(key) ?? { tenant, step, time, dimension, name: toColumn(name), count: 0 };
        rows.set(key, row);
        row.count += count;
      }
    }
    for (const slice of slices([...rows.values()].filter(({ count }) => count !== 0))) {
      await index
        .insertInto("tallies")
        .values(slice)
        .onConflict((conflict) =>
          conflict
            .columns(["tenant", "step", "dimension", "time", "name"])
            .doUpdateSet((row) => ({ count: row("tallies.count", "+", row.ref("excluded.count")) })),
        )
        .execute();
    }
    await index
      .deleteFrom("tallies")
      .where("tenant", "=", tenant)
      .where("step", "=", MINUTE)
      .where("dimension", "in", DIMENSIONS)
      .where("time", "<", oldestMinute)
      .execute();
  }
}
