import type { JsonObject } from "../../core/json.js";
import { objectsIn } from "../document.js";
import { Frame } from "../frame.js";
import { ownId } from "../ids.js";

export function messageItem(text: string): JsonObject {
  const content = [{ type: "output_text", text, annotations: [] }];
  return { type: "message", id: ownId("msg"), role: "assistant", status: "completed", content };
}

/** The events that build one finished item, apart from their sequence numbers. */
export function itemFrames(item: JsonObject, index: number): Frame[] {
  const place = { item_id: item.id ?? null, output_index: index };
  const events: JsonObject[] = [];
  let empty: JsonObject = {};
  if (item.type === "message") empty = { content: [] };
  for (const [contentIndex, part] of objectsIn(item.content)) {
    const at = { ...place, content_index: contentIndex };
    events.push(
      { type: "response.content_part.added", ...at, part: { ...part, text: "" } },
      { type: "response.output_text.delta", ...at, delta: part.text ?? "", logprobs: [] },
      { type: "response.output_text.done", ...at, text: part.text ?? "", logprobs: [] },
      { type: "response.content_part.done", ...at, part },
    );
  }
  const key = item.type === "function_call" ? "arguments" : item.type === "custom_tool_call" ? "input" : undefined;
  if (key) {
    empty = { [key]: "" };
    events.push(
      { type: `response.${item.type}_${key}.delta`, ...place, delta: item[key] ?? "" },
      { type: `response.${item.type}_${key}.done`, ...place, name: item.name ?? "", [key]: item[key] ?? "" },
    );
  }
  return [
    { type: "response.output_item.added", output_index: index, item: { ...item, ...empty, status: "in_progress" } },
    ...events,
    { type: "response.output_item.done", output_index: index, item },
  ].map(Frame.named);
}
