import type { Config } from "../core/config.js";
import { type Action, type Decision, type Gate, strongest, type Tier } from "../core/decision.js";
import type { Scan } from "../core/detection.js";
import { newId } from "../core/ids.js";
import { actionFor, tierOf } from "./tiers.js";

export const NOTHING_FOUND: Scan = { score: 0, findings: [], failures: [], stage: "none" };

export interface Ruling {
  /** Adapts the policy's action to this event, such as a redaction that has no span. */
  readonly adapt?: (action: Action, tier: Tier) => Action;
  /** The action when a check failed and the gate fails closed. Without it the event passes, flagged. */
  readonly closed?: Action;
}

/** Turns what was found into what happens. Every gate ends here, so profiles and failures mean the same in all. */
export function decide(gate: Gate, scan: Scan, config: Config, { adapt, closed }: Ruling = {}): Decision {
  const trust = Math.round((1 - scan.score) * 10_000) / 10_000;
  const tier = tierOf(trust, config);
  const failed = scan.failures.length > 0;
  const byTier = actionFor(gate, tier, config);
  const action = strongest([adapt?.(byTier, tier) ?? byTier, failed ? (closed ?? "flag") : "allow"]);
  const observed = config.profile === "observe" && action !== "allow" && action !== "flag";
  const verdict = trust < config.thresholds.flag ? "threat_detected" : "no_threat_detected";
  return {
    id: newId(),
    action: observed ? "flag" : action,
    tier,
    trust,
    status: failed ? "uninspected" : "inspected",
    verdict: failed ? "unknown" : verdict,
    findings: scan.findings,
    gate,
    stage: scan.stage,
    ...(failed && { failures: scan.failures }),
    ...(observed && { wouldHave: action }),
  };
}
