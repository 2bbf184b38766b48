import type { Dispatcher } from "undici";
import { z } from "zod";
import type { Config } from "../../core/config.js";
import { InputError } from "../../core/errors.js";
import type { Reply, Tokens } from "../../core/judge.js";
import { newDispatcher } from "../../net/fetch.js";
import { JudgeError, type JudgeProvider, type JudgeRequest, type Model, statusError } from "./provider.js";

type Settings = Config["judge"];

const MAX_ANSWER_TOKENS = 2048;
const MAX_ANSWER_BYTES = 1024 * 1024;
/** OpenAI's reasoning models refuse any temperature. */
const FIXED_TEMPERATURE = /(^|\/)(o\d|gpt-[5-9])/;

interface Protocol {
  readonly base: string;
  readonly route: string;
  headers(apiKey: string | undefined): Record<string, string | undefined>;
  body(request: JudgeRequest, model: string | undefined): object;
  /** Yields the answer's text, provided that the model finished it. */
  readonly reply: z.ZodType<string>;
}

const count = z.number().min(0).optional();
const usage = z
  .object({
    usage: z.object({ prompt_tokens: count, completion_tokens: count, input_tokens: count, output_tokens: count }),
  })
  .transform(
    ({ usage }): Tokens => ({
      input: usage.prompt_tokens ?? usage.input_tokens ?? 0,
      output: usage.completion_tokens ?? usage.output_tokens ?? 0,
    }),
  );

const choice = z.object({
  message: z.object({ content: z.string() }),
  finish_reason: z
    .string()
    .nullish()
    .refine((reason) => reason !== "length" && reason !== "content_filter"),
});

const PROTOCOLS: Record<Settings["provider"], Protocol> = {
  openai: {
    base: "https://api.openai.com",
    route: "/chat/completions",
    headers: (apiKey) => ({ authorization: apiKey && `Bearer ${apiKey}` }),
    body: ({ question, system, user, schema }, model) => ({
      model,
      messages: [
        { role: "system", content: system },
        { role: "user", content: user },
      ],
      response_format: { type: "json_schema", json_schema: { name: question, strict: true, schema } },
      max_completion_tokens: MAX_ANSWER_TOKENS,
      temperature: FIXED_TEMPERATURE.test(model ?? "") ? undefined : 0,
    }),
    reply: z.object({ choices: z.tuple([choice]) }).transform(({ choices }) => choices[0].message.content),
  },
  anthropic: {
    base: "https://api.anthropic.com",
    route: "/messages",
    headers: (apiKey) => ({ "x-api-key": apiKey, "anthropic-version": "2023-06-01" }),
    body: ({ system, user, schema }, model) => ({
      model,
      system,
      messages: [{ role: "user", content: user }],
      output_config: { format: { type: "json_schema", schema } },
      max_tokens: MAX_ANSWER_TOKENS,
    }),
    reply: z
      .object({
        content: z.array(z.object({ type: z.string(), text: z.string().default("") })),
        stop_reason: z
          .string()
          .nullish()
          .refine((reason) => reason !== "max_tokens" && reason !== "refusal"),
      })
      .transform(({ content }) => content.map(({ type, text }) => (type === "text" ? text : "")).join("")),
  },
};

/** Takes a base with or without its version, or the whole endpoint. */
function endpointOf(base: string, route: string): URL {
  const url = new URL(base);
  const path = url.pathname.replace(/\/$/, "");
  if (!path.endsWith(route)) url.pathname = `${path}${/\/v\d/.test(path) ? "" : "/v1"}${route}`;
  return url;
}

function retryAfterMs(header: unknown): number | undefined {
  const delay = Number(header) * 1000 || Date.parse(String(header)) - Date.now();
  return delay > 0 ? delay : undefined;
}

function answerIn(body: string, { reply }: Protocol): Reply {
  try {
    const parsed: unknown = JSON.parse(body);
    return { answer: reply.parse(parsed), tokens: usage.safeParse(parsed).data };
  } catch {
    throw new JudgeError("invalid_output", "the reply holds no finished answer");
  }
}

export function httpModel({ provider, url, model, apiKey }: Settings): Model {
  if (!url && !apiKey)
    throw new InputError("The judge needs judge.url, or judge.apiKey for the provider's own service");
  if (!model && (!url || provider === "anthropic")) throw new InputError("The judge needs judge.model");
  const protocol = PROTOCOLS[provider];
  const endpoint = endpointOf(url ?? protocol.base, protocol.route);
  let dispatcher: Dispatcher | undefined;
  return async (question) => {
    // Loaded late, so that commands without a judge start sooner.
    const { request } = await import("undici");
    dispatcher ??= await newDispatcher({ maxResponseSize: MAX_ANSWER_BYTES, headersTimeout: 0, bodyTimeout: 0 });
    const { statusCode, headers, body } = await request(endpoint, {
      dispatcher,
      method: "POST",
      headers: { "content-type": "application/json", ...protocol.headers(apiKey) },
      body: JSON.stringify(protocol.body(question, model)),
      signal: question.signal,
    });
    if (statusCode === 200) return answerIn(await body.text(), protocol);
    await body.dump();
    throw statusError(statusCode, retryAfterMs(headers["retry-after"]));
  };
}

export function httpProvider(settings: Settings): JudgeProvider {
  const model = httpModel(settings);
  return async (request) => (await model(request)).answer;
}
