import { isObject, type Json, type JsonObject, type Path } from "../../core/json.js";
import { objectOf, objectsIn, stringOf } from "../document.js";
import { joinNotices, type Review } from "../review.js";
import type { Edit } from "../splice.js";
import { chatCall, fromToolCall } from "./calls.js";

/** The texts in a message, or in a streamed delta of one. `kind` names the text that each belongs to. */
export function textsIn(message: JsonObject): { kind: string; path: Path; text: string }[] {
  const places: (readonly [Path, Json | undefined])[] = [
    [["content"], message.content],
    ...objectsIn(message.content).map(([index, part]) => [["content", index, "text"], part.text] as const),
    [["refusal"], message.refusal],
    [["audio", "transcript"], objectOf(message.audio).transcript],
  ];
  return places.flatMap(([path, text]) =>
    stringOf(text) ? [{ kind: String(path[0]), path, text: String(text) }] : [],
  );
}

/** Logprobs spell out the tokens that were removed. */
export function hideLogprobs(choice: JsonObject, path: Path): Edit[] {
  return choice.logprobs ? [{ path: [...path, "logprobs"], value: null }] : [];
}

export function reasonWithoutCalls(reason: Json | undefined): Json {
  return !reason || reason === "tool_calls" || reason === "function_call" ? "stop" : reason;
}

async function gateChoice(choice: JsonObject, path: Path, review: Review): Promise<Edit[]> {
  const message = objectOf(choice.message);
  const at = (...rest: Path): Path => [...path, "message", ...rest];
  const edits: Edit[] = [];
  let content = "";
  for (const { path: textPath, text } of textsIn(message)) {
    const value = await review.filter(text);
    if (value !== text) edits.push({ path: at(...textPath), value });
    if (textPath.join() === "content") content = value;
  }

  const calls = objectsIn(message.tool_calls).map(([index, call]) => ({
    path: at("tool_calls", index),
    call: fromToolCall(call),
  }));
  if (isObject(message.function_call)) {
    calls.push({ path: at("function_call"), call: chatCall("function_call", message.function_call) });
  }
  const notices: string[] = [];
  for (const { path: callPath, call } of calls) {
    const notice = await review.call(call);
    if (notice === undefined) continue;
    notices.push(notice);
    edits.push({ path: callPath, value: undefined });
  }

  if (notices.length > 0) {
    const text = joinNotices(notices);
    if (Array.isArray(message.content))
      edits.push({ path: at("content", message.content.length), insert: [{ type: "text", text }] });
    else edits.push({ path: at("content"), value: content ? `${content}\n\n${text}` : text });
    if (notices.length === calls.length) {
      const reason = reasonWithoutCalls(choice.finish_reason);
      edits.push({ path: at("tool_calls"), value: undefined }, { path: [...path, "finish_reason"], value: reason });
    }
  }
  return edits.length > 0 ? [...edits, ...hideLogprobs(choice, path)] : [];
}

export async function gateCompletion(completion: JsonObject, review: Review): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const [index, choice] of objectsIn(completion.choices)) {
    edits.push(...(await gateChoice(choice, ["choices", index], review)));
  }
  return [...edits, ...review.marks()];
}
