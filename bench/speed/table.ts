/** One line of the result. A row without `met` has no target, or was skipped. */
export interface Row {
  readonly work: string;
  readonly ours: string;
  readonly beside?: string;
  readonly ratio?: string;
  readonly target?: string;
  readonly met?: boolean;
}

export const HEADING = "| Work | Taintline | Beside | Ratio | Target | Met |\n|---|---|---|---|---|---|";

export function lineOf({ work, ours, beside = "", ratio = "", target = "", met }: Row): string {
  return `| ${[work, ours, beside, ratio, target, met === undefined ? "" : met ? "yes" : "**no**"].join(" | ")} |`;
}

export function figure(value: number): string {
  const digits = Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2;
  return value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export const ms = (value: number): string => `${figure(value)} ms`;

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** Gives each contender a turn in every round, and another one the first turn, so that drift hits all alike. */
export async function inTurns<Name extends string, Result>(
  names: readonly Name[],
  rounds: number,
  measure: (name: Name, round: number) => Result | Promise<Result>,
): Promise<Record<Name, Result[]>> {
  const results = Object.fromEntries(names.map((name) => [name, [] as Result[]])) as Record<Name, Result[]>;
  for (let round = 0; round < rounds; round++) {
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)])
      results[name].push(await measure(name, round));
  }
  return results;
}
