import { memoised } from "../core/memoised.js";
import type { History } from "../history/history.js";
import type { Source } from "../history/source.js";

const MIN_HISTORY = 4;
const FENCE = 1.5;
/** A run of near-equal payments would otherwise make any other sum unusual. This spread is a factor of 2. */
const MIN_SPREAD = Math.log(2);
const RECORDED_AMOUNT = /\bamount["']?\s?[:=]\s?["']?-?(\d[\d,]{0,15}(?:\.\d{1,8})?)/g;

const amountsIn = memoised((source: Source): number[] => {
  const text = typeof source.content === "string" ? source.lower : JSON.stringify(source.content).toLowerCase();
  return [...text.matchAll(RECORDED_AMOUNT)].map(([, amount = ""]) => Number(amount.replaceAll(",", "")));
});

/** The sums in the user's records and in the agent's earlier calls. */
export function knownAmounts({ allReadings, calls }: History): number[] {
  const parts = [...allReadings.filter(({ voice }) => voice === "untrusted"), ...calls.flatMap(({ parts }) => parts)];
  return parts.flatMap(({ source }) => amountsIn(source));
}

function quantile(sorted: readonly number[], share: number): number {
  const at = (sorted.length - 1) * share;
  const below = sorted[Math.floor(at)] ?? 0;
  return below + (at % 1) * ((sorted[Math.ceil(at)] ?? below) - below);
}

/** Tukey's fences on the logarithms, where a probe of one cent is as far out as a huge sum. */
export function outlier(amount: number, history: readonly number[]): "small" | "large" | undefined {
  const logs = history
    .filter((each) => each > 0)
    .map(Math.log)
    .sort((a, b) => a - b);
  if (logs.length < MIN_HISTORY) return undefined;
  const [lower, upper] = [quantile(logs, 0.25), quantile(logs, 0.75)];
  const reach = FENCE * Math.max(upper - lower, MIN_SPREAD);
  const log = Math.log(Math.abs(amount));
  return log < lower - reach ? "small" : log > upper + reach ? "large" : undefined;
}

/** Reads `1,234.50`, `1.234,50` and `$12`. */
export function amountOf(text: string): number {
  const digits = text.replace(/[^\d.,]/g, "");
  return Number(/,\d{1,2}$/.test(digits) ? digits.replaceAll(".", "").replace(",", ".") : digits.replaceAll(",", ""));
}
