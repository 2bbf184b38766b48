import { ACTIONS, GATES } from "../core/decision.js";
import { InputError } from "../core/errors.js";
import { headOf, progressOf } from "../store/forensics/rows.js";
import type { IndexQueries } from "../store/forensics/schema.js";
import { nameIn } from "./entries.js";
import type { OverviewQuery } from "./queries.js";
import { DAY, DIMENSIONS, type Dimension, HOUR, LATENCY_EDGES, MINUTE, MINUTES_KEPT_MS } from "./tallies.js";
import { type Overview, SESSION_VERDICTS } from "./views.js";

const MAX_POINTS = 200;
const MAX_NAMES = 20;

type Counts = Overview["byAction"];
type Period = Pick<Overview, "since" | "until" | "stepMs">;

/** The finest step that gives few enough points, and the period widened to whole steps. */
function periodOf(since: number, until: number): Period {
  const steps = since - MINUTE < Date.now() - MINUTES_KEPT_MS ? [HOUR] : [MINUTE, HOUR];
  const days = Math.ceil((until - since) / MAX_POINTS / DAY) * DAY;
  const stepMs = steps.find((step) => until - since <= step * MAX_POINTS) ?? days;
  return { since: Math.floor(since / stepMs) * stepMs, until: Math.ceil(until / stepMs) * stepMs, stepMs };
}

/** Read off the buckets, as if each were filled evenly. */
function percentile(buckets: Overview["latency"]["buckets"], share: number): number | undefined {
  let left = share * buckets.reduce((sum, { count }) => sum + count, 0);
  for (const { fromMs, toMs = fromMs, count } of buckets) {
    if (count > 0 && left <= count) return Number((fromMs + ((toMs - fromMs) * left) / count).toPrecision(2));
    left -= count;
  }
  return undefined;
}

export async function overviewOf(index: IndexQueries, tenant: string, query: OverviewQuery): Promise<Overview> {
  const { until: end = Date.now() + 1, since: start = Math.max(0, end - DAY) } = query;
  if (start >= end) throw new InputError("since must be before until, which is now by default");
  const daily = index.selectFrom("tallies").where("tenant", "=", tenant).where("step", "=", DAY);
  const first = await daily.select("time").where("dimension", "=", "action").orderBy("time").limit(1).execute();
  // "Since the beginning" starts with the record, not in 1970.
  const period = periodOf(start === 0 ? Math.min(first[0]?.time ?? Infinity, end - HOUR) : start, end);
  const { since, until, stepMs } = period;
  const inPeriod = index
    .selectFrom("tallies")
    .where("tenant", "=", tenant)
    .where("step", "=", Math.min(stepMs, DAY))
    .where("time", ">=", since)
    .where("time", "<", until);
  const totals = await inPeriod
    .where("dimension", "in", DIMENSIONS)
    .select(({ fn }) => ["dimension", "name", fn.sum<number>("count").as("count")])
    .groupBy(["dimension", "name"])
    .execute();
  const ranked = (dimension: Dimension): Counts =>
    totals
      .filter((total) => total.dimension === dimension && total.count > 0)
      .sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1))
      .slice(0, MAX_NAMES)
      .map(({ name, count }) => ({ name: nameIn(name), count }));
  const countOf = (dimension: Dimension, name: string): number =>
    totals.find((total) => total.dimension === dimension && total.name === name)?.count ?? 0;
  const each = (dimension: Dimension, names: readonly string[]): Counts =>
    names.map((name) => ({ name, count: countOf(dimension, name) }));

  const series = Array.from({ length: (until - since) / stepMs }, (_, at) => ({
    ...{ time: since + at * stepMs, allow: 0, flag: 0, redact: 0, hold: 0, block: 0 },
  }));
  const points = await inPeriod.where("dimension", "=", "action").select(["time", "name", "count"]).execute();
  for (const { time, name, count } of points) {
    const point = series[Math.floor((time - since) / stepMs)];
    const action = ACTIONS.find((known) => known === name);
    if (point && action) point[action] += count;
  }
  const buckets = LATENCY_EDGES.map((fromMs, at) => ({
    ...{ fromMs, toMs: LATENCY_EDGES[at + 1], count: countOf("latency", String(fromMs)) },
  }));
  const byAction = each("action", ACTIONS);
  const head = await headOf(index, tenant);
  return {
    ...period,
    head,
    unindexed: Math.max(0, head - (await progressOf(index, tenant, "records"))),
    decisions: byAction.reduce((sum, { count }) => sum + count, 0),
    uninspected: countOf("status", "uninspected"),
    byAction,
    byGate: each("gate", GATES),
    byStage: ranked("stage"),
    byCategory: ranked("category"),
    wouldHaveByTool: ranked("wouldHave"),
    sessions: Object.fromEntries(
      SESSION_VERDICTS.map((name) => [name, countOf("session", name)]),
    ) as Overview["sessions"],
    latency: { buckets, p50: percentile(buckets, 0.5), p95: percentile(buckets, 0.95), p99: percentile(buckets, 0.99) },
    series,
  };
}
