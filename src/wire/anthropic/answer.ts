import type { Call } from "../../core/gateway.js";
import type { JsonObject, Path } from "../../core/json.js";
import { objectsIn, parseArguments, stringOf, without } from "../document.js";
import { readFiles } from "../files.js";
import type { Review } from "../review.js";
import { type Edit, sourcesIn } from "../splice.js";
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

/** Tells the guard what the provider's own tools read, block by block. */
export function witnessFor(review: Review): (block: JsonObject) => Promise<void> {
  const reader = new BlockReader();
  return async (block) => {
    const steps = reader.block({ kind: "output" }, block, []).filter(({ step }) => step.kind === "tool_result");
    await readFiles(steps);
    for (const { step } of steps) await review.witness(step);
  };
}

/** Gates the message at `path` in the JSON `text`. */
export async function gateMessage(
  text: string,
  message: JsonObject,
  path: Path,
  review: Review,
): Promise<{ edits: Edit[]; passed: number; held: number }> {
  const sourceAt = sourcesIn(text);
  const witness = witnessFor(review);
  const edits: Edit[] = [];
  let [passed, held] = [0, 0];
  let firstCall: Path | undefined;
  for (const [index, block] of objectsIn(message.content)) {
    const at = [...path, "content", index];
    if (block.type !== "tool_use") {
      firstCall = undefined;
      if (block.type === "text") edits.push(...(await review.text(block.text, [...at, "text"])));
      else await witness(block);
      continue;
    }
    firstCall ??= at;
    const notice = await review.call(anthropicCall(block, sourceAt([...at, "input"]) ?? ""));
    if (notice === undefined) {
      passed++;
      continue;
    }
    held++;
    // Notices go ahead of the calls beside them: the API refuses a history with text between a call and its result.
    edits.push({ path: at, value: undefined }, { path: firstCall, insert: [{ type: "text", text: notice }] });
  }
  for (const [index, block] of objectsIn(message.incomplete_content))
    edits.push(...(await review.text(block.text, [...path, "incomplete_content", index, "text"])));
  if (held > 0 && passed === 0 && message.stop_reason === "tool_use") {
    edits.push({ path: [...path, "stop_reason"], value: "end_turn" });
  }
  return { edits: [...edits, ...review.marks(path)], passed, held };
}
