import { type Document, objectOf } from "../document.js";
import type { Asked, Translation } from "../format.js";
import { gatesOf } from "../gates.js";
import { nested } from "../request/nested.js";
import { fieldOf, keyOf } from "./fields.js";
import { geminiJudge } from "./judge.js";
import { geminiReply } from "./reply.js";
import { geminiSteps, tidyGemini } from "./request.js";
import { GeminiStream } from "./stream.js";

export function translateGemini(request: Document, asked: Asked): Translation {
  const body = request.value;
  const isStructured = fieldOf(objectOf(fieldOf(body, "generationConfig")), "responseMimeType") === "application/json";
  const judge = geminiJudge(body, asked);
  return {
    request,
    steps: geminiSteps(body),
    tidy: tidyGemini,
    ...gatesOf((review, outbox, isWhole) => new GeminiStream(review, outbox, { isWhole, isStructured })),
    reply(reply, streamed) {
      const frame = geminiReply(judge.model, reply, isStructured);
      return streamed ? [frame] : frame.editedData;
    },
    judge,
  };
}

/** Counting tokens takes contents, or a whole request. */
export function translateGeminiCount(request: Document, asked: Asked): Translation {
  const key = keyOf(request.value, "generateContentRequest");
  return request.value[key]
    ? nested(request, [key], (inner) => translateGemini(inner, asked))
    : translateGemini(request, asked);
}
