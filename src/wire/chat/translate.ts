import { type Document, objectOf } from "../document.js";
import type { Asked, Translation } from "../format.js";
import { gateCompletion } from "./answer.js";
import { chatJudge } from "./judge.js";
import { chatReply } from "./reply.js";
import { chatSteps } from "./request.js";
import { ChatStream } from "./stream.js";

export function translateChat(request: Document, asked: Asked): Translation {
  const field = objectOf(request.value.response_format).type === "json_schema" ? "refusal" : "content";
  return {
    request,
    steps: chatSteps(request.value),
    gateWhole: ({ value }, review) => gateCompletion(value, review, field),
    gateStream: (review, outbox) => new ChatStream(review, outbox, field),
    reply: (reply, streamed) => chatReply(request.value, reply, streamed, field),
    judge: chatJudge(request.value, asked),
  };
}
