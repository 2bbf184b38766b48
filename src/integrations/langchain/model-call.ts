import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import type { AdapterOptions, AnyGuard } from "../frameworks/options.js";
import { finishAfter, gate } from "../frameworks/request.js";
import { gatedMessage, ownMessage, textsOf } from "./answer.js";
import { ownModel } from "./judge.js";
import { callsOf, providerResultsIn, translateMessages, withContent } from "./messages.js";
import { canInterrupt, namesOf, type Run } from "./run.js";
import { definitionOf, withToolChanges } from "./tools.js";

export interface Guarding extends AdapterOptions {
  readonly guard: AnyGuard;
}

/** What an agent with a `responseFormat` gets in place of a message. The first of `messages` is the model's. */
interface Structured {
  readonly structuredResponse: unknown;
  readonly messages: readonly [AIMessage, ...BaseMessage[]];
}

export interface ModelCall<Tool> {
  readonly run: Run;
  /** With no tools bound. */
  readonly model: unknown;
  readonly messages: readonly BaseMessage[];
  readonly tools: readonly Tool[];
  /** Gets what the gates have left of them, message for message. */
  ask(messages: BaseMessage[], tools: Tool[]): Promise<AIMessage> | AIMessage;
}

/** Puts one request to a model, and its answer, through all four gates. */
export async function guardedCall<Tool>(guarding: Guarding, call: ModelCall<Tool>): Promise<AIMessage> {
  const { run } = call;
  const { messages, pieces } = translateMessages(call.messages);
  const names = namesOf(run, guarding);
  const request = {
    guard: guarding.guard,
    names,
    model: ownModel(call.model),
    pieces,
    tools: call.tools.map(definitionOf),
    signal: run.signal,
  };
  const gated = await gate(request);
  if (gated.reply) return ownMessage(gated.reply);
  try {
    const given = (await call.ask(messages, withToolChanges(call.tools, gated.toolChanges))) as AIMessage | Structured;
    const [message, ...following] = AIMessage.isInstance(given) ? [given] : given.messages;
    const structure = AIMessage.isInstance(given) ? [] : [JSON.stringify(given.structuredResponse)];
    // A call that only carries the structure has been answered already, and runs nothing.
    const calls = following.length > 0 ? [] : callsOf(message);
    const texts = [...textsOf(message), ...structure];
    const verdict = await finishAfter(providerResultsIn(message), request, gated.answer, texts, calls);

    const passed = gatedMessage(message, verdict, canInterrupt(run));
    if (AIMessage.isInstance(given)) return passed;
    const text = verdict.texts.at(-1) ?? "";
    const structuredResponse = text === structure[0] ? given.structuredResponse : JSON.parse(text);
    const rest = following.map((each) =>
      typeof each.content === "string" ? withContent(each, each.content.split(structure[0] ?? "").join(text)) : each,
    );
    return { structuredResponse, messages: [passed, ...rest] } as unknown as AIMessage;
  } finally {
    gated.answer.close();
  }
}
