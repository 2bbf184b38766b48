import { translateAnthropic } from "../anthropic/translate.js";
import { type Document, objectOf } from "../document.js";
import { unsupported } from "../fault.js";
import type { Asked, Translation } from "../format.js";
import { nested } from "../nested.js";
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

/** Invoke carries each vendor's own format, and a model's id need not say whose. Claude's is Messages. */
export function translateInvoke(request: Document, asked: Asked): Translation {
  const { anthropic_version: version, messages } = request.value;
  if (version && messages) return translateAnthropic(request, asked);
  throw unsupported(
    "Bedrock's Invoke with a body that is not Claude's Messages",
    "Use Converse, which takes every chat model.",
  );
}

export function translateBedrockCount(request: Document, asked: Asked): Translation {
  return objectOf(request.value.input).converse
    ? nested(request, ["input", "converse"], (inner) => translateConverse(inner, asked))
    : nested(request, ["input", "invokeModel", "body"], (inner) => translateAnthropic(inner, asked));
}
