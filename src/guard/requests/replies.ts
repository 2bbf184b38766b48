import { type Decision, stops } from "../../core/decision.js";
import { frozen } from "../../core/frozen.js";
import type { Call, Reply } from "../../core/gateway.js";
import { newId } from "../../core/ids.js";
import { isModels, stepOf } from "../../core/steps.js";
import type { Entry } from "../../history/history.js";
import type { Heard } from "../../holds/answers/hearing.js";
import { claim } from "../../holds/holds.js";
import { decide, NOTHING_FOUND } from "../../policy/decide.js";
import type { Conversation } from "../engine/conversation.js";
import { fenceOf } from "../output/fences.js";
import { record } from "../runtime.js";
import type { Remarks } from "./remarks.js";

/** A turn may come as several blocks, any of which may be refused. */
export function refusal(entries: readonly Entry[]): Reply | undefined {
  const latest = entries.slice(entries.findLastIndex(({ step }) => isModels(step)) + 1);
  const prompts = latest.filter(({ step }) => step.kind === "prompt");
  const decision = prompts.at(-1)?.decision;
  return decision && stops(decision.action) ? { text: decision.notice, calls: [], decision } : undefined;
}

/** In place of the model's answer: the held calls that have been released, or the answer to an order. */
export async function ownReply(
  conversation: Conversation,
  { open, reply }: Heard,
  remarks: Remarks,
  onCall: (call: Call, decision: Decision) => Promise<unknown>,
): Promise<Reply | undefined> {
  const startedAt = performance.now();
  const { runtime, scope } = conversation;
  if (reply) return { text: reply, calls: [], decision: decide("prompt", NOTHING_FOUND, runtime.policy.config) };
  if (open.length === 0) return undefined;
  const { entries } = conversation.chat();
  const tools = entries.filter(({ step }) => step.kind === "tool_definition").map(({ step }) => step.tool);
  const calls: Call[] = [];
  let text = "";
  let decision: Decision | undefined;
  for (const hold of open) {
    const call = { tool: hold.tool, arguments: hold.arguments, wire: hold.wire, callId: newId().slice(-20) };
    const fence = fenceOf(call);
    // A side request that carries this history with other tools could not run it.
    const claimed = (fence || tools.length === 0 || tools.includes(hold.tool)) && (await claim(runtime, hold));
    if (!claimed) continue;
    const particulars = { startedAt, destinations: hold.destinations };
    decision = frozen(await record(runtime, scope, stepOf(call), claimed.decision, particulars));
    if (fence) text += fence;
    else calls.push(call);
    await onCall(call, decision);
  }
  if (!decision) return undefined;
  text = [await remarks.take(), text].filter(Boolean).join("\n\n");
  return { ...(text && { text }), calls, decision };
}
