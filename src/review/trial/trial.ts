import type { Capability } from "../../core/capability.js";
import type { Change } from "../../core/tuning.js";
import { matchesWildcard } from "../../core/wildcard.js";
import { capabilitiesOf } from "../../facts/extract.js";
import { reading, type Scope } from "../../forensics/search.js";
import { isStop } from "../../forensics/stops/group.js";
import { withChange } from "../../policy/changes.js";
import { attacksOn } from "../attacks/adapted.js";
import { attackReport, playAttacks } from "../attacks/play.js";
import type { ReviewContext } from "../context.js";
import { callsAt, stopView } from "../stops.js";
import type { AttackReport, Changed, Trial } from "../views.js";
import { type Period, type RecordedCall, recordedCalls } from "./calls.js";
import { bearsOn } from "./facts.js";
import { retrier } from "./retry.js";

const MAX_CALLS = 100_000;
const CALLS_FOR_TOOLS = 2000;
const EXAMPLES = 10;

class Tally {
  readonly #counts = { calls: 0, right: 0, wrong: 0 };
  readonly #right: RecordedCall[] = [];
  readonly #others: RecordedCall[] = [];

  add(call: RecordedCall): void {
    this.#counts.calls++;
    if (call.mark) this.#counts[call.mark]++;
    const examples = call.mark === "right" ? this.#right : this.#others;
    if (examples.length < EXAMPLES) examples.push(call);
  }

  async view(scope: Scope): Promise<Changed> {
    const rows = [...this.#right, ...this.#others]
      .slice(0, EXAMPLES)
      .map(({ sequence, mark = null, markedBy = null }) => ({ sequence, mark, marked_by: markedBy }));
    const examples = await reading(scope, (index) => callsAt(index, scope.tenant, rows));
    return { ...this.#counts, examples: examples.map(stopView) };
  }
}

export async function tryOnCalls(
  context: ReviewContext,
  change: Change,
  period: Period,
): Promise<Omit<Trial, "attacks" | "profile">> {
  const { scope } = context;
  const [isStopped, isStoppedThen] = [await retrier(context), await retrier(context, change)];
  const [cleared, added, unknown] = [new Tally(), new Tally(), new Tally()];
  const stopped = { of: 0, before: 0, after: 0 };
  const tools = new Set<string>();
  let isCut = false;
  for await (const batch of recordedCalls(context, period)) {
    isCut = stopped.of + batch.length > MAX_CALLS;
    for (const call of batch.slice(0, MAX_CALLS - stopped.of)) {
      const before = isStopped(call) ?? isStop(call);
      const after = bearsOn(change, call) ? isStoppedThen(call) : before;
      tools.add(call.tool ?? "");
      stopped.of++;
      stopped.before += Number(before);
      stopped.after += Number(after ?? before);
      if (after === undefined) unknown.add(call);
      else if (after !== before) (after ? added : cleared).add(call);
    }
    if (isCut) break;
  }
  return {
    stopped,
    isCut,
    unseenTools: Object.keys(change.tools ?? {}).filter(
      (name) => ![...tools].some((tool) => matchesWildcard(name, tool)),
    ),
    cleared: await cleared.view(scope),
    added: await added.view(scope),
    unknown: await unknown.view(scope),
  };
}

/** What each tool did in the newest calls. */
async function toolsSeen(context: ReviewContext): Promise<Map<string, Set<Capability>>> {
  const tools = new Map<string, Set<Capability>>();
  let seen = 0;
  for await (const batch of recordedCalls(context, {})) {
    for (const { tool = "", facts } of batch)
      if (facts) tools.set(tool, new Set([...(tools.get(tool) ?? []), ...capabilitiesOf(facts)]));
    seen += batch.length;
    if (seen >= CALLS_FOR_TOOLS) break;
  }
  return tools;
}

async function tryOnAttacks(context: ReviewContext, change: Change): Promise<AttackReport> {
  const { policy } = context.runtime;
  const attacks = attacksOn(change, await toolsSeen(context));
  const before = await playAttacks(context, policy, attacks);
  return attackReport(before, await playAttacks(context, withChange(policy, change), attacks));
}

/** What a change would do to the newest recorded calls of a period, and to the built-in attacks. Nothing is stored. */
export async function tryChange(context: ReviewContext, change: Change, period: Period = {}): Promise<Trial> {
  const { profile } = context.runtime.policy.config;
  // The encoder reads the attacks in its own process meanwhile.
  const [calls, attacks] = await Promise.all([tryOnCalls(context, change, period), tryOnAttacks(context, change)]);
  return { ...calls, profile: { before: profile, after: change.profile ?? profile }, attacks };
}
