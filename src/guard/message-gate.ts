import type { Decision, Failure } from "../core/decision.js";
import type { Scan } from "../core/detection.js";
import { messageOf } from "../core/errors.js";
import type { Step } from "../core/event.js";
import type { Suspension } from "../core/facts.js";
import { MAX_SCORE } from "../decide/intent/score.js";
import { discountingDelegation } from "../decide/signals/delegation.js";
import { joined, signalsOf } from "../decide/signals/signals.js";
import { agentOf } from "../history/note.js";
import { SUSPENDED, suspensionOf } from "../holds/channels.js";
import { decide } from "../policy/decide.js";
import { withholding } from "../policy/tiers.js";
import type { Runtime, Scope, Snapshot } from "./runtime.js";
import { atMostFlag, findingsOf, Signals, sessionFailures, traced } from "./testimony.js";

function refusalOn({ id, decision }: Suspension, runtime: Runtime): Decision {
  const reason = `This channel has been suspended since ${decision}; an operator can resume it as ${id}`;
  const finding = { category: SUSPENDED, severity: "high", detector: "session", reason } as const;
  const found = { score: 1, findings: [finding], failures: [], stage: "policy" } as const;
  return decide("read", found, runtime.policy.config, { adapt: () => "block" });
}

/** Decides one agent's message to another: by what the detectors make of it, and by what led to it. */
export async function judgeMessage(
  runtime: Runtime,
  scope: Scope,
  step: Step,
  snapshot: Snapshot,
  scan: () => Promise<Scan>,
): Promise<Decision> {
  const { config } = runtime.policy;
  const failures: Failure[] = sessionFailures(snapshot);
  const suspension = await suspensionOf(runtime, scope, step).catch((error: unknown) => {
    failures.push({
      detector: "record",
      reason: `whether its channel is suspended is not known (${messageOf(error)})`,
    });
  });
  if (suspension) return refusalOn(suspension, runtime);

  const found = discountingDelegation(await scan(), step.content, snapshot.past);
  const signals = new Signals(runtime, snapshot, { step, actor: step.from ?? "", recipient: agentOf(scope) });
  const weighed = await signals.weigh(found.score);
  const { score, onlyDrifts } = joined(found.score, weighed.doubts, config);
  // A block suspends the channel, which is too much to rest on the tagger, with no rule or judge to agree.
  const isTaggersAlone = found.findings.every(({ detector }) => detector === "model");
  const all: Scan = {
    score: isTaggersAlone ? Math.min(score, MAX_SCORE) : score,
    findings: [...found.findings, ...findingsOf(weighed.doubts)],
    failures: [...found.failures, ...failures, ...weighed.failures],
    stage: score > 2 * found.score && score > 1 - config.thresholds.pass ? "flow" : found.stage,
  };
  const decision = decide("read", all, config, {
    adapt: (action, tier) => (onlyDrifts ? atMostFlag(action) : action === "redact" ? withholding(tier) : action),
    closed: config.onFailure === "closed" ? "hold" : undefined,
  });
  return traced({ ...decision, ...signalsOf(weighed.doubts) }, scope, step, () => signals.hops());
}
