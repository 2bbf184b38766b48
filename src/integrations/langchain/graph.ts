import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import {
  AIMessage,
  type BaseMessage,
  type BaseMessageLike,
  coerceMessageLikeToMessage,
} from "@langchain/core/messages";
import { type Runnable, RunnableLambda } from "@langchain/core/runnables";
import type { ToolNode } from "@langchain/langgraph/prebuilt";
import { InputError } from "../../core/errors.js";
import { type AdapterOptions, guardIn } from "../frameworks/options.js";
import { refusedAmong } from "./approval.js";
import { type Guarding, guardedCall } from "./model-call.js";
import type { Run } from "./run.js";

export interface GraphOptions extends AdapterOptions {
  /** With no tools bound yet. */
  readonly model: BaseChatModel;
  readonly tools: ToolNode;
}

export interface GuardedGraph {
  /** Has the node's tools bound. */
  readonly model: Runnable<readonly BaseMessageLike[], AIMessage>;
  readonly tools: ToolNode;
}

type Input = BaseMessage[] | { readonly messages: BaseMessage[]; readonly lg_tool_call?: Call };
type Call = NonNullable<AIMessage["tool_calls"]>[number];

/** A node that asked twice would find its second answer's hold used. */
const guardedNodes = new WeakSet<ToolNode>();

/** In place, so that a held call cannot run through the reference that the caller kept. */
function guardNode(node: ToolNode, guarding: Guarding): void {
  const inner = node.func.bind(node);
  guardedNodes.add(node);
  node.func = async (input: Input, config: Run): Promise<unknown> => {
    const isList = Array.isArray(input);
    const messages = isList ? input : (input.messages ?? []);
    const sent = isList ? undefined : input.lg_tool_call;
    const calls = sent ? [sent] : ((messages.findLast(AIMessage.isInstance) as AIMessage)?.tool_calls ?? []);
    const refused = await refusedAmong(calls, messages, guarding, config);
    if (refused.length === 0) return inner(input, config);
    if (sent) return { messages: refused };

    // The node skips a call that has a result already.
    const answered = [...messages, ...refused];
    const output = await inner(isList ? answered : { ...input, messages: answered }, config);
    if (isList) return [...refused, ...output];
    return Array.isArray(output) ? [{ messages: refused }, ...output] : { messages: [...refused, ...output.messages] };
  };
}

/**
 * For a hand-built graph: the model to invoke in its own node, and the tool node that interrupts for a held call.
 * @example
 * const guarded = guardGraph({ guard, model, tools: new ToolNode(tools) });
 */
export function guardGraph({ model, tools, ...options }: GraphOptions): GuardedGraph {
  const guarding = { ...options, guard: guardIn(options, "guardGraph()") };
  const bindTools = model?.bindTools?.bind(model);
  if (!bindTools) throw new InputError("guardGraph() takes a chat model that has no tools bound yet");
  if (!Array.isArray(tools?.tools)) throw new InputError("guardGraph() takes its tools as a ToolNode");
  if (!guardedNodes.has(tools)) guardNode(tools, guarding);

  const guarded = RunnableLambda.from((given: readonly BaseMessageLike[], config) =>
    guardedCall(guarding, {
      run: config as Run,
      model,
      messages: given.map(coerceMessageLikeToMessage),
      tools: tools.tools,
      ask: (messages, passed) => (passed.length > 0 ? bindTools(passed) : model).invoke(messages, config),
    }),
  );
  return { model: guarded, tools };
}
