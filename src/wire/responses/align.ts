import { isObject, type JsonObject } from "../../core/json.js";
import { nameOf, stringOf } from "../document.js";
import type { Frame } from "../frame.js";
import { toolOf } from "./calls.js";

export const ADDED = "response.output_item.added";
export const CALL_INPUT = /^response\.(function_call_arguments|custom_tool_call_input)\./;
const INPUT_KEYS = ["arguments", "input"];

const typeOf = ({ value, event }: Frame): string => nameOf(stringOf(value.type) ?? event);

/** The finished item is what gets decided, so the events that led up to it may not say anything else. */
export function align(frames: readonly Frame[], item: JsonObject): void {
  const key = INPUT_KEYS.find((name) => name in item);
  const decided = stringOf(item.arguments ?? item.input) ?? "";
  // A client starts afresh when the item is added again.
  const start = Math.max(
    0,
    frames.findLastIndex((frame) => typeOf(frame) === ADDED),
  );
  for (const frame of frames.slice(0, start)) frame.dropped = true;

  const inputs = frames.slice(start).filter((frame) => CALL_INPUT.test(typeOf(frame)));
  const deltas = inputs.filter((frame) => typeOf(frame).endsWith(".delta"));
  if (deltas.map(({ value }) => stringOf(value.delta) ?? "").join("") !== decided) {
    for (const [position, frame] of deltas.entries()) frame.set(["delta"], position === 0 ? decided : "");
  }
  for (const frame of inputs) {
    for (const name of INPUT_KEYS) if (name in frame.value && frame.value[name] !== decided) frame.set([name], decided);
  }
  for (const frame of frames) {
    const given = frame.value.item;
    if (!isObject(given) || given === item) continue;
    const early = stringOf(given.arguments ?? given.input);
    const isSameTool = given.type === item.type && toolOf(given) === toolOf(item);
    if (!isSameTool || (early && (early !== decided || deltas.length > 0)))
      frame.set(["item"], { ...item, ...(key && deltas.length > 0 && { [key]: "" }) });
  }
}
