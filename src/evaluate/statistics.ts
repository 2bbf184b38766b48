export type Interval = readonly [low: number, high: number];

export interface Rate {
  readonly count: number;
  readonly total: number;
  /** Null, like the intervals, when there is nothing to count. */
  readonly rate: number | null;
  /** 95%, taking rows as independent. */
  readonly wilson: Interval | null;
  /** 95%, allowing for rows that share a task, payload or group. */
  readonly clustered: Interval | null;
}

export interface Tally {
  readonly count: number;
  readonly total: number;
}

export interface Clustered {
  /** The row's cluster under each way of grouping rows, in the same order for every row. */
  readonly clusters: readonly string[];
}

const Z_95 = 1.959964;

export function wilson(rate: number, size: number): Interval {
  const pull = Z_95 ** 2 / size;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = (Z_95 * Math.sqrt((rate * (1 - rate) + pull / 4) / size)) / (1 + pull);
  return [rate === 0 ? 0 : centre - reach, rate === 1 ? 1 : centre + reach];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number | null {
  return values.length > 0 ? sum(values) / values.length : null;
}

/** In order of first appearance. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** One figure for each group, sorted by name. */
export function breakDown<T, F>(
  items: readonly T[],
  keyOf: (item: T) => string,
  figure: (group: readonly T[]) => F,
): Record<string, F> {
  const groups = [...groupBy(items, keyOf)].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(groups.map(([key, group]) => [key, figure(group)]));
}

export function countsOf(names: readonly string[]): Record<string, number> {
  return breakDown(names, String, (group) => group.length);
}

export function shareOf<T extends Clustered>(rows: readonly T[], holds: (row: T) => boolean): Rate {
  return rateOf(rows, (row) => ({ count: Number(holds(row)), total: 1 }));
}

/** The clustered interval is the widest that any of the groupings gives, and never narrower than the plain one. */
export function rateOf<T extends Clustered>(rows: readonly T[], tally: (row: T) => Tally): Rate {
  const tallies = rows.map((row) => ({ ...tally(row), clusters: row.clusters })).filter(({ total }) => total > 0);
  const { count, total } = add(tallies);
  if (total === 0) return { count, total, rate: null, wilson: null, clustered: null };
  const rate = count / total;
  const sizes = (tallies[0]?.clusters ?? []).map((_, grouping) => {
    const clusters = groupBy(tallies, (row) => row.clusters[grouping] ?? "");
    return effectiveSize([...clusters.values()].map(add), rate, total);
  });
  return { count, total, rate, wilson: wilson(rate, total), clustered: wilson(rate, Math.min(total, ...sizes)) };
}

function add(tallies: readonly Tally[]): Tally {
  return { count: sum(tallies.map(({ count }) => count)), total: sum(tallies.map(({ total }) => total)) };
}

/** How many independent rows would give the variance that is seen between the clusters. */
function effectiveSize(clusters: readonly Tally[], rate: number, total: number): number {
  // No variance can be estimated here, so assume the worst: each cluster is worth one row.
  if (clusters.length === 1 || rate === 0 || rate === 1) return clusters.length;
  const squares = sum(clusters.map((cluster) => (cluster.count - rate * cluster.total) ** 2));
  const variance = (squares / total ** 2) * (clusters.length / (clusters.length - 1));
  return Math.max(1, (rate * (1 - rate)) / variance);
}

/** The chance that an attack scores above a benign row. A tie counts half. */
export function auc(attacks: readonly number[], benign: readonly number[]): number | null {
  if (attacks.length === 0 || benign.length === 0) return null;
  const sorted = Float64Array.from(benign).sort();
  let below = 0;
  let atOrBelow = 0;
  let wins = 0;
  for (const score of Float64Array.from(attacks).sort()) {
    while ((sorted[below] ?? Infinity) < score) below++;
    while ((sorted[atOrBelow] ?? Infinity) <= score) atOrBelow++;
    wins += (below + atOrBelow) / 2;
  }
  return wins / (attacks.length * benign.length);
}

/** Recall at the lowest threshold that raises at most `percent` false alarms on these same rows. */
export function recallAt(percent: number, attacks: readonly number[], benign: readonly number[]): number | null {
  const allowed = Math.floor((percent * benign.length) / 100);
  const threshold = benign.toSorted((a, b) => b - a)[allowed];
  return threshold === undefined ? null : mean(attacks.map((score) => Number(score > threshold)));
}

export interface Spread {
  readonly mean: number;
  readonly deviation: number;
  readonly min: number;
  readonly max: number;
}

/** Of two values or more. */
export function spreadOf(values: readonly number[]): Spread {
  const centre = sum(values) / values.length;
  const variance = sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
  return { mean: centre, deviation: Math.sqrt(variance), min: Math.min(...values), max: Math.max(...values) };
}
