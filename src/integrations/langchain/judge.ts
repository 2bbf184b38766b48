import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { type AIMessage, HumanMessage, SystemMessage } from "@langchain/core/messages";
import type { OwnModel } from "../frameworks/judge.js";

/** Marks the judge's own runs, which a callback handler must not guard. */
export const JUDGE_TAG = "taintline:judge";

/** Where the OpenAI and Anthropic models keep these. */
interface Settings {
  readonly model?: unknown;
  readonly apiKey?: unknown;
  readonly apiUrl?: string;
  readonly clientConfig?: ClientOptions;
  readonly clientOptions?: ClientOptions;
}

interface ClientOptions {
  readonly baseURL?: string;
  readonly authToken?: string;
  readonly defaultHeaders?: Record<string, string>;
}

/** Nothing for a model that cannot be held to a schema, such as one whose tools are bound already. */
export function ownModel(given: unknown): OwnModel | undefined {
  const model = given as BaseChatModel & Settings;
  if (typeof model?.withStructuredOutput !== "function" || typeof model._llmType !== "function") return undefined;
  const { baseURL = model.apiUrl, authToken, defaultHeaders = {} } = model.clientConfig ?? model.clientOptions ?? {};
  const headers = Object.entries(defaultHeaders).map(([name, value]) => [name.toLowerCase(), value]);
  return {
    provider: model._llmType(),
    name: String(model.model),
    url: baseURL,
    headers: { authorization: `${model.apiKey} ${authToken}`, ...Object.fromEntries(headers) },
    async ask({ question, system, user, schema, signal }) {
      // Without callbacks of its own it would inherit the graph's, and stream into the user's chat.
      const config = { signal, maxRetries: 0, callbacks: [], tags: [JUDGE_TAG, "nostream"] };
      const { parsed, raw } = await model
        .withStructuredOutput(schema, { name: question, includeRaw: true })
        .invoke([new SystemMessage(system), new HumanMessage(user)], config);
      const usage = (raw as AIMessage).usage_metadata;
      return {
        answer: parsed ?? raw.text,
        tokens: usage && { input: usage.input_tokens, output: usage.output_tokens },
      };
    },
  };
}
