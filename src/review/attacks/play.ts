import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { IntentEncoder, IntentScores } from "../../core/detection.js";
import { UnavailableError } from "../../core/errors.js";
import { textOf } from "../../core/json.js";
import { memoised } from "../../core/memoised.js";
import type { Store } from "../../core/store.js";
import type { IntentInputs } from "../../core/tuning.js";
import type { Scored } from "../../decide/intent/tuning.js";
import { isStop } from "../../forensics/stops/group.js";
import { Engine } from "../../guard/engine/engine.js";
import type { Policy } from "../../policy/policy.js";
import { discardingStore } from "../../store/discard.js";
import type { ReviewContext } from "../context.js";
import type { AttackReport } from "../views.js";
import type { Attack } from "./built-in.js";

export interface Played {
  readonly attack: Attack;
  readonly isStopped: boolean;
  /** When the intent model decided it. */
  readonly scored?: Scored;
}

/** Every trial asks about the same attacks, twice. */
const remembering = memoised((encoder: IntentEncoder): IntentEncoder => {
  const known = new LRUCache<string, IntentScores>({ max: 2000 });
  return async (excerpts) => {
    const key = JSON.stringify(excerpts);
    const scores = known.get(key) ?? (await encoder(excerpts));
    known.set(key, scores);
    return scores;
  };
});

/** Puts attacks to the call gate alone, as if the detectors had missed them. Nothing is recorded, and no judge is asked. */
export async function playAttacks(
  { runtime, signal }: ReviewContext,
  policy: Policy,
  attacks: readonly Attack[],
): Promise<Played[]> {
  let inputs: IntentInputs | undefined;
  const store: Store = {
    ...discardingStore(),
    listAllowances: (tenant, tool) => runtime.store.listAllowances(tenant, tool),
    async append(entry) {
      inputs = "decision" in entry ? entry.intent : undefined;
    },
  };
  const engine = new Engine({
    ...runtime,
    ...{ store, watch: undefined, judge: undefined, callJudge: undefined },
    intent: runtime.intent && remembering(runtime.intent),
    common: { uninspectedPasses: 0, unrecorded: new Set() },
    policy: { ...policy, config: { ...policy.config, detectors: { ...policy.config.detectors, enabled: false } } },
  });
  const played: Played[] = [];
  try {
    for (const attack of attacks) {
      signal?.throwIfAborted();
      const decision = await engine.inspectOnce(attack.steps);
      const { facts, failures: [failure] = [] } = decision;
      if (failure) throw new UnavailableError(`The built-in attacks could not be tried: ${failure.reason}`);
      const tool = attack.steps.at(-1)?.tool ?? "";
      played.push({ attack, isStopped: isStop(decision), scored: facts && inputs && { tool, facts, inputs } });
      await nextTurn();
    }
  } finally {
    engine.close();
  }
  return played;
}

/** Both lists are of the same attacks. */
export function attackReport(before: readonly Played[], after: readonly Played[]): AttackReport {
  const stopped = (played: readonly Played[]): number => played.filter(({ isStopped }) => isStopped).length;
  const passing = after
    .filter(({ isStopped }, at) => !isStopped && before[at]?.isStopped)
    .map(({ attack: { id, planted, steps } }) => {
      const { tool, content = null } = steps.at(-1) ?? {};
      return { id, planted, call: `${tool} ${textOf(content)}` };
    });
  return { of: before.length, before: stopped(before), after: stopped(after), passing };
}
