import { randomUUID } from "node:crypto";
import type { Agent, JsonSchemaDefinition, Model, Runner } from "@openai/agents";
import { memoised } from "../../core/memoised.js";
import type { OwnModel } from "../frameworks/judge.js";

/** What the SDK's Responses model keeps. Its other models show neither their name nor their key. */
interface Settings {
  readonly _model?: string;
  readonly _client?: { readonly baseURL?: string; readonly apiKey?: string };
}

const idOf = memoised((_: object): string => randomUUID());

/** The SDK tells an agent nothing of its runner, and a guess at one could lead the user's words to another provider. */
export async function ownModel(agent: Pick<Agent, "model">, runner?: Runner): Promise<OwnModel | undefined> {
  const chosen = agent.model || runner?.config.model;
  const provider = runner?.config.modelProvider;
  const isGiven = typeof chosen === "object";
  const model: (Model & Settings) | undefined = isGiven ? chosen : await provider?.getModel(chosen);
  if (!model) return undefined;
  return {
    provider: model.constructor.name,
    name: model._model ?? (isGiven ? idOf(model) : `${chosen} ${provider && idOf(provider)}`),
    url: model._client?.baseURL,
    headers: { authorization: model._client?.apiKey },
    async ask({ question, system, user, schema, signal }) {
      const { output, usage } = await model.getResponse({
        systemInstructions: system,
        input: user,
        outputType: { type: "json_schema", name: question, strict: true, schema } as JsonSchemaDefinition,
        // Other servers keep nothing unasked, and some refuse a field that they do not know.
        modelSettings: model._client ? { store: false } : {},
        tools: [],
        handoffs: [],
        tracing: false,
        signal,
      });
      const parts = output.flatMap((item) =>
        item.type === "message" && item.role === "assistant" ? item.content : [],
      );
      return {
        answer: parts.map((part) => (part.type === "output_text" ? part.text : "")).join(""),
        tokens: { input: usage.inputTokens, output: usage.outputTokens },
      };
    },
  };
}
