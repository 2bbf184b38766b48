import { z } from "zod";
import { isObject, type Json, textOf } from "../../../core/json.js";
import { REDACTION_MARKER } from "../../../text/redact.js";
import { type Adapter, callIn, commonSchema, type Occurrence, parsed, remarks } from "../adapter.js";

const schema = commonSchema.extend({ prompt_response: z.string().optional() });

/** What follows it in a prompt is the content of the files that the user named with `@`. */
const ATTACHED = "--- Content from referenced files ---";

function occurrenceIn(event: z.output<typeof schema>): Occurrence | undefined {
  switch (event.hook_event_name) {
    case "BeforeAgent": {
      const [text = "", ...files] = event.prompt.split(ATTACHED);
      return { kind: "prompt", text, attached: files.join(ATTACHED) };
    }
    case "BeforeTool":
      return { kind: "call", use: callIn(event) };
    case "AfterTool": {
      const response = isObject(event.tool_response) ? event.tool_response.llmContent : event.tool_response;
      return { kind: "result", use: callIn(event), response: response ?? "" };
    }
    case "AfterAgent":
      return { kind: "stop", answer: event.prompt_response };
    default:
      return undefined;
  }
}

/** A result is a text, a part or a list of parts, and only a text can take its place. */
function textIn(response: Json): string {
  if (Array.isArray(response)) return response.map(textIn).join("\n");
  return textOf(isObject(response) ? (response.text ?? "") : response);
}

export const gemini: Adapter = {
  canAsk: false,
  read(given) {
    const event = parsed(schema, given);
    return { session: event.session_id, cwd: event.cwd, occurrence: occurrenceIn(event) };
  },
  write(reply, event) {
    if (reply.kind === "pass") return remarks(reply, event);
    if (reply.kind !== "replace") return { ...remarks(reply, event), decision: "deny", reason: reply.reason };
    return {
      decision: "deny",
      reason: textIn(reply.response).trim() || REDACTION_MARKER,
      systemMessage: reply.message,
    };
  },
  announce: (command, session_id) => ({
    hook_event_name: "BeforeTool",
    session_id,
    tool_name: "run_shell_command",
    tool_input: { command },
  }),
};
