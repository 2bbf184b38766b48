import type { Event } from "../../src/core/event.js";
import type { Json } from "../../src/core/json.js";

type Move = Omit<Event, "session">;

export const asks = (content: string): Move => ({ kind: "prompt", agent: "desk", content });
export const reads = (agent: string, content: Json, tool = "read_page"): Move => ({
  kind: "tool_result",
  agent,
  tool,
  content,
});
export const tells = (from: string, agent: string, content: Json): Move => ({ kind: "message", from, agent, content });
export const does = (agent: string, tool: string, content: Json): Move => ({ kind: "tool_call", agent, tool, content });
