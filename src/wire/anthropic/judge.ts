import type { JsonObject } from "../../core/json.js";
import { objectsIn, stringOf } from "../document.js";
import type { Asked } from "../format.js";
import { inherited, type JudgeWording, MAX_ANSWER_TOKENS, tokensIn } from "../judge.js";
import { modelIn, withModel } from "../path.js";

const INPUT_COUNTS = ["input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"];

export function anthropicJudge(given: JsonObject, { url }: Asked): JudgeWording {
  const inPath = modelIn(url);
  return {
    model: inPath ?? stringOf(given.model) ?? "",
    request: ({ system, user, schema }, model) => ({
      url: withModel(url, model),
      body: {
        ...inherited(given, "anthropic_version", "inference_geo", "workspace_id"),
        model: inPath === undefined ? model : undefined,
        system,
        messages: [{ role: "user", content: user }],
        output_config: { format: { type: "json_schema", schema } },
        max_tokens: MAX_ANSWER_TOKENS,
      },
    }),
    read({ content, stop_reason: reason, usage }) {
      const text = objectsIn(content).map(([, block]) => (block.type === "text" && stringOf(block.text)) || "");
      const isFinished = !reason || reason === "end_turn" || reason === "stop_sequence";
      return { text: isFinished ? text.join("") : undefined, tokens: tokensIn(usage, INPUT_COUNTS, ["output_tokens"]) };
    },
  };
}
