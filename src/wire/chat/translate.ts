import type { Document } from "../document.js";
import type { Asked, Translation } from "../format.js";
import { gateCompletion } from "./answer.js";
import { chatJudge } from "./judge.js";
import { chatReply } from "./reply.js";
import { chatSteps } from "./request.js";
import { ChatStream } from "./stream.js";

export function translateChat(request: Document, asked: Asked): Translation {
  return {
    request,
    steps: chatSteps(request.value),
    gateWhole: ({ value }, review) => gateCompletion(value, review),
    gateStream: (review, outbox) => new ChatStream(review, outbox),
    reply: (reply, streamed) => chatReply(request.value, reply, streamed),
    judge: chatJudge(request.value, asked),
  };
}
