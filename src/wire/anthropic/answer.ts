import type { Call } from "../../core/gateway.js";
import type { JsonObject, Path } from "../../core/json.js";
import { objectsIn, parseArguments, stringOf, without } from "../document.js";
import type { Review } from "../review.js";
import { type Edit, sourcesIn } from "../splice.js";
import { gateBlocks } from "../stream/blocks.js";
import type { Notices } from "./notice.js";
import { BlockReader } from "./request.js";

/** `text` is the input as it was written or streamed. */
export function anthropicCall(block: JsonObject, text: string): Call {
  return {
    tool: stringOf(block.name) ?? "unknown",
    ...parseArguments(text),
    callId: stringOf(block.id),
    wire: { text, block: without(block, "id", "input", "caller") },
  };
}

/** What changes in the object at `path`, which holds the stop reason. */
export function endingEdits({ stop_reason: reason }: JsonObject, path: Path, review: Review, notices: Notices): Edit[] {
  const fields = review.heldEveryCall && reason === "tool_use" ? notices.ending(review.noticeText) : {};
  return Object.entries(fields).map(([key, value]) => ({ path: [...path, key], value }));
}

/** Gates the message at `path` in the JSON `text`. */
export async function gateMessage(
  text: string,
  message: JsonObject,
  path: Path,
  review: Review,
  notices: Notices,
): Promise<Edit[]> {
  const sourceAt = sourcesIn(text);
  const reader = new BlockReader();
  const edits = await gateBlocks(message.content, [...path, "content"], review, {
    call: (block, at) =>
      block.type === "tool_use" ? anthropicCall(block, sourceAt([...at, "input"]) ?? "") : undefined,
    async other(block, at) {
      if (block.type === "text") return review.text(block.text, [...at, "text"]);
      await review.witnessAll(reader.block({ kind: "output" }, block, []));
      return [];
    },
    notice: notices.block,
  });
  for (const [index, block] of objectsIn(message.incomplete_content))
    edits.push(...(await review.text(block.text, [...path, "incomplete_content", index, "text"])));
  return [...edits, ...endingEdits(message, path, review, notices), ...review.marks(path)];
}
