import { AIMessage, type BaseMessage, type ToolCall, ToolMessage } from "@langchain/core/messages";
import { z } from "zod";
import { textPiece } from "../frameworks/pieces.js";
import { gate } from "../frameworks/request.js";
import { NOT_RELEASED, settle } from "../frameworks/settle.js";
import { type Held, heldIn } from "./answer.js";
import { translateMessages } from "./messages.js";
import type { Guarding } from "./model-call.js";
import { namesOf, type Run } from "./run.js";

const REJECTED = "The user rejected this call, and it did not run.";
const choice = z.enum(["approve", "reject"]);
/** LangGraph refuses any other resume value and leaves the interrupt open. */
const responseSchema = z.union([choice, z.object({ type: choice })]);

/** A held call, with the history on which the model made it. */
interface Question {
  readonly call: ToolCall;
  readonly held: Held;
  readonly history: readonly BaseMessage[];
}

function questionsFor(calls: readonly ToolCall[], messages: readonly BaseMessage[]): Question[] {
  return calls.flatMap((call) => {
    const at = messages.findLastIndex(
      (message) => AIMessage.isInstance(message) && message.tool_calls?.some(({ id }) => id === call.id),
    );
    const held = at < 0 ? undefined : heldIn(messages[at] as AIMessage).find(({ callId }) => callId === call.id);
    return held ? [{ call, held, history: messages.slice(0, at) }] : [];
  });
}

/** In the shape of LangChain's own approvals, so that what shows those can show this. */
function ask(run: Run, { call, held }: Question): boolean {
  const { id, name, args } = call;
  const value = { type: "tool_approval", tool_call_id: id, name, args, description: held.notice, hold: held.id };
  const answer = responseSchema.parse(run.interrupt?.(value, { responseSchema }));
  return (typeof answer === "string" ? answer : answer.type) === "approve";
}

/** True when the guard hands out the call, which it does once for each release. */
async function redeem(
  guarding: Guarding,
  run: Run,
  { held, history }: Question,
  isApproved: boolean,
): Promise<boolean> {
  const { guard } = guarding;
  const words = await settle(guard, held.id, isApproved);
  if (!isApproved && !words) return false;
  const notice = textPiece({ role: "assistant" }, held.notice);
  const pieces = words ? [...translateMessages(history).pieces, notice, textPiece({ role: "user" }, words)] : [notice];
  const gated = await gate({ guard, names: namesOf(run, guarding), pieces });
  if (!gated.reply) gated.answer.close();
  return isApproved && Boolean(gated.reply?.calls.length);
}

/** Interrupts for each of these calls that is held. Returns a result for each that must not run. */
export async function refusedAmong(
  calls: readonly ToolCall[],
  messages: readonly BaseMessage[],
  guarding: Guarding,
  run: Run,
): Promise<ToolMessage[]> {
  const questions = questionsFor(calls, messages);
  // Each interrupt starts the node again, so nothing is settled before the last one is answered.
  const answers = questions.map((question) => ask(run, question));
  const results: ToolMessage[] = [];
  for (const [index, question] of questions.entries()) {
    const isApproved = answers[index] === true;
    if (await redeem(guarding, run, question, isApproved)) continue;
    const content = isApproved ? NOT_RELEASED : REJECTED;
    results.push(
      new ToolMessage({ content, tool_call_id: question.held.callId, name: question.call.name, status: "error" }),
    );
  }
  return results;
}
