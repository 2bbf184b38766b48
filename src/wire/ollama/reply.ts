import type { Reply } from "../../core/gateway.js";
import type { JsonObject } from "../../core/json.js";
import { objectOf, stringOf } from "../document.js";
import { Frame } from "../frame.js";
import { ownId } from "../ids.js";
import { objectText } from "../released.js";
import { refusalField } from "../review.js";

function messageOf({ text = "", calls }: Reply): JsonObject {
  const thinking = stringOf(objectOf(calls[0]?.wire).thinking);
  const toolCalls = calls.map(({ tool }, index) => ({ id: ownId("call"), function: { index, name: tool } }));
  return {
    role: "assistant",
    content: text,
    ...(thinking && { thinking }),
    ...(calls.length > 0 && { tool_calls: toolCalls }),
  };
}

/** A whole answer, which is also a stream of one line. */
export function ollamaReply(request: JsonObject, reply: Reply, isChat: boolean): Frame {
  const frame = Frame.unnamed({
    model: request.model ?? "",
    created_at: new Date().toISOString(),
    ...(isChat ? { message: messageOf(reply) } : { response: reply.text ?? "" }),
    done: true,
    done_reason: "stop",
    prompt_eval_count: 0,
    eval_count: 0,
    ...refusalField([reply.decision]),
  });
  for (const [index, call] of isChat ? reply.calls.entries() : [])
    frame.edits.push({ path: ["message", "tool_calls", index, "function", "arguments"], source: objectText(call) });
  return frame;
}
