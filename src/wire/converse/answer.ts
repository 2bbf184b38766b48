import type { Call } from "../../core/gateway.js";
import type { Json, JsonObject, Path } from "../../core/json.js";
import { type Document, objectOf, objectsIn, parseArguments, stringOf } from "../document.js";
import type { Review } from "../review.js";
import { type Edit, sourcesIn } from "../splice.js";
import { gateBlocks } from "../stream/blocks.js";
import { BlockReader } from "./blocks.js";

/** The provider has run a `server_tool_use` already. */
export function isClientCall(toolUse: Json | undefined): boolean {
  return Boolean(toolUse) && objectOf(toolUse).type !== "server_tool_use";
}

/** `text` is the input as it was written or streamed. */
export function converseCall({ name, toolUseId }: JsonObject, text: string): Call {
  return { tool: stringOf(name) ?? "unknown", ...parseArguments(text), callId: stringOf(toolUseId), wire: { text } };
}

/** Bedrock's own guardrails end a refused answer in this way. */
export const reasonWithoutCalls = (isStructured: boolean): string =>
  isStructured ? "guardrail_intervened" : "end_turn";

/** What changes in the object that holds the stop reason. */
export function endingEdits({ stopReason }: JsonObject, review: Review, isStructured: boolean): Edit[] {
  const isChanged = review.heldEveryCall && stopReason === "tool_use";
  return [...(isChanged ? [{ path: ["stopReason"], value: reasonWithoutCalls(isStructured) }] : []), ...review.marks()];
}

export async function gateConverse({ text, value }: Document, review: Review, isStructured: boolean): Promise<Edit[]> {
  const sourceAt = sourcesIn(text);
  const reader = new BlockReader();
  const other = async (block: JsonObject, path: Path): Promise<Edit[]> => {
    await review.witnessAll(reader.block({ kind: "output" }, block, []));
    const edits = await review.text(block.text, [...path, "text"]);
    for (const [index, part] of objectsIn(objectOf(block.citationsContent).content))
      edits.push(...(await review.text(part.text, [...path, "citationsContent", "content", index, "text"])));
    return edits;
  };
  const { content } = objectOf(objectOf(value.output).message);
  const edits = await gateBlocks(content, ["output", "message", "content"], review, {
    call: ({ toolUse }, path) =>
      isClientCall(toolUse)
        ? converseCall(objectOf(toolUse), sourceAt([...path, "toolUse", "input"]) ?? "")
        : undefined,
    other,
    notice: (notice) => ({ text: notice }),
  });
  return [...edits, ...endingEdits(value, review, isStructured)];
}
