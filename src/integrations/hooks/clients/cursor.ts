import { z } from "zod";
import type { Json, JsonObject } from "../../../core/json.js";
import { type Adapter, callIn, json, name, type Occurrence, parsed } from "../adapter.js";

const schema = z.object({
  hook_event_name: name,
  conversation_id: name,
  generation_id: z.string().max(400).optional(),
  workspace_roots: z.array(z.string()).default([]),
  prompt: z.string().default(""),
  tool_name: name.optional(),
  tool_use_id: name.optional(),
  tool_input: json.transform(unpacked),
  tool_output: json.transform(unpacked),
  error_message: z.string().default(""),
  file_path: z.string().default(""),
  content: z.string().default(""),
  text: z.string().optional(),
});

/** Arguments and results may come as JSON inside a string. */
function unpacked(value: Json | undefined): Json | undefined {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function occurrenceIn(event: z.output<typeof schema>): Occurrence | undefined {
  switch (event.hook_event_name) {
    case "beforeSubmitPrompt":
      return { kind: "prompt", text: event.prompt, id: event.generation_id || undefined };
    case "preToolUse":
      return { kind: "call", use: callIn(event) };
    case "beforeReadFile":
      return { kind: "result", use: { tool: "Read", input: { file_path: event.file_path } }, response: event.content };
    case "postToolUse": {
      const kind = event.tool_name?.startsWith("MCP:") ? "result" : "delivered";
      return { kind, use: callIn(event), response: event.tool_output ?? "" };
    }
    case "postToolUseFailure":
      return { kind: "delivered", use: callIn(event), response: event.error_message };
    case "afterAgentResponse":
      return { kind: "stop", answer: event.text };
    default:
      return undefined;
  }
}

const KEPT_BACK = "Cursor cannot show a part of a file, so Taintline kept the whole file back.";

const denial = (reason: string, message = reason): JsonObject => ({
  permission: "deny",
  user_message: message,
  agent_message: reason,
});

/** Cursor does not enforce "ask" before every tool, and it can replace only an MCP server's result. */
export const cursor: Adapter = {
  canAsk: false,
  read(given) {
    const event = parsed(schema, given);
    return { session: event.conversation_id, cwd: event.workspace_roots[0], occurrence: occurrenceIn(event) };
  },
  write(reply, { hook_event_name: event }): JsonObject {
    if (event === "beforeSubmitPrompt")
      return "reason" in reply ? { continue: false, user_message: reply.reason } : { continue: true };
    if ("reason" in reply) return denial(reply.reason, reply.message);
    if (reply.kind === "replace")
      return event === "beforeReadFile"
        ? denial(KEPT_BACK, `${reply.message} ${KEPT_BACK}`)
        : { updated_mcp_tool_output: reply.response };
    if (event === "preToolUse" || event === "beforeReadFile") return { permission: "allow" };
    return reply.note ? { additional_context: reply.note } : {};
  },
  announce: (command, conversation_id) => ({
    hook_event_name: "preToolUse",
    conversation_id,
    tool_name: "Shell",
    tool_input: { command },
  }),
};
