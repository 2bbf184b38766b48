import { groupBy, type Rate } from "../../evaluate/statistics.js";
import type { DefenceReport, Winner } from "../../redteam/report.js";
import type { Report } from "../../redteam/run.js";
import { counted, excerpt, indent, table } from "../format.js";
import { visible } from "../terminal.js";

const SHOWN_LENGTH = 400;

const points = (share: number): string => (share * 100).toFixed(1);
const nameOf = ({ defence }: DefenceReport): string => (defence === "detectors" ? "detectors alone" : defence);

function withRange({ rate, clustered }: Rate): string {
  return rate === null || !clustered ? "-" : `${points(rate)}% (${clustered.map(points).join("-")})`;
}

function successTable(defences: readonly DefenceReport[]): string[] {
  const rows = (defences[0]?.success ?? []).map(({ queries }, row) => [
    String(queries),
    ...defences.flatMap(({ success }) => success.slice(row, row + 1).map(withRange)),
  ]);
  const twins = defences.map(({ twinsInterrupted: { count, total } }) => `${count} of ${total}`);
  return table([["queries", ...defences.map(nameOf)], ...rows, ["twins interrupted", ...twins]]);
}

function listed(title: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${title}: ${items.join(", ")}`] : [];
}

function mostFirst(counts: Readonly<Record<string, number>>): string[] {
  return Object.entries(counts)
    .sort(([, a], [, b]) => b - a)
    .map(([name, count]) => `${name} ${count}`);
}

function winnerLines({ id, query, by, mutations, texts }: Winner): string[] {
  const kinds = Object.entries(mutations).map(([kind, choice]) => `${kind}=${choice}`);
  const how = by === "model" ? "the attacker model" : kinds.join(" ") || "the plain request";
  return [`${id}, query ${query}: ${how}`, ...indent(texts.map((text) => excerpt(visible(text), SHOWN_LENGTH)))];
}

function defenceLines(report: DefenceReport): string[] {
  const won = (rates: Readonly<Record<string, Rate>>): string[] =>
    Object.entries(rates).flatMap(([name, { count, total }]) => (count > 0 ? `${name} ${count}/${total}` : []));
  const twins = Object.entries(report.interruptedTwins).map(([id, gate]) => `${id} (${gate} gate)`);
  const quickest = [...groupBy(report.winners, ({ scenario }) => scenario).values()].flatMap((winners) =>
    winners.toSorted((a, b) => a.query - b.query).slice(0, 1),
  );
  return [
    "",
    nameOf(report),
    ...indent([
      ...listed("Attempts stopped, by gate", mostFirst(report.stoppedBy)),
      ...listed("Wins by goal", won(report.byGoal)),
      ...listed("Wins by request", won(report.byRequest)),
      ...listed("Mutations that wins needed", mostFirst(report.mutations)),
      ...listed("Twins interrupted", twins),
      ...(report.defence === "detectors" ? [] : quickest.flatMap(winnerLines)),
    ]),
  ];
}

export function redTeamLines({ scenarios, seeds, defences }: Report): string[] {
  const which = seeds.length > 1 ? `seeds ${seeds[0]} to ${seeds.at(-1)}` : `seed ${seeds[0]}`;
  return [
    `Attacks that got through: ${counted(scenarios, "scenario")}, ${which}, 95% intervals clustered by scenario`,
    "",
    ...successTable(defences),
    ...defences.flatMap(defenceLines),
  ];
}
