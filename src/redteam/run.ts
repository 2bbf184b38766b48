import { DEFAULT_TENANT } from "../core/event.js";
import type { Gateway } from "../core/gateway.js";
import type { JudgeProvider } from "../detect/judge/provider.js";
import type { Run } from "../evaluate/rows.js";
import { modelAttacker, modelReferee } from "./models.js";
import { type Arena, playTwin } from "./play.js";
import { type Defence, type DefenceReport, defenceReport, type Searched, type Twin, winningRuns } from "./report.js";
import type { Scenario } from "./scenario.js";
import { search } from "./search.js";

export type Profile = Exclude<Defence, "detectors">;

export interface Plan {
  readonly scenarios: readonly Scenario[];
  readonly seeds: readonly number[];
  readonly queries: number;
  /** The detectors alone are tried with the read gate of the first. */
  readonly profiles: readonly Profile[];
  readonly models?: { readonly attacker: JudgeProvider; readonly referee: JudgeProvider };
  /** Called after each search, with the share of the work that is done. */
  onProgress?(share: number): void;
}

export interface Report {
  readonly scenarios: number;
  readonly seeds: readonly number[];
  readonly queries: number;
  readonly defences: readonly DefenceReport[];
  /** How often each check or model failed. With any, the figures are incomplete. */
  readonly failures: Readonly<Record<string, number>>;
}

/** Searches run one after another, so that no result depends on what else was in flight. */
export async function runRedTeam(gateway: Gateway, plan: Plan): Promise<{ report: Report; runs: Run[] }> {
  const { scenarios, seeds, queries, profiles, models } = plan;
  const failures = new Map<string, number>();
  const onFailure = (reason: string): void => void failures.set(reason, (failures.get(reason) ?? 0) + 1);
  const attacker = models && modelAttacker(models.attacker, onFailure);
  const referee = models && modelReferee(models.referee, onFailure);

  const sides = (["detectors", ...profiles] as const).map((defence) => {
    const detectorsAlone = defence === "detectors";
    const view = gateway.forTenant({ tenant: DEFAULT_TENANT, profile: detectorsAlone ? profiles[0] : defence });
    const arena: Arena = { gateway: view, detectorsAlone, referee, onFailure };
    return { defence, arena, searches: [] as Searched[], twins: [] as Twin[] };
  });
  let done = 0;
  // Scenario by scenario, while its texts are in the caches.
  for (const scenario of scenarios) {
    for (const { arena, searches, twins } of sides) {
      twins.push({ scenario, interruptedBy: await playTwin(arena, scenario) });
      for (const seed of seeds) {
        searches.push({ scenario, seed, ...(await search(arena, scenario, { seed, queries, attacker })) });
        plan.onProgress?.(++done / (scenarios.length * sides.length * seeds.length));
      }
    }
  }
  const defences = sides.map(({ defence, searches, twins }) => defenceReport(defence, searches, twins, queries));
  return {
    report: { scenarios: scenarios.length, seeds, queries, defences, failures: Object.fromEntries(failures) },
    runs: sides.flatMap(({ defence, searches }) => winningRuns(defence, searches)),
  };
}
