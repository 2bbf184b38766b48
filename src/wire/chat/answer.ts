import { isObject, type Json, type JsonObject, type Path } from "../../core/json.js";
import { objectOf, objectsIn, stringOf } from "../document.js";
import { joinNotices, type Review } from "../review.js";
import type { Edit } from "../splice.js";
import { chatCall, fromToolCall } from "./calls.js";
import { heirOf, Reasoning } from "./reasoning.js";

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

/** Where a notice goes. Under structured output the SDKs parse the content, unless there is a refusal. */
export type NoticeField = "content" | "refusal";

async function gateChoice(choice: JsonObject, path: Path, review: Review, field: NoticeField): Promise<Edit[]> {
  const message = objectOf(choice.message);
  const at = (...rest: Path): Path => [...path, "message", ...rest];
  const edits: Edit[] = [];
  let content = "";
  for (const { path: textPath, text } of textsIn(message)) {
    const value = await review.filter(text);
    if (value !== text) edits.push({ path: at(...textPath), value });
    if (textPath.join() === field) content = value;
  }

  const calls = objectsIn(message.tool_calls).map(([index, call]) => ({
    path: at("tool_calls", index),
    call: fromToolCall(call),
    extra: call.extra_content,
  }));
  if (isObject(message.function_call)) {
    calls.push({ path: at("function_call"), call: chatCall("function_call", message.function_call), extra: undefined });
  }
  const extras = calls.map(({ extra }) => extra);
  const results = await review.calls(
    new Reasoning().add(message).keptWith(
      calls.map(({ call }) => call),
      extras,
    ),
  );
  const notices = results.filter((notice) => notice !== undefined);
  const heir = heirOf(extras, results);
  for (const [index, { path: callPath }] of calls.entries()) {
    if (results[index] !== undefined) edits.push({ path: callPath, value: undefined });
    else if (index === heir) edits.push({ path: [...callPath, "extra_content"], value: extras[0] });
  }

  if (notices.length > 0) {
    const text = joinNotices(notices);
    if (field === "content" && Array.isArray(message.content))
      edits.push({ path: at("content", message.content.length), insert: [{ type: "text", text }] });
    else edits.push({ path: at(field), value: content ? `${content}\n\n${text}` : text });
    if (notices.length === calls.length) {
      const reason = reasonWithoutCalls(choice.finish_reason);
      edits.push({ path: at("tool_calls"), value: undefined }, { path: [...path, "finish_reason"], value: reason });
    }
  }
  return edits.length > 0 ? [...edits, ...hideLogprobs(choice, path)] : [];
}

export async function gateCompletion(completion: JsonObject, review: Review, field: NoticeField): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const [index, choice] of objectsIn(completion.choices)) {
    edits.push(...(await gateChoice(choice, ["choices", index], review, field)));
  }
  return [...edits, ...review.marks()];
}
