import type { Document } from "../document.js";
import type { Asked, Translation } from "../format.js";
import { gateMessage } from "./answer.js";
import { anthropicJudge } from "./judge.js";
import { anthropicReply } from "./reply.js";
import { anthropicSteps } from "./request.js";
import { AnthropicStream } from "./stream.js";

export function translateAnthropic(request: Document, asked: Asked): Translation {
  return {
    request,
    steps: anthropicSteps(request.value),
    gateWhole: async ({ text, value }, review) => (await gateMessage(text, value, [], review)).edits,
    gateStream: (review, outbox) => new AnthropicStream(review, outbox),
    reply: (reply, streamed) => anthropicReply(request.value, reply, streamed),
    judge: anthropicJudge(request.value, asked),
  };
}
