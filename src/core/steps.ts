import type { Step } from "./event.js";
import type { Call } from "./gateway.js";

export function isMessage({ kind, from }: Step): boolean {
  return kind === "message" || (kind === "prompt" && from !== undefined);
}

export function isPrincipal(step: Step): boolean {
  return step.kind === "system" || (step.kind === "prompt" && !isMessage(step));
}

export function isModels({ kind }: Step): boolean {
  return kind === "output" || kind === "tool_call" || kind === "memory_write";
}

export function stepOf({ tool, arguments: content, callId }: Call, kind: Step["kind"] = "tool_call"): Step {
  return { kind, tool, content, callId };
}
