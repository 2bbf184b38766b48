import type { LanguageModelMiddleware } from "ai";
import { type Answer, idsOf } from "../frameworks/answer.js";
import { type AdapterOptions, guardIn, namesIn } from "../frameworks/options.js";
import { gate, type Reply } from "../frameworks/request.js";
import { Calls } from "./calls.js";
import { ownModel } from "./judge.js";
import { definitionsIn, translatePrompt, withToolChanges } from "./prompt.js";
import { gatedStream, replayed } from "./stream.js";
import type { Content, Generated, Model, Params } from "./types.js";

export type { AdapterOptions };

interface Passed {
  readonly own?: undefined;
  readonly params: Params;
  readonly answer: Answer;
  readonly calls: Calls;
}

function ownAnswer({ text, calls, refused }: Reply): Generated {
  const content = calls.map(
    ({ id, name, arguments: input }): Content => ({ type: "tool-call", toolCallId: id, toolName: name, input }),
  );
  return {
    content: text ? [{ type: "text", text }, ...content] : content,
    finishReason: { unified: calls.length > 0 ? "tool-calls" : "stop", raw: undefined },
    usage: {
      inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: 0, text: 0, reasoning: 0 },
    },
    ...(refused.length > 0 && { providerMetadata: { taintline: { refused: idsOf(refused) } } }),
    warnings: [],
  };
}

async function gatedWhole(result: Generated, calls: Calls): Promise<Generated> {
  for (const part of result.content) calls.note(part);
  const given = result.content.flatMap((part) => (part.type === "text" ? [part.text] : []));
  const { texts, dropped, notice, ending } = await calls.decide(given, result);
  let next = 0;
  const content = result.content
    .filter((part) => part.type !== "tool-call" || !dropped.has(part.toolCallId))
    .map((part) => (part.type === "text" ? { ...part, text: texts[next++] ?? "" } : part));
  // Anthropic wants nothing after the calls that remain.
  const firstCall = content.findIndex((part) => part.type === "tool-call" && !part.providerExecuted);
  const gap = texts.some(Boolean) ? "\n\n" : "";
  if (notice) content.splice(firstCall < 0 ? content.length : firstCall, 0, { ...notice, text: gap + notice.text });
  return { ...result, ...ending, content };
}

/**
 * Middleware for `wrapLanguageModel`. A call names its session in `providerOptions.taintline`.
 * @example
 * const guarded = wrapLanguageModel({ model, middleware: taintlineMiddleware({ guard }) });
 */
export function taintlineMiddleware(options: AdapterOptions = {}): LanguageModelMiddleware {
  const guard = guardIn(options, "taintlineMiddleware()");

  async function open(params: Params, inner: Model): Promise<Passed | { readonly own: Generated }> {
    const { taintline, ...providerOptions } = params.providerOptions ?? {};
    const names = { agent: options.agent, ...namesIn(taintline, "providerOptions.taintline") };
    const { prompt, pieces } = translatePrompt(params.prompt);
    const model = await ownModel(inner, params);
    const request = { guard, names, model, pieces, tools: definitionsIn(params), signal: params.abortSignal };
    const gated = await gate(request);
    if (gated.reply) return { own: ownAnswer(gated.reply) };
    const { answer, toolChanges } = gated;
    const passed = { ...params, prompt, ...(taintline && { providerOptions }) };
    return { params: withToolChanges(passed, toolChanges), answer, calls: new Calls(request, answer) };
  }

  return {
    specificationVersion: "v3",
    async wrapGenerate({ params, model }) {
      const turn = await open(params, model);
      if (turn.own) return turn.own;
      try {
        return await gatedWhole(await model.doGenerate(turn.params), turn.calls);
      } finally {
        turn.answer.close();
      }
    },
    async wrapStream({ params, model }) {
      const turn = await open(params, model);
      if (turn.own) return { stream: replayed(turn.own) };
      try {
        const result = await model.doStream(turn.params);
        return { ...result, stream: gatedStream(result.stream, turn.answer, turn.calls) };
      } catch (error) {
        turn.answer.close();
        throw error;
      }
    },
  };
}
