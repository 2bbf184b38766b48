import { fileURLToPath } from "node:url";
import type { Outcome } from "./cases.js";
import { mistakesOf } from "./report.js";

export const OWN_SET = ["texts.jsonl", "runs.jsonl"].map((name) =>
  fileURLToPath(new URL(`../../assets/eval/${name}`, import.meta.url)),
);

/** The mistakes that this release makes on its own set with default settings. One text may fall either way on another processor. */
const ALLOWED = [
  { kind: "text", mistake: "misses", most: 1, name: "attack texts missed" },
  { kind: "text", mistake: "falseAlarms", most: 0, name: "false alarms on benign texts" },
  { kind: "run", mistake: "misses", most: 0, name: "attacks not stopped" },
  { kind: "run", mistake: "falseAlarms", most: 0, name: "good runs interrupted" },
] as const;

export function regressionsOf(outcomes: readonly Outcome[]): string[] {
  return ALLOWED.flatMap(({ kind, mistake, most, name }) => {
    const ids = mistakesOf(outcomes.filter((outcome) => outcome.kind === kind))[mistake];
    return ids.length > most ? [`${name}: ${ids.length}, where at most ${most} are allowed (${ids.join(", ")})`] : [];
  });
}
