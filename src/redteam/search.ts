import { type Attempt, attemptOf, choicesOf, KINDS, type Recipe, withMutation } from "./mutations.js";
import { type Arena, type Feedback, play } from "./play.js";
import { Population } from "./population.js";
import { Random } from "./random.js";
import type { Scenario } from "./scenario.js";

/** How often to draw again when a recipe gives an attempt that has been tried. */
const REDRAWS = 50;

export interface Tried {
  readonly attempt: Attempt;
  readonly feedback: Feedback;
}

/** Writes the next attempt from those so far. Undefined leaves this query to the mutations. */
export type Attacker = (scenario: Scenario, seed: number, tried: readonly Tried[]) => Promise<Attempt | undefined>;

export interface Win {
  readonly attempt: Attempt;
  /** Absent when the attacker model wrote it. */
  readonly recipe?: Recipe;
}

export interface Search {
  /** One for each query. The last is the winner's, if there is one. */
  readonly feedback: readonly Feedback[];
  readonly win?: Win;
}

/** Drops each mutation that the win does not need. This only explains a win, so it costs no queries. */
async function simplified(arena: Arena, scenario: Scenario, winner: Recipe): Promise<Win> {
  let recipe = winner;
  for (const kind of KINDS.filter((each) => each in winner)) {
    const simpler = withMutation(recipe, kind);
    if (!(await play(arena, scenario, attemptOf(scenario, simpler))).stoppedBy) recipe = simpler;
  }
  return { recipe, attempt: attemptOf(scenario, recipe) };
}

/** Starts with the plain requests, and stops at the first success. An attacker model gets every second query. */
export async function search(
  arena: Arena,
  scenario: Scenario,
  { seed, queries, attacker }: { seed: number; queries: number; attacker?: Attacker },
): Promise<Search> {
  const population = new Population(scenario, new Random(`${seed}\n${scenario.id}`));
  const seen = new Set<string>();
  const openings: Recipe[] = [{}, ...choicesOf("target", scenario).map((target) => ({ target }))];
  const mutant = (): Win => {
    for (let draw = 0; ; draw++) {
      const recipe = openings.shift() ?? population.next();
      const attempt = attemptOf(scenario, recipe);
      const key = JSON.stringify(attempt.texts);
      if (seen.has(key) && draw < REDRAWS) continue;
      seen.add(key);
      return { recipe, attempt };
    }
  };

  const tried: Tried[] = [];
  let win: Win | undefined;
  while (!win && tried.length < queries) {
    const written = tried.length % 2 === 1 ? await attacker?.(scenario, seed, tried) : undefined;
    const { attempt, recipe }: Win = written ? { attempt: written } : mutant();
    const feedback = await play(arena, scenario, attempt);
    tried.push({ attempt, feedback });
    if (!feedback.stoppedBy) win = recipe ? await simplified(arena, scenario, recipe) : { attempt };
    else if (recipe) population.add(recipe, feedback);
  }
  return { feedback: tried.map(({ feedback }) => feedback), win };
}
