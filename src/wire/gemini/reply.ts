import type { Reply } from "../../core/gateway.js";
import { objectOf, stringOf } from "../document.js";
import { Frame } from "../frame.js";
import { ownId } from "../ids.js";
import { objectText } from "../released.js";
import { refusalField } from "../review.js";
import { noticePart, refusalFields } from "./settle.js";

/** What the provider accepts in place of a signature, on a call that it did not sign. */
const STAND_IN = "skip_thought_signature_validator";

export function geminiReply(model: string, reply: Reply, isStructured: boolean): Frame {
  const texts = reply.text ? [noticePart(reply.text, isStructured)] : [];
  const calls = reply.calls.map((call, position) => {
    const { hasId, signature } = objectOf(call.wire);
    return {
      // Vertex refuses an id where it gave none.
      functionCall: { ...(hasId === true && { id: ownId("call") }), name: call.tool, args: {} },
      ...(position === 0 && { thoughtSignature: stringOf(signature) ?? STAND_IN }),
    };
  });
  const ending = isStructured && calls.length === 0 ? refusalFields(reply.text ?? "") : { finishReason: "STOP" };
  const frame = Frame.unnamed({
    candidates: [{ content: { role: "model", parts: [...texts, ...calls] }, index: 0, ...ending }],
    usageMetadata: { promptTokenCount: 0, candidatesTokenCount: 0, totalTokenCount: 0 },
    modelVersion: model,
    responseId: ownId("resp"),
    ...refusalField([reply.decision]),
  });
  for (const [position, call] of reply.calls.entries()) {
    const path = ["candidates", 0, "content", "parts", texts.length + position, "functionCall", "args"];
    frame.edits.push({ path, source: objectText(call) });
  }
  return frame;
}
