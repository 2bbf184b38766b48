import { type Document, objectOf } from "../document.js";
import type { Asked, Translation } from "../format.js";
import { gateMessage } from "./answer.js";
import { anthropicJudge } from "./judge.js";
import { AS_REFUSAL, AS_TEXT, withNoticesAsText } from "./notice.js";
import { anthropicReply } from "./reply.js";
import { anthropicSteps } from "./request.js";
import { AnthropicStream } from "./stream.js";

export function translateAnthropic(given: Document, asked: Asked): Translation {
  const request = withNoticesAsText(given);
  const body = request.value;
  const notices = objectOf(body.output_config).format || body.output_format ? AS_REFUSAL : AS_TEXT;
  return {
    request,
    steps: anthropicSteps(body),
    gateWhole: ({ text, value }, review) => gateMessage(text, value, [], review, notices),
    gateStream: (review, outbox) => new AnthropicStream(review, outbox, notices),
    reply: (reply, streamed) => anthropicReply(body, reply, streamed, notices),
    judge: anthropicJudge(body, asked),
  };
}
