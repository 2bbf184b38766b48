import { ANTHROPIC, CHAT, CONVERSE, GEMINI, OLLAMA } from "../../wire/dialects.js";
import type { Dialect } from "../../wire/format.js";
import { addressOf, type RequestHead } from "./path.js";

const VERTEX = /\/(projects\/[^/]+\/locations|publishers)\//i;
/** Groq's paths start with /openai/v1 too. */
const AZURE = /^\/+openai\/(?!v1\/)|[?&]api-version=/i;

/** The format that a caller seems to speak, where its route does not say. */
export function dialectOfCaller({ headers, url: target }: RequestHead): Dialect {
  const { upstream, url } = addressOf(target);
  if (/\/(chat\/completions|responses)\/?(\?|$)/i.test(url)) return CHAT;
  if (headers["anthropic-version"] || /^\/v1\/(messages|complete\b)|\/publishers\/anthropic\//i.test(url))
    return ANTHROPIC;
  if (
    headers["x-goog-api-key"] ||
    headers["x-goog-api-client"] ||
    /^\/v1(beta|alpha)\d?\/(?!openai)|\/models\/[^/?]+:[a-z]+[A-Z]/.test(url)
  )
    return GEMINI;
  if (headers["amz-sdk-invocation-id"] || /^\/model\//i.test(url)) return CONVERSE;
  if (/^ollama/.test(headers["user-agent"] ?? "") || (upstream && /^\/api\/(?!v\d)/i.test(url))) return OLLAMA;
  return headers["x-api-key"] ? ANTHROPIC : CHAT;
}

/** Vertex and Azure speak other providers' formats, and take their keys elsewhere. */
export function asHosted(dialect: Dialect, url: string, { headers }: RequestHead): Dialect {
  if (VERTEX.test(url)) {
    const takesApiKey = dialect.provider === "gemini" && !/\/projects\//i.test(url);
    return { ...dialect, provider: "vertex", keyHeader: takesApiKey ? dialect.keyHeader : "authorization" };
  }
  const isAzure = dialect.provider === "openai" && (AZURE.test(url) || headers["api-key"] !== undefined);
  return isAzure ? { ...dialect, provider: "azure", keyHeader: "api-key" } : dialect;
}
