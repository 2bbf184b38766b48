import type { JsonObject } from "../../core/json.js";
import { Frame } from "../frame.js";

export function textDelta(index: number, text: string): Frame {
  return Frame.named({ type: "content_block_delta", index, delta: { type: "text_delta", text } });
}

function blockFrames(index: number, block: JsonObject, delta: Frame): Frame[] {
  return [
    Frame.named({ type: "content_block_start", index, content_block: block }),
    delta,
    Frame.named({ type: "content_block_stop", index }),
  ];
}

export function textFrames(index: number, text: string): Frame[] {
  return blockFrames(index, { type: "text", text: "" }, textDelta(index, text));
}

export function callFrames(index: number, block: JsonObject, input: string): Frame[] {
  const delta = { type: "input_json_delta", partial_json: input };
  return blockFrames(index, block, Frame.named({ type: "content_block_delta", index, delta }));
}
