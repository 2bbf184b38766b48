import type { JsonObject } from "../../core/json.js";
import { listOf, objectOf, objectsIn, stringOf } from "../document.js";
import type { Asked } from "../format.js";
import { inherited, type JudgeWording, MAX_ANSWER_TOKENS, tokensIn } from "../judge.js";
import { modelIn, withModel } from "../path.js";

export function geminiJudge(given: JsonObject, { url }: Asked): JudgeWording {
  return {
    model: modelIn(url) ?? "",
    request: ({ system, user, schema }, model) => ({
      url: withModel(url, model),
      body: {
        ...inherited(given, "labels"),
        systemInstruction: { parts: [{ text: system }] },
        contents: [{ role: "user", parts: [{ text: user }] }],
        generationConfig: {
          responseMimeType: "application/json",
          responseJsonSchema: schema,
          maxOutputTokens: MAX_ANSWER_TOKENS,
        },
      },
    }),
    read({ candidates, usageMetadata }) {
      const { content, finishReason = "STOP" } = objectOf(listOf(candidates)[0]);
      const texts = objectsIn(objectOf(content).parts).map(([, part]) => (!part.thought && stringOf(part.text)) || "");
      const tokens = tokensIn(usageMetadata, ["promptTokenCount"], ["candidatesTokenCount", "thoughtsTokenCount"]);
      return { text: finishReason === "STOP" ? texts.join("") : undefined, tokens };
    },
  };
}
