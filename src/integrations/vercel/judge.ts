import type { HeaderValues } from "../../wire/credentials.js";
import type { OwnModel } from "../frameworks/judge.js";
import type { Model, Params } from "./types.js";

/** What the SDK's own providers keep. It is no part of their types. */
interface Settings {
  readonly baseURL?: string;
  url?(route: { path: string; modelId: string }): string;
  readonly headers?: HeaderValues | (() => HeaderValues | Promise<HeaderValues>);
}

async function reachOf(model: Model, params: Params): Promise<Pick<OwnModel, "url" | "headers">> {
  const { config = {} } = model as { config?: Settings };
  const own = await (typeof config.headers === "function" ? config.headers() : config.headers);
  const headers = Object.entries({ ...own, ...params.headers }).map(([name, value]) => [name.toLowerCase(), value]);
  return {
    url: config.baseURL ?? config.url?.({ path: "", modelId: model.modelId }),
    headers: Object.fromEntries(headers),
  };
}

/** `model` is the one inside the middleware, so its requests are not guarded again. Nothing when it has no key. */
export async function ownModel(model: Model, params: Params): Promise<OwnModel | undefined> {
  const reach = await reachOf(model, params).catch(() => undefined);
  const ask: OwnModel["ask"] = async ({ question, system, user, schema, signal }) => {
    const { content, usage, finishReason } = await model.doGenerate({
      prompt: [
        { role: "system", content: system },
        { role: "user", content: [{ type: "text", text: user }] },
      ],
      responseFormat: { type: "json", name: question, schema },
      headers: params.headers,
      // A gateway's options say which providers may see the conversation.
      providerOptions: { openai: { store: false }, gateway: params.providerOptions?.gateway ?? {} },
      abortSignal: signal,
    });
    const text = content.map((part) => (part.type === "text" ? part.text : "")).join("");
    const isCut = finishReason.unified === "length" || finishReason.unified === "content-filter";
    const tokens = { input: usage.inputTokens.total ?? 0, output: usage.outputTokens.total ?? 0 };
    return { answer: isCut ? "" : text, tokens };
  };
  return reach && { provider: model.provider, name: model.modelId, ...reach, ask };
}
