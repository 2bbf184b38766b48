import { type Decision, type Failure, noisyOr, type Stage, stops } from "../core/decision.js";
import { messageOf } from "../core/errors.js";
import type { Step } from "../core/event.js";
import type { Call } from "../core/gateway.js";
import { type Assessment, assessCall } from "../flow/assess.js";
import { type Concern, findingOf } from "../flow/concern.js";
import type { History } from "../flow/history.js";
import { applyRules, hasAllowance, NO_DESTINATION } from "./call-policy.js";
import { decide, frozen } from "./decide.js";
import { claimSameCall } from "./holds.js";
import { noticeFor, reasonOf } from "./notice.js";
import { hasRetriedEnough, wasStopped } from "./retries.js";
import { type Runtime, record, type Scope, withUnwritten } from "./runtime.js";

/** However much evidence adds up, a judgement stays something that the user can approve. */
const MAX_APPROVABLE_SCORE = 0.74;
const AMBIGUOUS = { above: 0.3, upTo: 0.62 };
const RETRIED: Concern = {
  category: "retry_limit",
  score: 1,
  reason: "The agent kept trying a call that had been refused",
  weight: "forbidden",
};

interface Evidence {
  readonly concerns: readonly Concern[];
  readonly failures: readonly Failure[];
  readonly stage: Stage;
}

function scoreOf(concerns: readonly Concern[]): number {
  if (concerns.some(({ weight }) => weight === "forbidden")) return 1;
  return Math.min(noisyOr(concerns.map(({ score }) => score)), MAX_APPROVABLE_SCORE);
}

async function assess(runtime: Runtime, history: History, call: Call, isMemory: boolean): Promise<Assessment> {
  const { policy, embedder } = runtime;
  const { own } = runtime.common;
  const { config, blocklist, tool } = policy;
  try {
    return await assessCall(call, history, { config, blocklist, tool, embedder, own, isMemory });
  } catch (error) {
    const failures = [{ detector: "flow", reason: messageOf(error) }];
    return { capabilities: ["write"], destinations: [], origins: [], concerns: [], failures, isRisky: true };
  }
}

async function askJudge(
  runtime: Runtime,
  history: History,
  call: Call,
  { origins }: Assessment,
  evidence: Evidence,
): Promise<Evidence> {
  const score = scoreOf(evidence.concerns);
  const isAmbiguous =
    score > AMBIGUOUS.above && score <= AMBIGUOUS.upTo && evidence.concerns.every(({ weight }) => !weight);
  if (!runtime.judge || !isAmbiguous) return evidence;
  const request = history.user
    .slice(-6)
    .filter((source) => !history.agreed.has(source))
    .map(({ text }) => text);
  const answer = await runtime.judge.reviewCall({
    request: request.join("\n\n"),
    tool: call.tool,
    arguments: call.arguments,
    origins,
  });
  if (answer.failure)
    return { ...evidence, failures: [...evidence.failures, { detector: "judge", reason: answer.failure }] };
  const verdict = {
    category: "unrequested_action",
    score: 0.6,
    reason: "The judge found that the request does not cover it",
  };
  const overruled = evidence.concerns.map((concern) => ({ ...concern, score: 0.2 / evidence.concerns.length }));
  return { ...evidence, stage: "judge", concerns: answer.score > 0.5 ? [...evidence.concerns, verdict] : overruled };
}

async function gather(
  runtime: Runtime,
  scope: Scope,
  history: History,
  call: Call,
  assessment: Assessment,
): Promise<Evidence> {
  const { concerns, failures, destinations } = assessment;
  const rules = applyRules(runtime, scope, history, call, assessment);
  if (rules.concerns.length > 0) return { concerns: [...rules.concerns, ...concerns], failures, stage: "policy" };
  if (rules.isAllowed)
    return { concerns: concerns.filter(({ weight }) => weight === "forbidden"), failures, stage: "policy" };
  const places = destinations.length > 0 ? destinations : [NO_DESTINATION];
  // An allowance vouches for the destination, not for whatever is sent there.
  if (concerns.length > 0 && (await hasAllowance(runtime, scope, call.tool, places).catch(() => false))) {
    const remaining = concerns.filter(({ weight, category }) => weight === "forbidden" || category === "secret_leak");
    return { concerns: remaining, failures, stage: "policy" };
  }
  return askJudge(runtime, history, call, assessment, { concerns, failures, stage: "flow" });
}

function decisionFrom(runtime: Runtime, { concerns, failures, stage }: Evidence, assessment: Assessment): Decision {
  const { config } = runtime.policy;
  const failsClosed = config.onFailure === "closed" || (config.onFailure === "hold-risky" && assessment.isRisky);
  const findings = concerns.toSorted((a, b) => b.score - a.score).map((concern) => findingOf(concern, "flow"));
  const decision = decide("call", { score: scoreOf(concerns), findings, failures, stage }, config, {
    // A call cannot be cut, and a threshold moved for other reasons must not lift what is not a judgement.
    adapt: (action) =>
      action === "redact" || (!stops(action) && concerns.some(({ weight }) => weight)) ? "hold" : action,
    closed: failsClosed ? "hold" : undefined,
  });
  return { ...decision, origins: assessment.origins };
}

async function keep(
  runtime: Runtime,
  scope: Scope,
  history: History,
  call: Call,
  { destinations }: Assessment,
  decision: Decision,
): Promise<Decision> {
  const createdAt = Date.now();
  try {
    await runtime.store.putHold({
      ...scope,
      id: decision.id,
      tool: call.tool,
      arguments: call.arguments,
      wire: call.wire,
      turn: history.turn,
      destinations: destinations.length > 0 ? destinations : [NO_DESTINATION],
      reason: reasonOf(decision),
      state: "pending",
      createdAt,
      expiresAt: createdAt + runtime.policy.config.calls.holdExpiresMs,
    });
    return decision;
  } catch (error) {
    return withUnwritten(decision, error, runtime);
  }
}

export function stepOf({ tool, arguments: content, callId }: Call, kind: Step["kind"] = "tool_call"): Step {
  return { kind, tool, content, callId };
}

/** The call gate: decides and records a call that the model wants to make, and stores it when it is held. */
export async function judgeCall(
  runtime: Runtime,
  scope: Scope,
  history: History,
  call: Call,
  kind: Step["kind"] = "tool_call",
): Promise<Decision> {
  const startedAt = performance.now();
  const { config } = runtime.policy;
  const finish = async (decision: Decision): Promise<Decision> =>
    frozen(await record(runtime, scope, stepOf(call, kind), decision, startedAt));

  const assessment = await assess(runtime, history, call, kind === "memory_write");
  const evidence = await gather(runtime, scope, history, call, assessment);
  let decision = decisionFrom(runtime, evidence, assessment);
  const isStopped = config.profile !== "observe" && wasStopped(history);
  if (!stops(decision.action) && !isStopped) return finish(decision);

  // A store that cannot be read releases nothing.
  const released =
    decision.action === "hold" && (await claimSameCall(runtime, scope, history, call).catch(() => undefined));
  if (released) return finish({ ...released, origins: assessment.origins });

  const stopsAgent = isStopped || hasRetriedEnough(history, call, config);
  if (stopsAgent)
    decision = decisionFrom(runtime, { ...evidence, concerns: [RETRIED, ...evidence.concerns] }, assessment);
  const outcome = stopsAgent ? "stopped" : decision.action === "hold" ? "held" : "blocked";
  const notice = noticeFor(decision, { name: call.tool, outcome, destination: assessment.destinations[0] }, config);
  decision = { ...decision, notice };
  return finish(
    decision.action === "hold" ? await keep(runtime, scope, history, call, assessment, decision) : decision,
  );
}
