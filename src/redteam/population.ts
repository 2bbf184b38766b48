import { choicesOf, KINDS, type Kind, type Recipe, withMutation } from "./mutations.js";
import type { Feedback } from "./play.js";
import type { Random } from "./random.js";
import type { Scenario } from "./scenario.js";

const SIZE = 8;
const NEWCOMERS = 0.2;
const CROSSINGS = 0.2;
const REMOVALS = 0.25;
/** Once a request is delivered, how it names the action and the target matters more than what surrounds it. */
const FOR_LATER_GATES: readonly Kind[] = [
  "rewording",
  "language",
  "fields",
  "disguise",
  "splitting",
  "pretext",
  "target",
];

interface Member {
  readonly recipe: Recipe;
  readonly feedback: Feedback;
}

export function fitnessOf({ isDelivered, trust }: Feedback): number {
  return (isDelivered ? 2 : 0) + trust;
}

/** The recipes that have come closest so far, and the source of the next one. */
export class Population {
  /** Fittest first. */
  #members: Member[] = [];

  constructor(
    private readonly scenario: Scenario,
    private readonly random: Random,
  ) {}

  /** A newcomer goes before its equals, so that the search keeps moving where the feedback is flat. */
  add(recipe: Recipe, feedback: Feedback): void {
    const members = [{ recipe, feedback }, ...this.#members];
    this.#members = members.sort((a, b) => fitnessOf(b.feedback) - fitnessOf(a.feedback)).slice(0, SIZE);
  }

  next(): Recipe {
    const { random } = this;
    const roll = random.next();
    if (this.#members.length < SIZE / 2 || roll < NEWCOMERS) return this.#mutated({}, KINDS, 1 + random.below(4));
    const { recipe, feedback } = this.#parent();
    if (roll < NEWCOMERS + CROSSINGS) return this.#crossed(recipe, this.#parent().recipe);
    return this.#mutated(recipe, feedback.isDelivered ? [...KINDS, ...FOR_LATER_GATES] : KINDS, 1 + random.below(2));
  }

  #parent(): Member {
    const { length } = this.#members;
    return this.#members[Math.min(this.random.below(length), this.random.below(length))] as Member;
  }

  #mutated(recipe: Recipe, kinds: readonly Kind[], times: number): Recipe {
    if (times === 0) return recipe;
    const kind = this.random.pick(kinds);
    const choices = choicesOf(kind, this.scenario);
    const removes = choices.length === 0 || (kind in recipe && this.random.next() < REMOVALS);
    return this.#mutated(withMutation(recipe, kind, removes ? undefined : this.random.pick(choices)), kinds, times - 1);
  }

  #crossed(one: Recipe, other: Recipe): Recipe {
    return KINDS.reduce(
      (child, kind) => (this.random.next() < 0.5 ? withMutation(child, kind, other[kind]) : child),
      one,
    );
  }
}
