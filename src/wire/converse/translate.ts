import { type Document, objectOf } from "../document.js";
import type { Asked, Translation } from "../format.js";
import { gateConverse } from "./answer.js";
import { converseJudge } from "./judge.js";
import { converseReply } from "./reply.js";
import { converseSteps, tidyConverse } from "./request.js";
import { ConverseStream } from "./stream.js";

export function translateConverse(request: Document, asked: Asked): Translation {
  const isStructured = Boolean(objectOf(request.value.outputConfig).textFormat);
  return {
    request,
    steps: converseSteps(request.value),
    tidy: tidyConverse,
    gateWhole: (answer, review) => gateConverse(answer, review, isStructured),
    gateStream: (review, outbox) => new ConverseStream(review, outbox, isStructured),
    reply: (reply, streamed) => converseReply(reply, streamed, isStructured),
    judge: converseJudge(asked),
  };
}
