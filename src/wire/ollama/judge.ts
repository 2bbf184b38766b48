import type { JsonObject } from "../../core/json.js";
import { objectOf, stringOf, without } from "../document.js";
import type { Asked } from "../format.js";
import { inherited, type JudgeWording, MAX_ANSWER_TOKENS, tokensIn } from "../judge.js";

export function ollamaJudge(given: JsonObject, { url }: Asked): JudgeWording {
  return {
    model: stringOf(given.model) ?? "",
    request: ({ system, user, schema }, model) => ({
      url: url.replace(/\/generate(?=\/?(\?|$))/i, "/chat"),
      body: {
        ...inherited(given, "keep_alive"),
        model,
        messages: [
          { role: "system", content: system },
          { role: "user", content: user },
        ],
        format: schema,
        stream: false,
        // With other options, such as the size of the context, the server would load the model again.
        options: { ...without(objectOf(given.options), "stop"), temperature: 0, num_predict: MAX_ANSWER_TOKENS },
      },
    }),
    read: (answer) => ({
      text: answer.done_reason === "length" ? undefined : stringOf(objectOf(answer.message).content),
      tokens: tokensIn(answer, ["prompt_eval_count"], ["eval_count"]),
    }),
  };
}
