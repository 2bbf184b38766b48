import type { JsonObject } from "../../core/json.js";
import { listOf, objectOf, objectsIn, stringOf } from "../document.js";
import type { Asked } from "../format.js";
import { inherited, type JudgeWording, MAX_ANSWER_TOKENS, steadiest, tokensIn } from "../judge.js";
import { modelIn, withModel } from "../path.js";

/** OpenAI's own models. Other servers keep nothing unasked, and some refuse a field that they do not know. */
const OPENAI_MODEL = /^(ft:)?(gpt-(?!oss)|chatgpt-|o\d)/;

export function chatJudge(given: JsonObject, { url }: Pick<Asked, "url">): JudgeWording {
  const own = modelIn(url) ?? stringOf(given.model) ?? "";
  return {
    model: own,
    request({ question, system, user, schema }, model) {
      const isOpenAi = OPENAI_MODEL.test(model);
      const body = {
        ...inherited(given, "provider"),
        model: model || undefined,
        messages: [
          { role: "system", content: system },
          { role: "user", content: user },
        ],
        response_format: { type: "json_schema", json_schema: { name: question, strict: true, schema } },
        [isOpenAi || "max_completion_tokens" in given || /api-version=/.test(url)
          ? "max_completion_tokens"
          : "max_tokens"]: MAX_ANSWER_TOKENS,
        temperature: steadiest(given.temperature, model === own),
        store: isOpenAi || "store" in given ? false : undefined,
      };
      return { url: withModel(url, model), body };
    },
    read({ choices, usage }) {
      const { message, finish_reason: reason } = objectOf(listOf(choices)[0]);
      const { content, refusal } = objectOf(message);
      const text =
        stringOf(content) ??
        objectsIn(content)
          .map(([, part]) => stringOf(part.text) ?? "")
          .join("");
      const isFinished = !refusal && reason !== "length" && reason !== "content_filter";
      return { text: isFinished ? text : undefined, tokens: tokensIn(usage, ["prompt_tokens"], ["completion_tokens"]) };
    },
  };
}
