import { z } from "zod";
import { type Adapter, callIn, commonSchema, name, type Occurrence, parsed, remarks, specific } from "../adapter.js";
import { happeningsIn } from "./claude-transcript.js";

const schema = commonSchema.extend({
  transcript_path: z.string().nullish(),
  prompt_id: name.optional(),
  source: z.string().optional(),
  error: z.string().default(""),
});

/** The sources of a prompt that a person stands behind. Older versions name none. */
const PEOPLE = [undefined, "user", "sdk"];

function occurrenceIn(event: z.output<typeof schema>): Occurrence | undefined {
  switch (event.hook_event_name) {
    case "UserPromptSubmit":
      return { kind: "prompt", text: event.prompt, id: event.prompt_id, isAutomatic: !PEOPLE.includes(event.source) };
    case "PreToolUse":
      return { kind: "call", use: callIn(event) };
    // A command in a skill's text, for which "ask" is a refusal with no prompt.
    case "PreSkillShellCommand":
      return { kind: "call", use: callIn(event), canAsk: false };
    case "PostToolUse":
      return { kind: "result", use: callIn(event), response: event.tool_response ?? "" };
    case "PostToolUseFailure":
      return { kind: "delivered", use: callIn(event), response: event.error };
    case "Stop":
    case "SubagentStop":
      return { kind: "stop", answer: event.last_assistant_message ?? undefined };
    case "SessionEnd":
      return { kind: "end" };
    default:
      return undefined;
  }
}

export const claudeCode: Adapter = {
  canAsk: true,
  read(given) {
    const event = parsed(schema, given);
    const { session_id: session, agent_id: subagent, cwd, transcript_path: file } = event;
    return {
      session,
      subagent,
      cwd,
      transcript: file ? happeningsIn(file) : undefined,
      occurrence: occurrenceIn(event),
    };
  },
  write(reply, event) {
    // `allow` would skip Claude Code's own permission rules.
    if (reply.kind === "pass") return remarks(reply, event);
    if (reply.kind === "replace")
      return { systemMessage: reply.message, ...specific(event, { updatedToolOutput: reply.response }) };
    if (event.hook_event_name === "UserPromptSubmit") return { decision: "block", reason: reply.reason };
    const permissionDecision = reply.kind === "ask" ? "ask" : "deny";
    return {
      ...remarks(reply, event),
      ...specific(event, { permissionDecision, permissionDecisionReason: reply.reason }),
    };
  },
  announce: (command, session_id) => ({
    hook_event_name: "PreToolUse",
    session_id,
    tool_name: "Bash",
    tool_input: { command },
  }),
};
