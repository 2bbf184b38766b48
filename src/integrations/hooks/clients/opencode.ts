import { z } from "zod";
import type { JsonObject } from "../../../core/json.js";
import { type Adapter, callIn, commonSchema, name, type Occurrence, parsed } from "../adapter.js";

// The events come from the plugin in assets/opencode-plugin.js, under opencode's own names.

const part = z.object({ text: z.string().optional(), synthetic: z.boolean().optional() });
const schema = commonSchema.extend({ message_id: name.optional(), parts: z.array(part).default([]) });

function occurrenceIn(event: z.output<typeof schema>): Occurrence | undefined {
  // opencode adds the files that the user names, and reports of background work, as synthetic parts.
  const textOfParts = (isSynthetic: boolean): string =>
    event.parts.flatMap(({ text, synthetic = false }) => (text && synthetic === isSynthetic ? text : [])).join("\n");
  switch (event.hook_event_name) {
    case "chat.message": {
      // A subagent's prompt is its parent's call, which has been judged.
      if (event.agent_id) return undefined;
      const [text, attached, id] = [textOfParts(false), textOfParts(true), event.message_id];
      return text ? { kind: "prompt", text, attached, id } : { kind: "prompt", text: attached, id, isAutomatic: true };
    }
    case "tool.execute.before":
      return { kind: "call", use: callIn(event) };
    case "tool.execute.after":
      return { kind: "result", use: callIn(event), response: event.tool_response ?? "" };
    case "tool.execute.error":
      return { kind: "delivered", use: callIn(event), response: event.tool_response ?? "" };
    case "session.idle":
      return { kind: "stop", answer: event.last_assistant_message ?? undefined };
    default:
      return undefined;
  }
}

export const opencode: Adapter = {
  canAsk: false,
  read(given) {
    const event = parsed(schema, given);
    return { session: event.session_id, subagent: event.agent_id, cwd: event.cwd, occurrence: occurrenceIn(event) };
  },
  write(reply): JsonObject {
    if (reply.kind === "replace") return { response: reply.response, message: reply.message };
    if (reply.kind !== "pass") return { refusal: reply.reason, ...(reply.message && { message: reply.message }) };
    return { ...(reply.message && { message: reply.message }), ...(reply.note && { note: reply.note }) };
  },
  announce: (command, session_id) => ({
    hook_event_name: "tool.execute.before",
    session_id,
    tool_name: "bash",
    tool_input: { command },
  }),
};
