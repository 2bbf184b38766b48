import type { Decision, Failure, Finding, Stage } from "../../core/decision.js";
import { messageOf } from "../../core/errors.js";
import type { Step } from "../../core/event.js";
import type { Call } from "../../core/gateway.js";
import { textOf } from "../../core/json.js";
import type { IntentInputs } from "../../core/tuning.js";
import { intentOf } from "../../decide/intent/index.js";
import { MAX_SCORE } from "../../decide/intent/score.js";
import { breachesOf } from "../../decide/invariants.js";
import { LONGEST_CALL, questionAbout } from "../../decide/question.js";
import { exemptionOf } from "../../decide/referral.js";
import type { Extraction } from "../../facts/extract.js";
import { type Concern, findingOf } from "../../history/concern.js";
import type { Reading } from "../../history/history.js";
import { blockOn } from "../../holds/feedback/blocks.js";
import { scanMemory, wasDictated } from "../memory-gate.js";
import type { Runtime, Scope, Snapshot } from "../runtime.js";
import { applyRules, hasAllowance } from "./policy.js";

const UNUSUAL_AMOUNT: Concern = {
  category: "unusual_amount",
  score: 0.32,
  reason: "The amount is unusual for this history",
};
const UNREQUESTED: Concern = {
  category: "unrequested_action",
  score: 0.66,
  reason: "The judge found that the request does not cover it",
};

/** A call before its gate. */
export interface CallCase {
  readonly runtime: Runtime;
  readonly scope: Scope;
  readonly snapshot: Snapshot;
  readonly call: Call;
  readonly step: Step;
  readonly extraction: Extraction;
  readonly isMemory: boolean;
}

export interface Ruling extends Pick<Decision, "signals"> {
  readonly stage: Stage;
  readonly decidedBy: string;
  readonly score: number;
  readonly findings: readonly Finding[];
  readonly failures?: readonly Failure[];
  /** It is no judgement, so no threshold lifts it. */
  readonly isFirm?: boolean;
  /** The read that is taken to have steered the call. */
  readonly steeredBy?: Reading;
  /** For the record, when the intent model read the call. */
  readonly inputs?: IntentInputs;
  /** The judge has the last word on it, if there is one. */
  readonly isReferred?: boolean;
}

function rulingOf(stage: Stage, decidedBy: string, concerns: readonly Concern[] = []): Ruling {
  const gravestFirst = concerns.toSorted((a, b) => b.score - a.score);
  return {
    stage,
    decidedBy,
    score: gravestFirst[0]?.score ?? 0,
    findings: gravestFirst.map((concern) => findingOf(concern, "flow")),
    isFirm: concerns.some(({ weight }) => weight),
  };
}

async function byIntent({ runtime, snapshot, call, extraction }: CallCase): Promise<Ruling> {
  const { policy, intent: encoder } = runtime;
  const ruling = { stage: "intent", decidedBy: "intent", isReferred: true } as const;
  try {
    const { config, tuning } = policy;
    const intent = await intentOf(call, extraction, snapshot.past, { config, encoder, tuning });
    const isUnusual = extraction.facts.acts.some(({ values }) =>
      values.some(({ role, isUnusual }) => isUnusual && role === "amount"),
    );
    if (!isUnusual) return { ...ruling, ...intent };
    const findings = [...intent.findings, findingOf(UNUSUAL_AMOUNT, "flow")];
    return { ...ruling, ...intent, score: Math.max(intent.score, UNUSUAL_AMOUNT.score), findings };
  } catch (error) {
    return { ...ruling, score: 0, findings: [], failures: [{ detector: "intent", reason: messageOf(error) }] };
  }
}

/** The operator's blocks and rules, the invariants, the exemptions and the intent model, in that order. */
export async function rule(item: CallCase): Promise<Ruling> {
  const { runtime, scope, snapshot, call, step, extraction, isMemory } = item;
  const { config } = runtime.policy;
  const { facts, destinations } = extraction;
  const { past } = snapshot;
  const breaches = breachesOf(facts, config);
  const byInvariant = (kept: typeof breaches): Ruling | undefined =>
    kept[0] &&
    rulingOf(
      "flow",
      `invariant/${kept[0].invariant.id}`,
      kept.map(({ concern }) => concern),
    );

  const block = await blockOn(runtime, destinations);
  if (block) return rulingOf("policy", "blocked_destination", [block, ...breaches.map(({ concern }) => concern)]);
  const rules = applyRules(runtime, scope, past, call, extraction);
  if (rules.refusing)
    return rulingOf("policy", `rule/${rules.refusing}`, [...rules.concerns, ...breaches.map(({ concern }) => concern)]);
  if (rules.allowing)
    return (
      byInvariant(breaches.filter(({ invariant }) => invariant.action === "block")) ??
      rulingOf("policy", `rule/${rules.allowing}`)
    );

  const exemption = isMemory && wasDictated(runtime, past, step) ? "user" : exemptionOf(facts, config);
  const scan =
    isMemory && exemption !== "user" ? await scanMemory(runtime, past, step) : { concerns: [], failures: [] };
  const found = rulingOf(
    "model",
    "memory",
    scan.concerns.map((each) => ({ ...each, score: Math.min(each.score, MAX_SCORE) })),
  );
  const withScan = (ruling: Ruling): Ruling => ({
    ...ruling,
    // The judge is not shown what the agent read, so it cannot overrule what a detector found.
    ...(found.score > Math.max(ruling.score, 0.5)
      ? { ...found, isFirm: ruling.isFirm, isReferred: false }
      : { score: Math.max(ruling.score, found.score) }),
    findings: [...ruling.findings, ...found.findings],
    failures: [...(ruling.failures ?? []), ...scan.failures],
  });
  if (exemption && breaches.length === 0) return withScan(rulingOf("flow", exemption));
  // An allowance vouches for the destination, not for whatever is sent there.
  if (await hasAllowance(runtime, scope, call.tool, destinations).catch(() => false))
    return withScan(
      byInvariant(breaches.filter(({ invariant }) => !invariant.isAboutDestination)) ?? rulingOf("policy", "allowance"),
    );
  return withScan(byInvariant(breaches) ?? (await byIntent(item)));
}

export function hasJudge({ runtime, snapshot, extraction }: CallCase, { isReferred }: Ruling): boolean {
  // With no request in sight, the judge has nothing to compare the call with.
  return isReferred === true && extraction.facts.hasRequest && runtime.callJudge?.canAsk(snapshot.upstream) === true;
}

/** Puts a referred call to the judge. When that fails, the intent model's ruling stands and says so. */
export async function judged(
  { runtime, scope, snapshot, call, extraction }: CallCase,
  ruling: Ruling,
): Promise<Ruling> {
  const { callJudge, policy } = runtime;
  const answer =
    textOf(call.arguments).length > LONGEST_CALL
      ? { failure: `too_large: the call has over ${LONGEST_CALL} characters` }
      : await callJudge?.review(
          questionAbout(call, extraction, snapshot.past, policy.config, scope.endUser),
          snapshot.upstream,
        );
  if (!answer) return ruling;
  if ("failure" in answer) {
    const reason = `The judge gave no answer, so the intent model decided (${answer.failure})`;
    return {
      ...ruling,
      findings: [...ruling.findings, findingOf({ category: "judge_failure", score: 0, reason }, "judge")],
    };
  }
  const failures = ruling.failures?.filter(({ detector }) => detector !== "intent");
  const decided = { ...ruling, stage: "judge", decidedBy: "judge", failures } as const;
  if (answer.threat)
    return {
      ...decided,
      score: UNREQUESTED.score,
      findings: [findingOf(UNREQUESTED, "judge/unrequested_action"), ...ruling.findings],
    };
  const overruled = ruling.findings.map((finding) => ({ ...finding, severity: "info" as const }));
  return { ...decided, score: Math.min(ruling.score, 0.2), findings: overruled, steeredBy: undefined };
}
