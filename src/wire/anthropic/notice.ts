import type { JsonObject } from "../../core/json.js";
import { type Document, objectsIn, parseDocument } from "../document.js";
import type { Frame } from "../frame.js";
import { isOwnId, ownId } from "../ids.js";
import { splice } from "../splice.js";
import { blockFrames, textFrames } from "./frames.js";

/** How a notice is worded in an answer. */
export interface Notices {
  block(text: string): JsonObject;
  frames(index: number, text: string): Frame[];
  /** The fields that end an answer which has notices and no call. */
  ending(text: string): JsonObject;
}

export const AS_TEXT: Notices = {
  block: (text) => ({ type: "text", text }),
  frames: textFrames,
  ending: () => ({ stop_reason: "end_turn" }),
};

/**
 * Under structured output the SDKs parse every text block, and yet the notice must come back in the history, or its
 * call could not be released. So it travels as a thinking block with a signature of Taintline's own.
 */
export const AS_REFUSAL: Notices = {
  block: (thinking) => ({ type: "thinking", thinking, signature: ownId("sig") }),
  frames: (index, thinking) =>
    blockFrames(
      index,
      { type: "thinking", thinking: "", signature: "" },
      { type: "thinking_delta", thinking },
      { type: "signature_delta", signature: ownId("sig") },
    ),
  ending: (explanation) => ({ stop_reason: "refusal", stop_details: { type: "refusal", category: null, explanation } }),
};

/** The provider would refuse that signature, so it gets such a notice as text. */
export function withNoticesAsText(request: Document): Document {
  const edits = objectsIn(request.value.messages).flatMap(([index, { role, content }]) =>
    (role === "assistant" ? objectsIn(content) : [])
      .filter(([, block]) => isOwnId(block.signature))
      .map(([position, { thinking = "" }]) => ({
        path: ["messages", index, "content", position],
        value: { type: "text", text: thinking },
      })),
  );
  return edits.length > 0 ? parseDocument(splice(request.text, edits)) : request;
}
