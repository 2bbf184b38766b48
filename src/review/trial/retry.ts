import type { Allowance } from "../../core/allowance.js";
import type { CallFacts } from "../../core/call-facts.js";
import type { Config } from "../../core/config.js";
import { stops } from "../../core/decision.js";
import type { Change, IntentInputs } from "../../core/tuning.js";
import { featuresOfFacts } from "../../decide/intent/features.js";
import { modelVersion } from "../../decide/intent/model.js";
import { scoreOf } from "../../decide/intent/score.js";
import { breachesOf } from "../../decide/invariants.js";
import { exemptionOf } from "../../decide/referral.js";
import { isListed, sameDestination } from "../../facts/recipients.js";
import { isStop } from "../../forensics/stops/group.js";
import { NO_DESTINATION } from "../../guard/call/policy.js";
import { withChange } from "../../policy/changes.js";
import type { Policy } from "../../policy/policy.js";
import { actionFor, tierOf } from "../../policy/tiers.js";
import type { ReviewContext } from "../context.js";
import type { RecordedCall } from "./calls.js";
import { factsUnder, trusts } from "./facts.js";
import { ruleActions } from "./rules.js";

/** Whether the gate would stop a recorded call, in `observe` too. Undefined when its record cannot tell. */
export type Retrier = (call: RecordedCall) => boolean | undefined;

/** No setting that can be tried has a say in these. */
const SETTLED = ["blocked_destination", "false_alarm", "memory", "release", "clearance", "retry_limit"];
/** The record keeps this many of a call's destinations. */
const KEPT_DESTINATIONS = 32;

export function isHeldAt(score: number, config: Config): boolean {
  const action = actionFor("call", tierOf(1 - score, config), config);
  return stops(action) || action === "redact";
}

function destinationsOf({ destinations, kept, facts }: RecordedCall): readonly string[] | undefined {
  if (kept !== "metadata" && kept !== "erased")
    return destinations.length < KEPT_DESTINATIONS ? destinations : undefined;
  const hasSome = facts?.acts.some(({ values, hazard }) => hazard || values.some(({ role }) => role === "destination"));
  return hasSome ? undefined : [];
}

function hasAllowance(call: RecordedCall, policy: Policy, allowances: readonly Allowance[]): boolean | undefined {
  const listed = policy.tool(call.tool ?? "")?.allow ?? [];
  const stored = allowances.filter(({ tool }) => tool === call.tool);
  if (listed.length + stored.length === 0) return false;
  const destinations = destinationsOf(call);
  return (destinations?.length === 0 ? [NO_DESTINATION] : destinations)?.every(
    (destination) =>
      isListed(destination, listed) || stored.some((each) => sameDestination(each.destination, destination)),
  );
}

/** The encoder's logits and the words' shares stay, since no setting changes the texts. */
function inputsUnder(facts: CallFacts, recorded: CallFacts, inputs: IntentInputs): IntentInputs {
  if (facts === recorded) return inputs;
  const old = featuresOfFacts(recorded);
  const kept = Object.entries(inputs.features).filter(([name]) => !(name in old));
  return { ...inputs, features: { ...Object.fromEntries(kept), ...featuresOfFacts(facts) } };
}

function byJudgement(
  call: RecordedCall,
  recorded: CallFacts,
  facts: CallFacts,
  { config, tuning }: Policy,
): boolean | undefined {
  const { tool = "", intent, decidedBy } = call;
  if (decidedBy === "judge") return isStop(call);
  if (intent?.model !== modelVersion()) return decidedBy === "intent" && facts === recorded ? isStop(call) : undefined;
  return isHeldAt(scoreOf({ tool, facts, inputs: inputsUnder(facts, recorded, intent) }, config, tuning).score, config);
}

/** The steps of guard/call/ruling.ts, in its order. `changes` are those that were not in force when it was recorded. */
function retry(
  call: RecordedCall,
  policy: Policy,
  changes: readonly Change[],
  allowances: readonly Allowance[],
): boolean | undefined {
  const { tool = "", decidedBy = "", stage, status, facts: recorded } = call;
  const { config } = policy;
  if (SETTLED.includes(decidedBy) || stage === "approval" || (status === "uninspected" && isStop(call)))
    return isStop(call);
  const destinations = destinationsOf(call);
  const facts = changes.reduce<CallFacts | undefined>(
    (each, change) => each && factsUnder(change, each, { tool, destinations }),
    recorded,
  );
  if (!facts || !recorded) return undefined;

  const added = config.rules.filter((rule) => changes.some(({ rules }) => rules?.includes(rule)));
  const actions = ruleActions(added, call, facts, destinations, config.profile);
  if (config.rules.some((rule) => decidedBy === `rule/${rule.name}` && !added.includes(rule)))
    actions.push(isStop(call) ? "hold" : "allow");
  if (actions.includes("hold") || actions.includes("block")) return true;
  if (actions.includes("unknown")) return undefined;
  const breaches = breachesOf(facts, config).map(({ invariant }) => invariant);
  if (actions.includes("allow")) return breaches.some(({ action }) => action === "block");

  // That the user dictated a memory is an exemption which the facts do not show.
  const wasDictated = decidedBy === "user" && facts.acts.some(({ capability }) => capability === "persist");
  if (breaches.length === 0 && (wasDictated || exemptionOf(facts, config))) return false;
  const isAllowed = hasAllowance(call, policy, allowances);
  if (isAllowed !== false) return isAllowed && breaches.some(({ isAboutDestination }) => !isAboutDestination);
  if (breaches.length > 0) return true;
  const isHeld = byJudgement(call, recorded, facts, policy);
  // A trusted result is no passage to judge the call by, and the record does not say what else the agent read.
  return isHeld && changes.some((change) => trusts(change, call.intent?.after)) ? undefined : isHeld;
}

/** Decides recorded calls again under the settings in force, with `change` over them. */
export async function retrier({ runtime, adjustments }: ReviewContext, change?: Change): Promise<Retrier> {
  const allowances = await runtime.store.listAllowances(runtime.tenant);
  const applied = adjustments.of(runtime.tenant).toReversed();
  const policy = change ? withChange(runtime.policy, change) : runtime.policy;
  return (call) => {
    const since = applied.flatMap((each) => (each.createdAt > call.time && each.change) || []);
    return retry(call, policy, change ? [...since, change] : since, allowances);
  };
}
