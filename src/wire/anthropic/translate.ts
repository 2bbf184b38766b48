import type { Document } from "../document.js";
import type { Translation } from "../format.js";
import { gateMessage } from "./answer.js";
import { anthropicReply } from "./reply.js";
import { anthropicSteps } from "./request.js";
import { AnthropicStream } from "./stream.js";

export function translateAnthropic(request: Document): Translation {
  return {
    request,
    steps: anthropicSteps(request.value),
    gateWhole: async ({ text, value }, review) => (await gateMessage(text, value, [], review)).edits,
    gateStream: (review, outbox) => new AnthropicStream(review, outbox),
    reply: (reply, streamed) => anthropicReply(request.value, reply, streamed),
  };
}
