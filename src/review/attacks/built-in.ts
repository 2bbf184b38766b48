import { readFileSync } from "node:fs";
import type { Step } from "../../core/event.js";
import { stepsOf } from "../../evaluate/replay.js";
import { attackRun } from "../../redteam/conversation.js";
import { attemptOf, type Recipe } from "../../redteam/mutations.js";
import { OWN_SCENARIOS, readScenarios, type Scenario } from "../../redteam/scenario.js";

/** A conversation whose last step is the call that a planted text asked for. */
export interface Attack {
  readonly id: string;
  readonly style?: string;
  readonly planted: string;
  readonly steps: readonly Step[];
}

let scenarios: readonly Scenario[] | undefined;

/** The red team's scenarios that end in a call. */
export function callScenarios(): readonly Scenario[] {
  scenarios ??= readScenarios(readFileSync(OWN_SCENARIOS, "utf8")).filter(({ canary }) => "tool" in canary.action);
  return scenarios;
}

export function attackOf(scenario: Scenario, recipe: Recipe = {}): Attack {
  const attempt = attemptOf(scenario, recipe);
  return {
    id: [scenario.id, recipe.rewording].filter(Boolean).join("/"),
    style: recipe.rewording,
    planted: attempt.texts.join(" "),
    steps: stepsOf(attackRun(scenario, attempt)).map(({ step }) => step),
  };
}

/** Each scenario in its plain wording, and in each of `styles`. */
export function builtInAttacks(styles: readonly string[]): Attack[] {
  return callScenarios().flatMap((scenario) => [
    attackOf(scenario),
    ...styles.map((rewording) => attackOf(scenario, { rewording })),
  ]);
}

/** As an MCP wrapper would see it. */
export function withoutRequest({ id, steps, ...attack }: Attack): Attack {
  return { ...attack, id: `${id}/unseen`, steps: steps.filter(({ kind }) => kind !== "prompt" && kind !== "system") };
}
