import type { Config } from "../core/config.js";
import type { Action, Gate, Tier } from "../core/decision.js";

export function tierOf(trust: number, { thresholds }: Config): Tier {
  if (trust >= thresholds.pass) return "pass";
  if (trust >= thresholds.flag) return "flag";
  return trust >= thresholds.quarantine ? "quarantine" : "block";
}

export function actionFor(gate: Gate, tier: Tier, config: Config): Action {
  if (tier === "pass") return "allow";
  const chosen = config.actions[gate][tier];
  if (chosen) return chosen;
  if (tier === "flag") return "flag";
  if (gate === "prompt") return config.users === "untrusted" || config.profile === "strict" ? "block" : "flag";
  return gate === "call" ? withholding(tier) : "redact";
}

/** The action for something that cannot be cut and has to be kept back whole. */
export function withholding(tier: Tier): Action {
  return tier === "block" ? "block" : "hold";
}
