import type { Translate } from "../format.js";
import { gatesOf } from "../gates.js";
import { ollamaJudge } from "./judge.js";
import { ollamaReply } from "./reply.js";
import { generateSteps, ollamaSteps } from "./request.js";
import { OllamaStream } from "./stream.js";

const translator =
  (isChat: boolean): Translate =>
  (request, asked) => ({
    request,
    steps: isChat ? ollamaSteps(request.value) : generateSteps(request.value),
    isStreamed: request.value.stream !== false,
    ...gatesOf((review, outbox, isWhole) => new OllamaStream(review, outbox, isWhole)),
    reply(reply, streamed) {
      const frame = ollamaReply(request.value, reply, isChat);
      return streamed ? [frame] : frame.editedData;
    },
    judge: ollamaJudge(request.value, asked),
  });

export const translateOllamaChat = translator(true);
export const translateOllamaGenerate = translator(false);
