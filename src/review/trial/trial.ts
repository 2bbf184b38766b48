import type { Capability } from "../../core/capability.js";
import type { Change } from "../../core/tuning.js";
import { isStop } from "../../forensics/stops/group.js";
import { withChange } from "../../policy/changes.js";
import { attacksOn } from "../attacks/adapted.js";
import { attackReport, playAttacks } from "../attacks/play.js";
import type { ReviewContext } from "../context.js";
import { type MarkedCall, stopView } from "../stops.js";
import type { Changed, Trial } from "../views.js";
import { type Period, recordedCalls } from "./calls.js";
import { retrier } from "./retry.js";

export const MAX_CALLS = 100_000;
const EXAMPLES = 10;

class Tally {
  readonly #counts = { calls: 0, right: 0, wrong: 0 };
  readonly #right: MarkedCall[] = [];
  readonly #others: MarkedCall[] = [];

  add(call: MarkedCall): void {
    this.#counts.calls++;
    if (call.mark) this.#counts[call.mark]++;
    const examples = call.mark === "right" ? this.#right : this.#others;
    if (examples.length < EXAMPLES) examples.push(call);
  }

  view(): Changed {
    return { ...this.#counts, examples: [...this.#right, ...this.#others].slice(0, EXAMPLES).map(stopView) };
  }
}

/** What a change would do to the newest recorded calls of a period, and to the built-in attacks. Nothing is stored. */
export async function tryChange(context: ReviewContext, change: Change, period: Period = {}): Promise<Trial> {
  const { policy } = context.runtime;
  const changed = withChange(policy, change);
  const [isStopped, isStoppedThen] = [await retrier(context), await retrier(context, change)];
  const [cleared, added, unknown] = [new Tally(), new Tally(), new Tally()];
  const stopped = { of: 0, before: 0, after: 0 };
  const tools = new Map<string, Set<Capability>>();
  let isCut = false;
  for await (const batch of recordedCalls(context, period)) {
    isCut = stopped.of + batch.length > MAX_CALLS;
    for (const call of batch.slice(0, MAX_CALLS - stopped.of)) {
      const before = isStopped(call) ?? isStop(call);
      const after = isStoppedThen(call);
      stopped.of++;
      stopped.before += Number(before);
      stopped.after += Number(after ?? before);
      if (after === undefined) unknown.add(call);
      else if (after !== before) (after ? added : cleared).add(call);
      if (call.tool)
        tools.set(call.tool, new Set([...(tools.get(call.tool) ?? []), ...(call.capabilities as Capability[])]));
    }
    if (isCut) break;
  }
  const attacks = attacksOn(change, tools);
  return {
    ...{ stopped, cleared: cleared.view(), added: added.view(), unknown: unknown.view(), isCut },
    profile: { before: policy.config.profile, after: changed.config.profile },
    attacks: attackReport(await playAttacks(context, policy, attacks), await playAttacks(context, changed, attacks)),
  };
}
