import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, type BaseMessage, HumanMessage } from "@langchain/core/messages";
import type { ChatGeneration, LLMResult } from "@langchain/core/outputs";
import { InputError } from "../../core/errors.js";
import type { Answer } from "../frameworks/answer.js";
import { idsOf, noticesOf } from "../frameworks/answer.js";
import type { OwnModel } from "../frameworks/judge.js";
import { type AdapterOptions, type AnyGuard, guardIn, namesIn } from "../frameworks/options.js";
import { finishAfter, gate, type ModelRequest } from "../frameworks/request.js";
import { textsOf } from "./answer.js";
import { JUDGE_TAG, ownModel } from "./judge.js";
import { callsOf, providerResultsIn, translateMessages } from "./messages.js";
import { definitionOf } from "./tools.js";

/** A callback cannot change a request or an answer, so it ends the run. The message is fit to show. */
export class RefusalError extends Error {
  override readonly name: string = "RefusalError";
  /** The calls or the prompt that were refused. Empty when it was a link. */
  readonly refused: readonly { readonly id: string; readonly action: string }[];

  constructor(message: string, refused: RefusalError["refused"] = []) {
    super(message);
    this.refused = refused;
  }
}

export interface CallbackOptions extends AdapterOptions {
  /** For the judge, with no tools bound. LangChain does not hand a callback the model that it runs. */
  readonly model?: BaseChatModel;
}

type Fields = Record<string, unknown>;

/** Records what a chain's models read and say, and throws a RefusalError before a refused call can run. */
export class TaintlineCallbackHandler extends BaseCallbackHandler {
  readonly name = "Taintline";
  // By default LangChain runs handlers in the background and only logs what they throw.
  override raiseError = true;
  override awaitHandlers = true;
  readonly #guard: AnyGuard;
  readonly #agent?: string;
  readonly #model?: OwnModel;
  /** By the id of the model's run. */
  readonly #open = new Map<string, { readonly request: ModelRequest; readonly answer: Answer }>();

  constructor(options: CallbackOptions = {}) {
    super();
    this.#guard = guardIn(options, "TaintlineCallbackHandler", ["agent", "model"]);
    this.#agent = options.agent;
    this.#model = ownModel(options.model);
    if (options.model && !this.#model) throw new InputError("model must be a chat model that has no tools bound yet");
  }

  /** The inherited one would make a handler without its guard. */
  override copy(): this {
    return this;
  }

  override async handleChatModelStart(
    _model: unknown,
    [messages = []]: BaseMessage[][],
    runId: string,
    _parentRunId?: string,
    extra?: Fields,
    tags?: string[],
    metadata?: Fields,
  ): Promise<void> {
    if (tags?.includes(JUDGE_TAG)) return;
    const { tools } = (extra?.invocation_params ?? {}) as { tools?: unknown[] };
    const request = {
      guard: this.#guard,
      names: {
        agent: this.#agent,
        ...namesIn({ session: metadata?.thread_id }, "metadata"),
        ...namesIn(metadata?.taintline, "metadata.taintline"),
      },
      pieces: translateMessages(messages).pieces,
      tools: tools?.map(definitionOf),
      model: this.#model,
    };
    const gated = await gate(request);
    if (gated.reply) {
      const { text, refused } = gated.reply;
      throw new RefusalError(text || "A callback cannot make the released call: use the middleware", idsOf(refused));
    }
    this.#open.set(runId, { request, answer: gated.answer });
  }

  override handleLLMStart(
    model: unknown,
    prompts: string[],
    ...rest: [runId: string, parentRunId?: string, extra?: Fields, tags?: string[], metadata?: Fields]
  ): Promise<void> {
    return this.handleChatModelStart(model, [prompts.map((prompt) => new HumanMessage(prompt))], ...rest);
  }

  override async handleLLMEnd({ generations }: LLMResult, runId: string): Promise<void> {
    const { request, answer } = this.#open.get(runId) ?? {};
    this.#open.delete(runId);
    if (!request || !answer) return;
    const messages = generations
      .flat()
      .map((each) => ((each as ChatGeneration).message ?? new AIMessage(each.text)) as AIMessage);
    const texts = messages.flatMap(textsOf);
    const read = messages.flatMap(providerResultsIn);
    const verdict = await finishAfter(read, request, answer, texts, messages.flatMap(callsOf));

    const refusals = verdict.refusals.filter((refusal) => refusal !== undefined);
    if (refusals.length > 0) throw new RefusalError(noticesOf(refusals), idsOf(refusals));
    if (verdict.texts.some((text, index) => text !== texts[index])) {
      throw new RefusalError(`Taintline removed part of the answer. The rest is: ${verdict.texts.join("")}`);
    }
  }

  override handleLLMError(_error: unknown, runId: string): void {
    this.#open.get(runId)?.answer.close();
    this.#open.delete(runId);
  }
}
