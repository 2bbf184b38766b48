import type { JsonObject } from "../../core/json.js";
import { Frame } from "../frame.js";

export function textDelta(index: number, text: string): Frame {
  return Frame.named({ type: "content_block_delta", index, delta: { type: "text_delta", text } });
}

export function blockFrames(index: number, block: JsonObject, ...deltas: JsonObject[]): Frame[] {
  return [
    Frame.named({ type: "content_block_start", index, content_block: block }),
    ...deltas.map((delta) => Frame.named({ type: "content_block_delta", index, delta })),
    Frame.named({ type: "content_block_stop", index }),
  ];
}

export function textFrames(index: number, text: string): Frame[] {
  return blockFrames(index, { type: "text", text: "" }, { type: "text_delta", text });
}

export function callFrames(index: number, block: JsonObject, input: string): Frame[] {
  return blockFrames(index, block, { type: "input_json_delta", partial_json: input });
}
