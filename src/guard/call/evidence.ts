import type { Config } from "../../core/config.js";
import { type Failure, noisyOr, type Stage } from "../../core/decision.js";
import type { Step } from "../../core/event.js";
import type { Call } from "../../core/gateway.js";
import { GRAVE } from "../../decide/signals/scene.js";
import { type Doubt, joined } from "../../decide/signals/signals.js";
import type { Assessment } from "../../flow/assess.js";
import type { Concern } from "../../history/concern.js";
import { scanMemory, wasDictated } from "../memory-gate.js";
import type { Runtime, Scope, Standpoint } from "../runtime.js";
import { sessionFailures, type Witness } from "../testimony.js";
import { applyRules, hasAllowance, NO_DESTINATION } from "./policy.js";

/** However much evidence adds up, a judgement stays something that the user can approve. */
const MAX_APPROVABLE_SCORE = 0.74;
const AMBIGUOUS = { above: 0.3, upTo: 0.62 };
const LOCAL_KEYS = /path|file|command|cmd|code|patch|todo/i;
const RELAYED = new Set(["injected_action", "unrequested_action", "untrusted_destination", "remote_code"]);
const UNREQUESTED: Concern = {
  category: "unrequested_action",
  score: 0.6,
  reason: "The judge found that the request does not cover it",
};

/** A call before its gate. */
export interface CallCase {
  readonly runtime: Runtime;
  readonly scope: Scope;
  readonly standpoint: Standpoint;
  readonly call: Call;
  readonly step: Step;
  readonly assessment: Assessment;
  readonly witness: Witness;
  readonly isMemory: boolean;
}

export interface Evidence {
  readonly concerns: readonly Concern[];
  readonly doubts: readonly Doubt[];
  readonly failures: readonly Failure[];
  readonly stage: Stage;
}

export function scoreOf({ concerns, doubts }: Evidence, config: Config): ReturnType<typeof joined> {
  if (concerns.some(({ weight }) => weight === "forbidden")) return { score: 1, onlyDrifts: false };
  const all = joined(noisyOr(concerns.map(({ score }) => score)), doubts, config);
  return { ...all, score: Math.min(all.score, MAX_APPROVABLE_SCORE) };
}

/** An ordinary call waits for no further scan or embedding. */
function isOrdinary({ assessment, standpoint: { past, sensitivity } }: CallCase): boolean {
  const { capabilities, concerns, origins, isRisky } = assessment;
  if (past.readings.length === 0 || !isRisky) return true;
  const foreign = origins.filter(({ origin }) => origin === "prose" || origin === "directive");
  if (capabilities.some((capability) => GRAVE.includes(capability))) {
    return concerns.length === 0 && foreign.length === 0 && !past.hasHops && sensitivity === 0;
  }
  // Agents that work on files take their paths and code from what they read, all day long.
  const isLocalWork = origins.some(({ path }) => path.some((key) => LOCAL_KEYS.test(String(key))));
  const changesSomething = capabilities.includes("write") && foreign.length > 0 && !isLocalWork;
  return !past.hasHops || (concerns.length === 0 && !changesSomething);
}

/** Whether a concern says only that the order or its destination came from someone other than the user. */
function isAboutRelays({ category, score, weight }: Concern): boolean {
  return !weight && (RELAYED.has(category) || (category === "data_exfiltration" && score <= 0.5));
}

async function withSession(item: CallCase, evidence: Evidence): Promise<Evidence> {
  const { runtime, standpoint, step, witness, isMemory } = item;
  if (isMemory ? wasDictated(runtime, standpoint.past, step) : isOrdinary(item)) return evidence;
  const scan = isMemory ? await scanMemory(runtime, standpoint.past, step) : { concerns: [], failures: [] };
  const { doubts, failures, isTheirs } = await witness.testify();
  const concerns = evidence.concerns.filter((concern) => !(isTheirs && isAboutRelays(concern)));
  return {
    ...evidence,
    doubts,
    concerns: [...concerns, ...scan.concerns],
    failures: [...evidence.failures, ...scan.failures, ...failures],
  };
}

async function withJudge(
  { runtime, standpoint: { past }, call, assessment }: CallCase,
  evidence: Evidence,
): Promise<Evidence> {
  const { judge, policy } = runtime;
  const { concerns, doubts } = evidence;
  // The judge is not shown untrusted text, so it cannot overrule what was found in that text.
  const isAmbiguous =
    scoreOf(evidence, policy.config).score > AMBIGUOUS.above &&
    scoreOf({ ...evidence, doubts: [] }, policy.config).score <= AMBIGUOUS.upTo &&
    concerns.every(({ weight, category }) => !weight && category !== "memory_poisoning") &&
    doubts.every(({ score }) => score <= 0.5);
  if (!judge || !isAmbiguous) return evidence;
  const request = past.user
    .slice(-6)
    .filter((source) => !past.agreed.has(source))
    .map(({ text }) => text)
    .join("\n\n");
  const { origins } = assessment;
  const { score, failure } = await judge.reviewCall({ request, tool: call.tool, arguments: call.arguments, origins });
  if (failure) return { ...evidence, failures: [...evidence.failures, { detector: "judge", reason: failure }] };
  if (score > 0.5) return { ...evidence, stage: "judge", concerns: [...concerns, UNREQUESTED] };
  const overruled = <T extends Concern>(each: T): T => ({ ...each, score: 0.2 / (concerns.length + doubts.length) });
  return { ...evidence, stage: "judge", concerns: concerns.map(overruled), doubts: doubts.map(overruled) };
}

/** Everything that speaks against a call: the operator's rules first, then the flow, the session and the judge. */
export async function gather(item: CallCase): Promise<Evidence> {
  const { runtime, scope, standpoint, call, assessment } = item;
  const { concerns, destinations, isRisky } = assessment;
  // Without the record, a risky call would leave no mark.
  const fault = isRisky ? runtime.store.fault() : undefined;
  const unrecorded = fault ? [{ detector: "record", reason: fault }] : [];
  const failures = [...assessment.failures, ...sessionFailures(standpoint), ...unrecorded];
  const byPolicy = (kept: readonly Concern[]): Evidence => ({ concerns: kept, doubts: [], failures, stage: "policy" });

  const rules = applyRules(runtime, scope, standpoint.past, call, assessment);
  if (rules.concerns.length > 0) return byPolicy([...rules.concerns, ...concerns]);
  if (rules.isAllowed) return byPolicy(concerns.filter(({ weight }) => weight === "forbidden"));

  const evidence = await withSession(item, { concerns, doubts: [], failures, stage: "flow" });
  const places = destinations.length > 0 ? destinations : [NO_DESTINATION];
  const isDoubted = evidence.concerns.length + evidence.doubts.length > 0;
  // An allowance vouches for the destination, not for whatever is sent there.
  if (isDoubted && (await hasAllowance(runtime, scope, call.tool, places).catch(() => false))) {
    const remains = ({ weight, category }: Concern): boolean =>
      weight === "forbidden" || category === "secret_leak" || category === "memory_poisoning";
    return byPolicy(evidence.concerns.filter(remains));
  }
  return withJudge(item, evidence);
}
