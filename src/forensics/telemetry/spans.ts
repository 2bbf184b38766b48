import type * as OpenTelemetry from "@opentelemetry/api";
import type { DecisionEntry } from "../../core/store.js";
import { maskSensitive } from "../../detect/sensitive/mask.js";
import { visible } from "../../text/visible.js";

/** Where the API package keeps what an SDK has registered. Until that is there, a span would go nowhere. */
const REGISTERED = Symbol.for("opentelemetry.js.api.1");

let api: Promise<typeof OpenTelemetry> | undefined;

function attributesOf({
  tenant,
  session,
  agent,
  tool,
  kind,
  traceId,
  decision,
}: DecisionEntry): OpenTelemetry.Attributes {
  const shown = (name?: string): string | undefined =>
    name && visible(maskSensitive(name.slice(0, 1024)).slice(0, 256));
  return {
    "gen_ai.conversation.id": shown(session),
    "gen_ai.agent.name": shown(agent),
    "gen_ai.tool.name": shown(tool),
    "taintline.tenant": tenant,
    "taintline.kind": kind,
    "taintline.trace_id": shown(traceId),
    "taintline.decision": decision.id,
    "taintline.action": decision.action,
    "taintline.would_have": decision.wouldHave,
    "taintline.stage": decision.stage,
    "taintline.status": decision.status,
    "taintline.trust": decision.trust,
    "taintline.categories": [...new Set(decision.findings.map(({ category }) => category))],
  };
}

/** Reports a finished decision as a child of the caller's active span. It carries no content. */
export function traceDecision(entry: DecisionEntry): void {
  if (!(REGISTERED in globalThis)) return;
  const endTime = Date.now();
  api ??= import("@opentelemetry/api");
  const emit = ({ trace, SpanStatusCode }: typeof OpenTelemetry): void => {
    const { gate, status } = entry.decision;
    const span = trace.getTracer("taintline").startSpan(`taintline ${gate}`, { startTime: endTime - entry.durationMs });
    if (span.isRecording()) span.setAttributes(attributesOf(entry));
    if (status === "uninspected") span.setStatus({ code: SpanStatusCode.ERROR, message: "uninspected" });
    span.end(endTime);
  };
  // Someone else's exporter must not be able to end the process.
  api.then(emit).catch(() => undefined);
}
