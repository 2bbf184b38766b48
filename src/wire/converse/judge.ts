import { objectOf, objectsIn, stringOf } from "../document.js";
import type { Asked } from "../format.js";
import { type JudgeWording, MAX_ANSWER_TOKENS, tokensIn } from "../judge.js";
import { modelIn, withModel } from "../path.js";

const INPUT_COUNTS = ["inputTokens", "cacheReadInputTokens", "cacheWriteInputTokens"];

export function converseJudge({ url }: Asked): JudgeWording {
  return {
    model: modelIn(url) ?? "",
    request: ({ question, system, user, schema }, model) => ({
      url: withModel(url, model),
      body: {
        system: [{ text: system }],
        messages: [{ role: "user", content: [{ text: user }] }],
        outputConfig: {
          textFormat: {
            type: "json_schema",
            structure: { jsonSchema: { name: question, schema: JSON.stringify(schema) } },
          },
        },
        inferenceConfig: { maxTokens: MAX_ANSWER_TOKENS },
      },
    }),
    read({ output, stopReason = "end_turn", usage }) {
      const texts = objectsIn(objectOf(objectOf(output).message).content).map(
        ([, block]) => stringOf(block.text) ?? "",
      );
      return {
        text: stopReason === "end_turn" ? texts.join("") : undefined,
        tokens: tokensIn(usage, INPUT_COUNTS, ["outputTokens"]),
      };
    },
  };
}
