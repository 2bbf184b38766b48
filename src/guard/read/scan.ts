import type { Action, Tier } from "../../core/decision.js";
import type { Channel, DetectionContext, Scan } from "../../core/detection.js";
import type { Step } from "../../core/event.js";
import type { Json } from "../../core/json.js";
import { isMessage } from "../../core/steps.js";
import type { Outcome } from "../../core/store.js";
import { notRead } from "../../detect/scanner/failure.js";
import type { Place } from "../../holds/allowances/place.js";
import { decide, NOTHING_FOUND } from "../../policy/decide.js";
import { withholding } from "../../policy/tiers.js";
import { cutsOf, REDACTION_MARKER } from "../../text/redact.js";
import type { Runtime, Snapshot } from "../runtime.js";
import type { Unread } from "./limits.js";

export interface ReadContext extends Pick<DetectionContext, "task" | "deadline">, Unread {
  /** In place of the one that the kind of step implies. */
  readonly channel?: Channel;
  /** The call that a result answers. */
  readonly call?: Step;
  /** Where the user is working. */
  place?(): Place;
  /** Absent when nothing can be delivered later, and so nothing is quarantined. */
  readonly snapshot?: Snapshot;
}

export async function scan(
  runtime: Runtime,
  content: Json,
  channel: Channel,
  { task, deadline, waitUntil }: ReadContext,
  unreadable?: string,
): Promise<Scan> {
  if (!runtime.policy.config.detectors.enabled) return NOTHING_FOUND;
  const found = await runtime.scanner(content, { channel, task, deadline, waitUntil });
  if (!unreadable) return found;
  return { ...found, failures: [...found.failures, notRead(unreadable)] };
}

export function isCorroborated({ findings }: Scan): boolean {
  return findings.some(({ detector }) => detector.startsWith("rules") || detector.startsWith("judge"));
}

/** Dropping a tool breaks the agent for the whole session, so the tagger's word alone only cuts its description. */
function isDroppedWhole(step: Step, found: Scan, tier: Tier): boolean {
  return isMessage(step) || (step.kind === "tool_definition" && tier === "block" && isCorroborated(found));
}

export function outcomeOfRead(runtime: Runtime, step: Step, found: Scan): Outcome {
  const { config } = runtime.policy;
  const cuts = cutsOf(step.content, found.findings);
  const adapt = (action: Action, tier: Tier): Action =>
    action === "redact" && (cuts.length === 0 || isDroppedWhole(step, found, tier)) ? withholding(tier) : action;
  const decision = decide("read", found, config, { adapt, closed: config.onFailure === "closed" ? "hold" : undefined });
  return { decision, cuts: decision.action === "redact" ? cuts : [], marker: REDACTION_MARKER };
}
