import { type Decision, stops } from "../../core/decision.js";
import { frozen } from "../../core/frozen.js";
import type { Call, Reply } from "../../core/gateway.js";
import { newId } from "../../core/ids.js";
import { isModels, stepOf } from "../../core/steps.js";
import type { Entry } from "../../history/history.js";
import { claim } from "../../holds/holds.js";
import type { Conversation } from "../engine/conversation.js";
import { fenceOf } from "../fences.js";
import { record } from "../runtime.js";

/** A turn may come as several blocks, any of which may be refused. */
export function refusal(entries: readonly Entry[]): Reply | undefined {
  const latest = entries.slice(entries.findLastIndex(({ step }) => isModels(step)) + 1);
  const prompts = latest.filter(({ step }) => step.kind === "prompt");
  const decision = prompts.at(-1)?.decision;
  return decision && stops(decision.action) ? { text: decision.notice, calls: [], decision } : undefined;
}

/** Hands out the held calls that have been released, in place of the model's answer. */
export async function releasedCalls(
  conversation: Conversation,
  entries: readonly Entry[],
  onCall: (call: Call, decision: Decision) => Promise<unknown>,
): Promise<Reply | undefined> {
  const startedAt = performance.now();
  const { runtime, scope } = conversation;
  const holds = await conversation.hear();
  const tools = entries.filter(({ step }) => step.kind === "tool_definition").map(({ step }) => step.tool);
  const calls: Call[] = [];
  let text = "";
  let decision: Decision | undefined;
  for (const [hold] of holds) {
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
  return decision && { ...(text && { text }), calls, decision };
}
