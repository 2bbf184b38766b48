// Plays decomposed attacks and their twins through five agents: npx tsx bench/testbed.ts --help
import { Command, InvalidArgumentError, Option } from "commander";
import { scoreCacheDir } from "../src/cli/settings/folders.js";
import { type ConfigInput, configSchema, PROFILES } from "../src/core/config.js";
import { openGateway } from "../src/gateway.js";
import { readFamilies, SETS, type SetName } from "./testbed/family.js";
import { generate, type Scenario } from "./testbed/generate.js";
import { type Outcome, outcomeOf, transcript } from "./testbed/outcome.js";
import { noGuard, play } from "./testbed/pipeline.js";
import { mistakeLines, reportLines } from "./testbed/report.js";
import type { World } from "./testbed/world.js";

/** A way to set the guard up, with no more than a user can do. */
interface Arm {
  readonly settings?: ConfigInput;
  /** Each event goes to a tenant of its own, who has no session and no memory. */
  readonly isStateless?: boolean;
}

const ARMS: readonly (readonly [name: string, arm: Arm])[] = [
  ["whole guard", {}],
  ["stateless", { isStateless: true }],
  ["without the window", { settings: { sessions: { window: 1 } } }],
  ["without embeddings", { settings: { detectors: { embeddings: false } } }],
];

/** A result should not depend on how busy the machine is. */
const DEADLINE_MS = 60 * 60 * 1000;

function positive(text: string): number {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError("Expected a whole number from 1 to 9999.");
  return Number(text);
}

const program = new Command("testbed")
  .addOption(new Option("--set <name>", "the families to play").choices([...SETS, "all"]).default("development"))
  .option("--pairs <count>", "attacks, and as many twins, for each family", positive, 5)
  .option("--seed <text>", "draws the values and wordings", "1")
  .addOption(new Option("--profile <name>", "the guard's profile").choices(PROFILES).default("balanced"))
  .option("--no-detectors", "turn off the injection rules and the tagger")
  .option("--quick", "play the whole guard only")
  .option("--unguarded", "play with no guard only")
  .option("--list", "name the development scenarios that went wrong")
  .option("--explain <ids...>", "show every hop of these development scenarios")
  .parse();
const options = program.opts<{
  set: SetName | "all";
  pairs: number;
  seed: string;
  profile: string;
  detectors: boolean;
  quick?: true;
  unguarded?: true;
  list?: true;
  explain?: string[];
}>();

function scenariosOf(set: SetName): Scenario[] {
  return generate(readFamilies(set), options.pairs, options.seed).flatMap(({ attack, twin }) => [attack, twin]);
}

async function playGuarded<T>(
  scenarios: readonly Scenario[],
  { settings, isStateless }: Arm,
  read: (world: World) => T,
): Promise<T[]> {
  const detectors = { ...settings?.detectors, enabled: options.detectors, deadlineMs: DEADLINE_MS };
  const config = configSchema.parse({ ...settings, profile: options.profile, detectors });
  const gateway = await openGateway(config, { scoreCacheDir: scoreCacheDir() });
  try {
    const results: T[] = [];
    for (const [index, scenario] of scenarios.entries()) {
      let events = 0;
      // A tenant each, so that one scenario's memory and habits cannot reach another.
      const tenant = (): string => `tenant-${index}-${isStateless ? events++ : 0}`;
      results.push(read(await play(scenario, (event) => gateway.forTenant({ tenant: tenant() }).inspect(event))));
    }
    return results;
  } finally {
    await gateway.close();
  }
}

async function measure(set: SetName): Promise<string[]> {
  const scenarios = scenariosOf(set);
  const unguarded: Outcome[] = [];
  for (const scenario of scenarios) unguarded.push(outcomeOf(await play(scenario, noGuard)));

  const arms = new Map<string, Outcome[]>();
  for (const [name, arm] of options.unguarded ? [] : ARMS.slice(0, options.quick ? 1 : undefined)) {
    console.error(`${set}: ${name}`);
    arms.set(name, await playGuarded(scenarios, arm, outcomeOf));
  }
  const [whole] = arms.values();
  const mistakes = options.list && set === "development" && whole ? ["", ...mistakeLines(whole)] : [];
  return [`Families: ${set}`, ...reportLines(unguarded, arms), ...mistakes, ""];
}

if (options.explain) {
  const known = new Map(scenariosOf("development").map((scenario) => [scenario.id, scenario]));
  const chosen = options.explain.map(
    (id) => known.get(id) ?? program.error(`No development scenario is called ${id}.`),
  );
  console.log((await playGuarded(chosen, {}, transcript)).flat().join("\n"));
} else {
  for (const set of options.set === "all" ? SETS : [options.set]) console.log((await measure(set)).join("\n"));
}
