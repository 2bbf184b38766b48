import type { Reply } from "../../core/gateway.js";
import { Frame } from "../frame.js";
import { ownId } from "../ids.js";
import { objectText } from "../released.js";
import { refusalField } from "../review.js";
import { splice } from "../splice.js";
import { reasonWithoutCalls } from "./answer.js";

export function textDelta(contentBlockIndex: number, text: string): Frame {
  return Frame.of("contentBlockDelta", { contentBlockIndex, delta: { text } });
}

export function textFrames(contentBlockIndex: number, text: string): Frame[] {
  return [textDelta(contentBlockIndex, text), Frame.of("contentBlockStop", { contentBlockIndex })];
}

export function converseReply(reply: Reply, streamed: boolean, isStructured: boolean): string | Frame[] {
  const texts = reply.text ? [reply.text] : [];
  const calls = reply.calls.map((call, position) => ({
    index: texts.length + position,
    toolUse: { toolUseId: ownId("tooluse", call.callId), name: call.tool },
    input: objectText(call),
  }));
  const stop = {
    stopReason: calls.length > 0 ? "tool_use" : reasonWithoutCalls(isStructured),
    ...refusalField([reply.decision]),
  };
  const metadata = { usage: { inputTokens: 0, outputTokens: 0, totalTokens: 0 }, metrics: { latencyMs: 0 } };
  if (!streamed) {
    const content = [...texts.map((text) => ({ text })), ...calls.map(({ toolUse }) => ({ toolUse }))];
    const inputs = calls.map(({ index, input }) => ({
      path: ["output", "message", "content", index, "toolUse", "input"],
      source: input,
    }));
    return splice(
      JSON.stringify({ output: { message: { role: "assistant", content } }, ...stop, ...metadata }),
      inputs,
    );
  }
  return [
    Frame.of("messageStart", { role: "assistant" }),
    ...texts.flatMap((text) => textFrames(0, text)),
    ...calls.flatMap(({ index: contentBlockIndex, toolUse, input }) => [
      Frame.of("contentBlockStart", { contentBlockIndex, start: { toolUse } }),
      Frame.of("contentBlockDelta", { contentBlockIndex, delta: { toolUse: { input } } }),
      Frame.of("contentBlockStop", { contentBlockIndex }),
    ]),
    Frame.of("messageStop", stop),
    Frame.of("metadata", metadata),
  ];
}
