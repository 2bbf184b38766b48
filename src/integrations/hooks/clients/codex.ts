import type { z } from "zod";
import { textOf } from "../../../core/json.js";
import { REDACTION_MARKER } from "../../../text/redact.js";
import { type Adapter, callIn, commonSchema, name, type Occurrence, parsed, remarks, specific } from "../adapter.js";
import { claudeCode } from "./claude-code.js";

const schema = commonSchema.extend({ turn_id: name.optional() });

function occurrenceIn(event: z.output<typeof schema>): Occurrence | undefined {
  switch (event.hook_event_name) {
    // A subagent's prompt is its parent's call, which has been judged.
    case "UserPromptSubmit":
      return event.agent_id ? undefined : { kind: "prompt", text: event.prompt, id: event.turn_id };
    case "PreToolUse":
      return { kind: "call", use: callIn(event) };
    case "PostToolUse":
      return { kind: "result", use: callIn(event), response: event.tool_response ?? "" };
    case "Stop":
    case "SubagentStop":
      return { kind: "stop", answer: event.last_assistant_message ?? undefined };
    default:
      return undefined;
  }
}

/** Codex runs a call that a hook wants to ask about, and refuses an answer with a field that it does not know. */
export const codex: Adapter = {
  canAsk: false,
  read(given) {
    const event = parsed(schema, given);
    return { session: event.session_id, subagent: event.agent_id, cwd: event.cwd, occurrence: occurrenceIn(event) };
  },
  write(reply, event) {
    if (reply.kind === "pass") return remarks(reply, event);
    if (reply.kind === "replace")
      return {
        decision: "block",
        reason: textOf(reply.response).trim() || REDACTION_MARKER,
        systemMessage: reply.message,
      };
    if (event.hook_event_name !== "PreToolUse") return { decision: "block", reason: reply.reason };
    return {
      ...remarks(reply, event),
      ...specific(event, { permissionDecision: "deny", permissionDecisionReason: reply.reason }),
    };
  },
  announce: claudeCode.announce,
};
