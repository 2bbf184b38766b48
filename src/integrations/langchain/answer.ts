import { AIMessage, type AIMessageFields } from "@langchain/core/messages";
import type { JsonObject } from "../../core/json.js";
import { offersApproval } from "../../holds/notice.js";
import { idsOf, noticesOf, type Refusal, type Verdict } from "../frameworks/answer.js";
import type { Reply } from "../frameworks/request.js";
import { blocksOf } from "./messages.js";

/** A call that stays in the model's message, and for which the tool node must interrupt. */
export interface Held extends Refusal {
  readonly callId: string;
}

/** Kept in the message, and so in the checkpoint: a node that runs again after a resume decides nothing again. */
export function heldIn({ response_metadata }: AIMessage): readonly Held[] {
  return (response_metadata.taintline as { held?: Held[] } | undefined)?.held ?? [];
}

export function textsOf(message: AIMessage): string[] {
  return blocksOf(message).flatMap(({ type, text }) => (type === "text" ? [String(text)] : []));
}

export function ownMessage({ text, calls, refused }: Reply): AIMessage {
  return new AIMessage({
    content: text,
    tool_calls: calls.map(({ id, name, arguments: args }) => ({ type: "tool_call", id, name, args: JSON.parse(args) })),
    response_metadata: refused.length > 0 ? { taintline: { refused: idsOf(refused) } } : {},
  });
}

function contentOf(message: AIMessage, texts: readonly string[], dropped: readonly Held[]): unknown {
  const isDropped = ({ id, call_id, functionCall }: JsonObject): boolean =>
    dropped.some(({ callId }) => functionCall !== undefined || callId === (call_id ?? id));
  let next = 0;
  const blocks = blocksOf(message)
    .map((block) => (block.type === "text" ? { ...block, text: texts[next++] ?? "" } : block))
    .filter((block) => !isDropped(block));
  const notice = dropped.length > 0 ? `${texts.some(Boolean) ? "\n\n" : ""}${noticesOf(dropped)}` : "";
  if (typeof message.content === "string") return texts[0] + notice;
  // Anthropic wants nothing after the calls that remain.
  const firstCall = blocks.findIndex(({ type }: JsonObject) => type === "tool_use" || type === "tool_call");
  return notice
    ? blocks.toSpliced(firstCall < 0 ? blocks.length : firstCall, 0, { type: "text", text: notice })
    : blocks;
}

/** The model's message as the gates leave it. With `interrupts`, a held call stays in it; otherwise its notice does. */
export function gatedMessage(message: AIMessage, verdict: Verdict, interrupts: boolean): AIMessage {
  const given = textsOf(message);
  const texts = verdict.texts.slice(0, given.length);
  const calls = message.tool_calls ?? [];
  const refused = calls.flatMap(({ id = "" }, index) => {
    const refusal = verdict.refusals[index];
    return refusal ? [{ ...refusal, callId: id }] : [];
  });
  if (refused.length === 0 && texts.every((text, index) => text === given[index])) return message;

  const held = refused.filter(({ notice, callId }) => interrupts && callId && offersApproval(notice));
  const dropped = refused.filter((each) => !held.includes(each));
  const kept = calls.filter((call) => !dropped.some(({ callId }) => callId === (call.id ?? "")));
  // Providers' own copies of the answer, which their clients send back in preference to `content` and `tool_calls`.
  const { output: _output, ...metadata } = message.response_metadata;
  const { tool_calls: _calls, function_call: _call, reasoning, ...kwargs } = message.additional_kwargs;
  return new AIMessage({
    // A stream of messages skips an id that it has seen, and would not show the notice.
    id: dropped.length > 0 ? undefined : message.id,
    name: message.name,
    content: contentOf(message, texts, dropped),
    tool_calls: kept,
    invalid_tool_calls: message.invalid_tool_calls,
    usage_metadata: message.usage_metadata,
    additional_kwargs: reasoning && dropped.length === 0 ? { ...kwargs, reasoning } : kwargs,
    response_metadata: { ...metadata, ...(refused.length > 0 && { taintline: { refused: idsOf(refused), held } }) },
  } as AIMessageFields);
}
