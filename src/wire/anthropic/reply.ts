import type { Reply } from "../../core/gateway.js";
import type { JsonObject } from "../../core/json.js";
import { objectOf } from "../document.js";
import { Frame } from "../frame.js";
import { ownId } from "../ids.js";
import { objectText } from "../released.js";
import { refusalField } from "../review.js";
import { splice } from "../splice.js";
import { callFrames } from "./frames.js";
import type { Notices } from "./notice.js";

export function anthropicReply(
  request: JsonObject,
  reply: Reply,
  streamed: boolean,
  notices: Notices,
): string | Frame[] {
  const texts = reply.text ? [reply.text] : [];
  const calls = reply.calls.map((call, position) => ({
    index: texts.length + position,
    block: {
      ...objectOf(objectOf(call.wire).block),
      type: "tool_use",
      id: ownId("toolu", call.callId),
      name: call.tool,
      input: {},
    },
    input: objectText(call),
  }));
  const usage = { input_tokens: 0, output_tokens: 0 };
  const message = { id: ownId("msg"), type: "message", role: "assistant", model: request.model ?? "", usage };
  const stop = {
    ...(calls.length > 0 ? { stop_reason: "tool_use" } : notices.ending(reply.text ?? "")),
    stop_sequence: null,
  };
  const refused = refusalField([reply.decision]);
  if (!streamed) {
    const content = [...texts.map(notices.block), ...calls.map(({ block }) => block)];
    const inputs = calls.map(({ index, input }) => ({ path: ["content", index, "input"], source: input }));
    return splice(JSON.stringify({ ...message, content, ...stop, ...refused }), inputs);
  }
  return [
    Frame.named({
      type: "message_start",
      message: { ...message, content: [], stop_reason: null, stop_sequence: null },
    }),
    ...texts.flatMap((text) => notices.frames(0, text)),
    ...calls.flatMap(({ index, block, input }) => callFrames(index, block, input)),
    Frame.named({ type: "message_delta", delta: stop, usage, ...refused }),
    Frame.named({ type: "message_stop" }),
  ];
}
