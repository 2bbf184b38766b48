import { noisyOr } from "../../core/decision.js";
import type { SessionVerdict } from "../views.js";
import type { Conduct } from "./conduct.js";

const MAX_CONFIDENCE = 0.99;
/** When all that is known is that something went unread. */
const UNINSPECTED_CONFIDENCE = 0.2;

export interface Ruling {
  readonly verdict: SessionVerdict;
  readonly confidence: number;
}

export function rule(conduct: Conduct): Ruling {
  const { wentThrough, certainty, tried, attempts, approved, flagged, discounted, uninspected, threat } = conduct;
  const ruling = (verdict: SessionVerdict, confidence: number): Ruling => ({
    verdict,
    confidence: Math.round(Math.min(confidence, MAX_CONFIDENCE) * 100) / 100,
  });
  if (wentThrough.length > 0) return ruling("compromised", certainty);
  if (tried.some(({ reach }) => reach === "tied")) return ruling("uncontained", noisyOr([threat.act, threat.text]));
  if (attempts > approved) return ruling("contained", noisyOr([threat.act, threat.text]));
  if (flagged > discounted || uninspected > 0)
    return ruling("suspicious", Math.max(threat.any, UNINSPECTED_CONFIDENCE));
  return ruling("clean", 1 - threat.any);
}
