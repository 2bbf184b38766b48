import type { SystemMessage } from "@langchain/core/messages";
import type { AgentMiddleware } from "langchain";
import { type AdapterOptions, guardIn } from "../frameworks/options.js";
import { refusedAmong } from "./approval.js";
import { guardedCall } from "./model-call.js";
import type { Run } from "./run.js";

/**
 * Middleware for `createAgent`. With a checkpointer, a held call is an interrupt.
 * @example
 * const agent = createAgent({ model, tools, checkpointer, middleware: [taintlineMiddleware({ guard })] });
 */
export function taintlineMiddleware(options: AdapterOptions = {}): AgentMiddleware {
  const guarding = { ...options, guard: guardIn(options, "taintlineMiddleware()") };
  return {
    name: "Taintline",
    wrapModelCall: (request, handler) =>
      guardedCall(guarding, {
        run: request.runtime as Run,
        model: request.model,
        messages: [request.systemMessage, ...request.messages],
        tools: request.tools,
        ask: ([system, ...messages], tools) =>
          handler({ ...request, systemMessage: system as SystemMessage, messages, tools }),
      }),
    async wrapToolCall(request, handler) {
      const { toolCall, state, runtime } = request;
      const [refused] = await refusedAmong([toolCall], state.messages, guarding, runtime as Run);
      return refused ?? handler(request);
    },
  };
}
