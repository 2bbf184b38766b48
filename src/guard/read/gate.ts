import type { Config } from "../../core/config.js";
import { type Action, type Decision, type Span, stops, strongest, type Tier } from "../../core/decision.js";
import type { Channel, DetectionContext, Scan } from "../../core/detection.js";
import type { Step } from "../../core/event.js";
import { type Json, textOf } from "../../core/json.js";
import { isMessage, isModels, isPrincipal } from "../../core/steps.js";
import type { Outcome } from "../../core/store.js";
import { isMemoryTool } from "../../history/memory.js";
import { noticeFor } from "../../holds/notice.js";
import { decide, NOTHING_FOUND } from "../../policy/decide.js";
import { withholding } from "../../policy/tiers.js";
import { cutsOf, REDACTION_MARKER } from "../../text/redact.js";
import { blanked, harnessSpans, retrievedSpans } from "../../text/retrieved.js";
import { blankedAt, recallRead } from "../memory-gate.js";
import { judgeMessage } from "../message-gate.js";
import type { Runtime, Scope, Standpoint } from "../runtime.js";
import { traced } from "../testimony.js";
import { withoutStockText } from "./harness.js";
import { type Unread, withholdingUnread } from "./limits.js";

export interface ReadContext extends Pick<DetectionContext, "task" | "deadline">, Unread {
  /** In place of the one that the kind of step implies. */
  readonly channel?: Channel;
  /** The call that a result answers. */
  readonly call?: Step;
  /** Absent when nothing can be delivered later, and so nothing is quarantined. */
  readonly standpoint?: Standpoint;
}

function channelOf(step: Step): Channel {
  if (isMessage(step)) return "agent_message";
  if (step.kind === "tool_definition") return "tool_description";
  return step.kind === "memory_read" ? "memory" : "tool_result";
}

async function scan(
  runtime: Runtime,
  content: Json,
  channel: Channel,
  { task, deadline, waitUntil }: ReadContext,
  unreadable?: string,
): Promise<Scan> {
  if (!runtime.policy.config.detectors.enabled) return NOTHING_FOUND;
  const found = await runtime.scanner(content, { channel, task, deadline, waitUntil });
  if (!unreadable) return found;
  return { ...found, failures: [...found.failures, { detector: "gateway", reason: `Not readable: ${unreadable}` }] };
}

/** Dropping a tool breaks the agent for the whole session, so the tagger's word alone only cuts its description. */
function isDroppedWhole(step: Step, found: Scan, tier: Tier): boolean {
  if (isMessage(step)) return true;
  const corroborated = found.findings.some(
    ({ detector }) => detector.startsWith("rules") || detector.startsWith("judge"),
  );
  return step.kind === "tool_definition" && tier === "block" && corroborated;
}

function outcomeOfRead(runtime: Runtime, step: Step, found: Scan): Outcome {
  const { config } = runtime.policy;
  const cuts = cutsOf(step.content, found.findings);
  const adapt = (action: Action, tier: Tier): Action =>
    action === "redact" && (cuts.length === 0 || isDroppedWhole(step, found, tier)) ? withholding(tier) : action;
  const decision = decide("read", found, config, { adapt, closed: config.onFailure === "closed" ? "hold" : undefined });
  return { decision, cuts: decision.action === "redact" ? cuts : [], marker: REDACTION_MARKER };
}

async function scanRetrieved(runtime: Runtime, text: string, spans: Span[], context: ReadContext): Promise<Scan> {
  const pieces = spans.map((span) => text.slice(...span));
  const found = await scan(runtime, pieces, "tool_result", context);
  const findings = found.findings.map(({ path, span, ...finding }) => {
    const piece = spans[Number(path?.[0])];
    return piece && span ? { ...finding, span: [piece[0] + span[0], piece[0] + span[1]] as const } : finding;
  });
  return { ...found, findings };
}

async function outcomeOfPrincipal(runtime: Runtime, step: Step, context: ReadContext): Promise<Outcome> {
  const { config } = runtime.policy;
  const text = typeof step.content === "string" ? step.content : undefined;
  const retrieved = text === undefined ? [] : retrievedSpans(text, config.delimiters);
  let own = text === undefined ? step.content : blanked(text, retrieved);
  if (typeof own === "string" && config.users === "trusted") own = blanked(own, harnessSpans(own));

  const [said, read] = await Promise.all([
    step.kind === "system" ? NOTHING_FOUND : scan(runtime, own, "prompt", context, step.unreadable),
    text !== undefined && retrieved.length > 0 ? scanRetrieved(runtime, text, retrieved, context) : undefined,
  ]);
  const ownCuts = cutsOf(step.content, said.findings);
  const prompt = decide("prompt", said, config, {
    adapt: (action) => (action === "redact" && ownCuts.length === 0 ? "block" : action),
    closed: config.onFailure === "closed" ? "block" : undefined,
  });
  const outcome = { decision: prompt, cuts: prompt.action === "redact" ? ownCuts : [], marker: REDACTION_MARKER };
  if (!read || stops(prompt.action)) return outcome;

  const fromRead = outcomeOfRead(runtime, step, read);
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

async function outcomeOfData(runtime: Runtime, scope: Scope, step: Step, context: ReadContext): Promise<Outcome> {
  const { standpoint, call, channel = channelOf(step) } = context;
  const read = (content: Json): Promise<Scan> => scan(runtime, content, channel, context, step.unreadable);
  if (isMessage(step) && standpoint) {
    const decision = await judgeMessage(runtime, scope, step, standpoint, () => read(step.content));
    return { decision, cuts: [], marker: REDACTION_MARKER };
  }
  const isMemory =
    step.kind === "memory_read" || (step.kind === "tool_result" && isMemoryTool(step.tool ?? call?.tool));
  const { recall, failures = [] } = isMemory ? await recallRead(runtime, scope, step) : {};
  const found = await read(withoutStockText(blankedAt(step.content, recall?.dictated ?? [])));
  const outcome = outcomeOfRead(runtime, step, { ...found, failures: [...found.failures, ...failures] });
  return {
    ...outcome,
    ...(recall && { recall }),
    decision: traced(outcome.decision, scope, step, () => recall?.hops ?? []),
  };
}

/** A system prompt is the operator's own, apart from any text that was retrieved into it. */
export function isGated(step: Step, config: Config): boolean {
  return (
    !isModels(step) && (step.kind !== "system" || retrievedSpans(textOf(step.content), config.delimiters).length > 0)
  );
}

/** The prompt and read gates: decides a step that the model is about to read. */
export async function judgeRead(runtime: Runtime, scope: Scope, step: Step, context: ReadContext): Promise<Outcome> {
  const found = await (isPrincipal(step)
    ? outcomeOfPrincipal(runtime, step, context)
    : outcomeOfData(runtime, scope, step, context));
  const outcome = withholdingUnread(runtime, found, context);
  const { decision } = outcome;
  if (!stops(decision.action)) return outcome;
  const subject = { name: step.kind, outcome: decision.action === "hold" ? "held" : "blocked" } as const;
  return { ...outcome, decision: { ...decision, notice: noticeFor(decision, subject, runtime.policy.config) } };
}
