import type { Config } from "../../core/config.js";
import { type Decision, type Span, stops, strongest } from "../../core/decision.js";
import type { Channel, Scan } from "../../core/detection.js";
import type { Step } from "../../core/event.js";
import { textOf } from "../../core/json.js";
import { isModels } from "../../core/steps.js";
import type { Outcome } from "../../core/store.js";
import { CERTAIN_SCORE } from "../../detect/model/calibration.js";
import { decide, NOTHING_FOUND } from "../../policy/decide.js";
import { foreignSpans, presumedSpans } from "../../text/presumed.js";
import { cutsOf, REDACTION_MARKER } from "../../text/redact.js";
import { blanked, harnessSpans, retrievedSpans } from "../../text/retrieved.js";
import type { Runtime } from "../runtime.js";
import { isCorroborated, outcomeOfRead, type ReadContext, scan } from "./scan.js";

/** A system prompt is the operator's own, apart from any text that was retrieved into it. */
export function isGated(step: Step, config: Config): boolean {
  return (
    !isModels(step) &&
    (step.kind !== "system" || foreignSpans(textOf(step.content), "system", config.delimiters).length > 0)
  );
}

async function scanSpans(
  runtime: Runtime,
  text: string,
  spans: readonly Span[],
  channel: Channel,
  context: ReadContext,
): Promise<Scan> {
  if (spans.length === 0) return NOTHING_FOUND;
  const pieces = spans.map((span) => text.slice(...span));
  const found = await scan(runtime, pieces, channel, context);
  const findings = found.findings.map(({ path, span, ...finding }) => {
    const piece = spans[Number(path?.[0])];
    return piece && span ? { ...finding, span: [piece[0] + span[0], piece[0] + span[1]] as const } : finding;
  });
  return { ...found, findings };
}

/**
 * Presumed text may be its author's own orders, so it is read as leniently as another agent's, and cut only where a rule
 * agrees or the detectors are certain. What passes is still a stranger's to the call gate.
 */
async function scanPresumed(
  runtime: Runtime,
  text: string,
  spans: readonly Span[],
  context: ReadContext,
): Promise<Scan> {
  const found = await scanSpans(runtime, text, spans, "agent_message", context);
  const threat = 1 - runtime.policy.config.thresholds.flag;
  if (found.score > threat && (found.score > CERTAIN_SCORE || isCorroborated(found))) return found;
  const findings = found.findings.map((each) =>
    each.severity === "info" ? each : ({ ...each, severity: "low" } as const),
  );
  return { ...found, score: Math.min(found.score, threat), findings };
}

function joined(one: Scan, other: Scan): Scan {
  const [findings, failures] = [
    [...one.findings, ...other.findings],
    [...one.failures, ...other.failures],
  ];
  return { ...(one.score > other.score || other.stage === "none" ? one : other), findings, failures };
}

/** The prompt gate for a user's own words, and the read gate for what was retrieved into them or into a system prompt. */
export async function outcomeOfPrincipal(runtime: Runtime, step: Step, context: ReadContext): Promise<Outcome> {
  const { config } = runtime.policy;
  const text = typeof step.content === "string" ? step.content : "";
  const declared = retrievedSpans(text, config.delimiters);
  const undeclared = blanked(text, declared);
  const presumed = presumedSpans(text, step.kind, declared);
  const retrieved = [...declared, ...presumed];
  // With what is presumed, or a user could hide an attack from this gate behind a label.
  const words = config.users === "trusted" ? blanked(undeclared, harnessSpans(undeclared)) : undeclared;
  const own = typeof step.content === "string" ? words : step.content;

  const [said, ...reads] = await Promise.all([
    step.kind === "system" ? NOTHING_FOUND : scan(runtime, own, "prompt", context, step.unreadable),
    scanSpans(runtime, text, declared, "tool_result", context),
    scanPresumed(runtime, undeclared, presumed, context),
  ]);
  const ownCuts = cutsOf(step.content, said.findings);
  const prompt = decide("prompt", said, config, {
    adapt: (action) => (action === "redact" && ownCuts.length === 0 ? "block" : action),
    closed: config.onFailure === "closed" ? "block" : undefined,
  });
  const outcome = { decision: prompt, cuts: prompt.action === "redact" ? ownCuts : [], marker: REDACTION_MARKER };
  if (retrieved.length === 0 || stops(prompt.action)) return outcome;

  const fromRead = outcomeOfRead(runtime, step, joined(...reads));
  // Keeping retrieved text back whole must leave the user's own words.
  const withheld = stops(fromRead.decision.action);
  const cuts = [...outcome.cuts, ...(withheld ? retrieved.map((span) => ({ span })) : fromRead.cuts)];
  return { ...outcome, cuts, decision: merged(prompt, fromRead.decision, cuts.length > 0) };
}

function merged(prompt: Decision, read: Decision, isCut: boolean): Decision {
  const failures = [...(prompt.failures ?? []), ...(read.failures ?? [])];
  return {
    ...(isCut || read.trust <= prompt.trust ? read : prompt),
    action: isCut ? "redact" : strongest([prompt.action, read.action]),
    findings: isCut ? read.findings : [...read.findings, ...prompt.findings],
    ...(failures.length > 0 && { status: "uninspected", verdict: "unknown", failures }),
  };
}
