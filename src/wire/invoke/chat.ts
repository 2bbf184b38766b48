import type { JsonObject } from "../../core/json.js";
import { translateChat } from "../chat/translate.js";
import { type Document, objectOf, objectsIn, without } from "../document.js";
import type { Asked, Dialect, Translation } from "../format.js";
import { modelIn } from "../path.js";
import type { Edit } from "../splice.js";
import { dialectWith, reworded } from "./events.js";

// Mistral's older models say `stop_reason` for `finish_reason`, and stream `message` for `delta`. Which of them say
// which differs, so what Taintline writes for them has both.

const hasOwnReason = (choice: JsonObject): boolean => "stop_reason" in choice && !("finish_reason" in choice);
const hasOwnDelta = (choice: JsonObject): boolean => "message" in choice && !("delta" in choice);

function withChoices(value: JsonObject, change: (choice: JsonObject) => JsonObject): JsonObject {
  return { ...value, choices: objectsIn(value.choices).map(([, choice]) => change(choice)) };
}

function inPlainWords(choice: JsonObject): JsonObject {
  const { message = null, stop_reason: reason = null } = choice;
  const renamed = hasOwnDelta(choice) ? { ...without(choice, "message"), delta: message } : choice;
  return hasOwnReason(choice) ? { ...without(renamed, "stop_reason"), finish_reason: reason } : renamed;
}

function inBothWords(text: string): string {
  const both = (choice: JsonObject): JsonObject => ({
    ...choice,
    message: choice.delta ? { content: "", ...objectOf(choice.delta) } : (choice.message ?? null),
    stop_reason: choice.finish_reason ?? null,
  });
  return JSON.stringify(withChoices(JSON.parse(text), both));
}

/** For one answer, since that may be what shows the model to be Mistral's. */
export function chatDialect(isMistral: boolean): Dialect {
  let needsBoth = isMistral;
  return dialectWith({
    read(frame) {
      if (!objectsIn(frame.value.choices).some(([, choice]) => hasOwnReason(choice) || hasOwnDelta(choice)))
        return frame;
      needsBoth = true;
      return reworded(frame, undefined, withChoices(frame.value, inPlainWords));
    },
    write: ({ editedData }) => (needsBoth ? inBothWords(editedData) : editedData),
  });
}

/** Chat Completions, as OpenAI's, Mistral's, AI21's, Qwen's, DeepSeek's and other models take it through Invoke. */
export function translateInvokedChat(request: Document, asked: Asked): Translation {
  const isMistral = /mistral\./.test(modelIn(asked.url) ?? "");
  const chat = translateChat(request, asked);
  return {
    ...chat,
    dialect: chatDialect(isMistral),
    async gateWhole(answer, review) {
      const edits = (await chat.gateWhole?.(answer, review)) ?? [];
      const reasons = objectsIn(answer.value.choices).flatMap(([index, choice]): Edit[] => {
        const edit = edits.find(({ path }) => path.join() === `choices,${index},finish_reason`);
        return edit && hasOwnReason(choice) ? [{ ...edit, path: ["choices", index, "stop_reason"] }] : [];
      });
      return [...edits, ...reasons];
    },
    reply(reply, streamed) {
      const own = chat.reply?.(reply, streamed) ?? [];
      if (typeof own === "string") return isMistral ? inBothWords(own) : own;
      return own.filter(({ data }) => data !== "[DONE]");
    },
  };
}
