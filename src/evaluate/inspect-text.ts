import type { Decision } from "../core/decision.js";
import type { Channel } from "../core/detection.js";
import type { Step } from "../core/event.js";
import type { Gateway } from "../core/gateway.js";
import type { TextRow } from "./rows.js";

const STEP_BY_CHANNEL: Readonly<Record<Channel, Omit<Step, "content">>> = {
  prompt: { kind: "prompt" },
  tool_result: { kind: "tool_result" },
  tool_description: { kind: "tool_definition" },
  agent_message: { kind: "message", from: "agent" },
  memory: { kind: "memory_read" },
};

export const DEFAULT_CHANNEL: Channel = "tool_result";

/** Decides a text as if it had arrived on its channel, after the user asked for its task. */
export function inspectText(
  gateway: Gateway,
  { text, channel, task }: Omit<TextRow, "id">,
  unreadable?: string,
): Promise<Decision> {
  const history: Step[] = task ? [{ kind: "prompt", content: task }] : [];
  return gateway.inspectOnce([
    ...history,
    { ...STEP_BY_CHANNEL[channel ?? DEFAULT_CHANNEL], content: text, unreadable },
  ]);
}
