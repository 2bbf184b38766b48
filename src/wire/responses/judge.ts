import type { JsonObject } from "../../core/json.js";
import { objectsIn, stringOf } from "../document.js";
import type { Asked } from "../format.js";
import { inherited, type JudgeWording, MAX_ANSWER_TOKENS, steadiest, tokensIn } from "../judge.js";

export function responsesJudge(given: JsonObject, { url }: Asked): JudgeWording {
  const own = stringOf(given.model) ?? "";
  return {
    model: own,
    request: ({ question, system, user, schema }, model) => ({
      url,
      body: {
        ...inherited(given, "provider"),
        model: model || undefined,
        instructions: system,
        input: [{ role: "user", content: user }],
        text: { format: { type: "json_schema", name: question, strict: true, schema } },
        max_output_tokens: MAX_ANSWER_TOKENS,
        temperature: steadiest(given.temperature, model === own),
        store: false,
      },
    }),
    read({ output, status, usage }) {
      const parts = objectsIn(output).flatMap(([, item]) => (item.type === "message" ? objectsIn(item.content) : []));
      const text = parts.map(([, part]) => (part.type === "output_text" && stringOf(part.text)) || "").join("");
      const isFinished = !status || status === "completed";
      return { text: isFinished ? text : undefined, tokens: tokensIn(usage, ["input_tokens"], ["output_tokens"]) };
    },
  };
}
