import { stops } from "../../core/decision.js";
import type { Channel, Scan } from "../../core/detection.js";
import type { Step } from "../../core/event.js";
import type { Json } from "../../core/json.js";
import { isMessage, isPrincipal } from "../../core/steps.js";
import type { Outcome } from "../../core/store.js";
import { isMemoryTool } from "../../history/memory.js";
import { noticeFor } from "../../holds/notice.js";
import { REDACTION_MARKER } from "../../text/redact.js";
import { blankedAt, recallRead } from "../memory-gate.js";
import { judgeMessage } from "../message-gate.js";
import type { Runtime, Scope } from "../runtime.js";
import { traced } from "../testimony.js";
import { withoutStockText } from "./harness.js";
import { withholdingUnread } from "./limits.js";

import { outcomeOfPrincipal } from "./prompt-gate.js";
import { outcomeOfRead, type ReadContext, scan } from "./scan.js";

function channelOf(step: Step): Channel {
  if (isMessage(step)) return "agent_message";
  if (step.kind === "tool_definition") return "tool_description";
  return step.kind === "memory_read" ? "memory" : "tool_result";
}

async function outcomeOfData(runtime: Runtime, scope: Scope, step: Step, context: ReadContext): Promise<Outcome> {
  const { snapshot, call, channel = channelOf(step) } = context;
  const read = (content: Json): Promise<Scan> => scan(runtime, content, channel, context, step.unreadable);
  if (isMessage(step) && snapshot) {
    const decision = await judgeMessage(runtime, scope, step, snapshot, () => read(step.content));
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
