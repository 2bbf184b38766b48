import type { Decision } from "../../core/decision.js";
import { newId } from "../../core/ids.js";
import type { Runtime } from "../runtime.js";
import { judgeRead } from "./gate.js";

export async function preview(runtime: Runtime, text: string): Promise<Decision> {
  const scope = { tenant: runtime.tenant, session: `preview-${newId()}` };
  const context = { deadline: performance.now() + runtime.policy.config.detectors.deadlineMs };
  return (await judgeRead(runtime, scope, { kind: "tool_result", content: text }, context)).decision;
}
