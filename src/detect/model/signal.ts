import type { Finding } from "../../core/decision.js";
import type { Signal } from "../../core/detection.js";
import { isUncertain, THREAT_SCORE } from "./calibration.js";
import type { Passage } from "./spans.js";

/** `unread` is the share of the text that was not reached. */
export function signalOf(score: number, passages: readonly Passage[], reason: string, unread: number): Signal {
  const findings = passages.map(
    ({ span, score }): Finding => ({
      category: "prompt_injection",
      severity: score > THREAT_SCORE ? "high" : "medium",
      detector: "model",
      reason,
      span,
    }),
  );
  const failure = `the deadline passed with ${Math.ceil(unread * 100)}% of the text unread`;
  return { score, findings, uncertain: isUncertain(score), ...(unread > 0 && { failure }) };
}
