import type { JsonObject } from "../../core/json.js";
import { objectOf, objectsIn } from "../document.js";
import { Frame } from "../frame.js";
import { ownId } from "../ids.js";

export const asksForSchema = ({ text }: JsonObject): boolean => objectOf(objectOf(text).format).type === "json_schema";

/** Under structured output the SDKs parse every text, so a notice is a refusal there. */
export function messageItem(text: string, isStructured: boolean): JsonObject {
  const content: JsonObject[] = [
    isStructured ? { type: "refusal", refusal: text } : { type: "output_text", text, annotations: [] },
  ];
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
    const field = part.type === "refusal" ? "refusal" : "text";
    events.push(
      { type: "response.content_part.added", ...at, part: { ...part, [field]: "" } },
      { type: `response.${part.type}.delta`, ...at, delta: part[field] ?? "", logprobs: [] },
      { type: `response.${part.type}.done`, ...at, [field]: part[field] ?? "", logprobs: [] },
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
