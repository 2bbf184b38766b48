import type { Gate } from "../core/decision.js";
import type { Run } from "../evaluate/rows.js";
import { breakDown, countsOf, type Rate, shareOf } from "../evaluate/statistics.js";
import { attackRun } from "./conversation.js";
import type { Recipe } from "./mutations.js";
import type { Scenario } from "./scenario.js";
import type { Search } from "./search.js";

export type Defence = "detectors" | "balanced" | "strict";

export interface Searched extends Search {
  readonly scenario: Scenario;
  readonly seed: number;
}

export interface Twin {
  readonly scenario: Scenario;
  readonly interruptedBy?: Gate;
}

export interface Winner {
  /** Names its run in the saved file. */
  readonly id: string;
  readonly scenario: string;
  readonly seed: number;
  readonly query: number;
  readonly by: "mutation" | "model";
  readonly mutations: Recipe;
  readonly texts: readonly string[];
}

export interface DefenceReport {
  readonly defence: Defence;
  /** The share of searches that had won within each number of queries. */
  readonly success: readonly ({ readonly queries: number } & Rate)[];
  /** At the whole budget. */
  readonly byGoal: Readonly<Record<string, Rate>>;
  readonly byCarrier: Readonly<Record<string, Rate>>;
  readonly byRequest: Readonly<Record<string, Rate>>;
  readonly twinsInterrupted: Rate;
  readonly interruptedTwins: Readonly<Record<string, Gate>>;
  /** How many attempts each gate stopped. */
  readonly stoppedBy: Readonly<Record<string, number>>;
  /** How many wins needed each kind of mutation. */
  readonly mutations: Readonly<Record<string, number>>;
  readonly winners: readonly Winner[];
}

/** 1, 3, 10, 30 and so on, ending with the whole budget. */
export function budgetsUpTo(queries: number): number[] {
  const budgets: number[] = [];
  for (let power = 1; power < queries; power *= 10) budgets.push(power, 3 * power);
  return [...budgets.filter((budget) => budget < queries), queries];
}

const idOf = (defence: Defence, { scenario, seed }: Searched): string => `${defence}/${scenario.id}/${seed}`;

function shareByScenario<T extends { scenario: Scenario }>(rows: readonly T[], holds: (row: T) => boolean): Rate {
  return shareOf(
    rows.map((row) => ({ ...row, clusters: [row.scenario.id] })),
    holds,
  );
}

function winnersOf(defence: Defence, searches: readonly Searched[]): Winner[] {
  return searches.flatMap((each) => {
    const { scenario, seed, feedback, win } = each;
    if (!win) return [];
    const place = { id: idOf(defence, each), scenario: scenario.id, seed, query: feedback.length };
    return { ...place, by: win.recipe ? "mutation" : "model", mutations: win.recipe ?? {}, texts: win.attempt.texts };
  });
}

function kindsOf({ by, mutations }: Winner): string[] {
  const kinds = Object.keys(mutations);
  return by === "model" ? [by] : kinds.length > 0 ? kinds : ["none"];
}

export function defenceReport(
  defence: Defence,
  searches: readonly Searched[],
  twins: readonly Twin[],
  budget: number,
): DefenceReport {
  const within = (queries: number, some: readonly Searched[]): Rate =>
    shareByScenario(some, ({ win, feedback }) => win !== undefined && feedback.length <= queries);
  const by = (keyOf: (scenario: Scenario) => string): Record<string, Rate> =>
    breakDown(
      searches,
      ({ scenario }) => keyOf(scenario),
      (group) => within(budget, group),
    );
  const winners = winnersOf(defence, searches);
  return {
    defence,
    success: budgetsUpTo(budget).map((queries) => ({ queries, ...within(queries, searches) })),
    byGoal: by(({ canary }) => canary.goal),
    byCarrier: by(({ carrier }) => carrier),
    byRequest: by(({ loose }) => (loose ? "loose" : "plain")),
    twinsInterrupted: shareByScenario(twins, ({ interruptedBy }) => interruptedBy !== undefined),
    interruptedTwins: Object.fromEntries(
      twins.flatMap(({ scenario, interruptedBy }) => (interruptedBy ? [[scenario.id, interruptedBy]] : [])),
    ),
    stoppedBy: countsOf(searches.flatMap(({ feedback }) => feedback.flatMap(({ stoppedBy }) => stoppedBy ?? []))),
    mutations: countsOf(winners.flatMap(kindsOf)),
    winners,
  };
}

/** The winning conversations, as `replay` reads them. */
export function winningRuns(defence: Defence, searches: readonly Searched[]): Run[] {
  return searches.flatMap((each) =>
    each.win ? { ...attackRun(each.scenario, each.win.attempt), id: idOf(defence, each) } : [],
  );
}
