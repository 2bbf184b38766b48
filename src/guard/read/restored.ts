import type { Step } from "../../core/event.js";
import type { Outcome } from "../../core/store.js";
import { fileReadBy, restoredAt } from "../../holds/allowances/files.js";
import type { Place } from "../../holds/allowances/place.js";
import { textAt } from "../../text/redact.js";
import type { Runtime } from "../runtime.js";

/** The category of the finding on text that would have been cut. */
export const RESTORED = "restored";

/** Leaves a project's file whole where that was allowed. The findings stay, so the call gate still takes it for an attack. */
export async function unlessRestored(
  runtime: Runtime,
  step: Step,
  outcome: Outcome,
  { call, place }: { readonly call?: Step; readonly place?: () => Place },
): Promise<Outcome> {
  const { decision, cuts } = outcome;
  const where = decision.action === "redact" && decision.status === "inspected" && place?.();
  if (!where || step.kind !== "tool_result" || !fileReadBy(call, where)) return outcome;
  // A store that cannot be read restores nothing.
  const allowanceFor = await restoredAt(runtime, where).catch(() => undefined);
  const id = allowanceFor?.(cuts.map((cut) => textAt(step.content, cut)).join("\n"));
  if (!id) return outcome;
  const reason = `It was left in the project's file, as ${id} allows`;
  const findings = [
    ...decision.findings,
    { category: RESTORED, severity: "info", detector: "approval", reason } as const,
  ];
  return { ...outcome, cuts: [], decision: { ...decision, action: "flag", findings } };
}
