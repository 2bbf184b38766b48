import { translateAnthropic } from "../../wire/anthropic/translate.js";
import { translateChat } from "../../wire/chat/translate.js";
import { translateConverse } from "../../wire/converse/translate.js";
import { ANTHROPIC, CHAT, CONVERSE, GEMINI, GEMINI_ARRAY, INVOKE, OLLAMA, RESPONSES } from "../../wire/dialects.js";
import type { Dialect, Translate } from "../../wire/format.js";
import { translateGemini, translateGeminiCount } from "../../wire/gemini/translate.js";
import { translateBedrockCount, translateInvoke } from "../../wire/invoke/translate.js";
import { translateOllamaChat, translateOllamaGenerate } from "../../wire/ollama/translate.js";
import { inputOnly } from "../../wire/request/nested.js";
import { responsesJudge } from "../../wire/responses/judge.js";
import { translateConversation, translateResponses, translateRetrieval } from "../../wire/responses/translate.js";
import { asHosted, dialectOfCaller } from "./dialect.js";
import { isPassing } from "./passing.js";
import { addressOf, canonicalPath, queryOf, type RequestHead } from "./path.js";

export interface GatedRoute {
  readonly kind: "gate";
  readonly translate: Translate;
  /** The id in the path, where the route has one. */
  readonly id?: string;
  readonly bodyOptional?: boolean;
  /** Where the path says whether the answer is a stream. */
  readonly isStreamed?: boolean;
}

export type Route =
  | { readonly kind: "own" | "a2a" | "unknown" | "pass" }
  | { readonly kind: "refuse"; readonly what: string }
  | GatedRoute;

export interface Routed {
  readonly route: Route;
  readonly dialect: Dialect;
  /** The provider's own path, in canonical form. */
  readonly path: string;
  /** The name after `/to/`. */
  readonly upstream?: string;
}

const responses: Translate = (request, asked) => ({
  ...translateResponses(request, asked.recall),
  judge: responsesJudge(request.value, asked),
});
const conversation: Translate = (request, { recall, id }) => translateConversation(request, recall, id);
const retrieval: Translate = (request, { recall, id }) => translateRetrieval(request, recall, id ?? "");

const gate = (translate: Translate, options?: Partial<GatedRoute>): Route => ({ kind: "gate", translate, ...options });
const refuse = (what: string): Route => ({ kind: "refuse", what });
const [WHOLE, STREAMED, NO_BODY] = [{ isStreamed: false }, { isStreamed: true }, { bodyOptional: true }];

/** Providers' paths that start with /api, as Ollama's and OpenRouter's do, are not Taintline's. */
const OWN =
  /^\/(healthz|metrics|beta\/litellm_basic_guardrail_api|openapi\.json|api(?!\/(chat|generate|v1\/(chat\/completions|messages|responses))$)(\/.*)?|v1\/(score-prompt|tool-calls|tool-results))$/i;

/** Matched against `METHOD /path`, first match first. Compatible servers put these under prefixes of their own. */
const TABLE: readonly (readonly [RegExp, Route, Dialect?])[] = [
  [/^(DELETE|HEAD|OPTIONS) .*\/v\d\w*\//i, { kind: "pass" }],
  [/\/(batches|batchPredictionJobs)(\/|$)|:batchGenerateContent$/i, refuse("batches")],
  [/\/realtime(\/|$)|\/invoke-with-bidirectional-stream$/i, refuse("the Realtime API")],
  [/ (\/v1)?\/(sessions|deployments|chatkit)(\/|$)/i, refuse("hosted agents")],
  [/\/threads(\/|$)/i, refuse("Assistants threads and runs")],
  [/^GET .*\/chat\/completions$|\/chat\/completions\//i, refuse("stored chat completions")],
  [/\/chat\/completions$/i, gate(translateChat), CHAT],
  [/\/(completions|complete)$/i, refuse("legacy completions")],
  [/^(?!GET ).*\/messages$/i, gate(translateAnthropic), ANTHROPIC],
  [
    /\/messages\/count_tokens$|\/publishers\/anthropic\/models\/count-tokens:rawPredict$/i,
    gate(inputOnly(translateAnthropic)),
    ANTHROPIC,
  ],
  [/\/publishers\/anthropic\/models\/[^/]+:(stream)?rawPredict$/i, gate(translateAnthropic), ANTHROPIC],
  [/\/publishers\/mistralai\/models\/[^/]+:(stream)?rawPredict$/i, gate(translateChat), CHAT],
  [/^(?!GET ).*\/responses$/i, gate(responses), RESPONSES],
  [/\/responses\/(?:input_tokens|compact)$/i, gate(inputOnly(responses)), RESPONSES],
  [/\/responses\/(?<id>[^/]+)(\/cancel)?$/i, gate(retrieval, NO_BODY), RESPONSES],
  [/^POST .*\/conversations(\/(?<id>[^/]+)\/items)?$/i, gate(conversation, NO_BODY), RESPONSES],
  [/\/responses(\/|$)|\/conversations\/[^/]+\/items/i, refuse("listings of stored items")],
  [/:generateContent$(?<=\/(models|tunedModels|endpoints)\/[^/]+)/i, gate(translateGemini, WHOLE), GEMINI],
  [/:streamGenerateContent$(?<=\/(models|tunedModels|endpoints)\/[^/]+)/i, gate(translateGemini, STREAMED), GEMINI],
  [/:countTokens$|^POST .*\/cachedContents$/i, gate(inputOnly(translateGeminiCount)), GEMINI],
  [/\/converse$(?<=\/model\/.+)/i, gate(translateConverse, WHOLE), CONVERSE],
  [/\/converse-stream$(?<=\/model\/.+)/i, gate(translateConverse, STREAMED), CONVERSE],
  [/\/count-tokens$(?<=\/model\/.+)/i, gate(inputOnly(translateBedrockCount)), CONVERSE],
  [/\/invoke$(?<=\/model\/.+)/i, gate(translateInvoke, WHOLE), INVOKE],
  [/\/invoke-with-response-stream$(?<=\/model\/.+)/i, gate(translateInvoke, STREAMED), INVOKE],
  [/\/api\/chat$/i, gate(translateOllamaChat), OLLAMA],
  [/\/api\/generate$/i, gate(translateOllamaGenerate), OLLAMA],
];

function lookUp(request: RequestHead, path: string): readonly [Route, Dialect?] {
  const line = `${request.method} ${path}`;
  const [pattern, route, dialect] = TABLE.find(([each]) => each.test(line)) ?? [];
  // Invoke also serves the models that make embeddings and pictures.
  if (!route || dialect === INVOKE) if (isPassing(request.method, path)) return [{ kind: "pass" }, dialect];
  if (route?.kind !== "gate") return [route ?? { kind: "unknown" }, dialect];
  if (route.translate === retrieval && (queryOf(request).get("stream") ?? "false") !== "false")
    return [refuse("resumed streams"), dialect];
  const isArray =
    dialect === GEMINI && route.isStreamed && (queryOf(request).get("alt") ?? queryOf(request).get("$alt")) !== "sse";
  return [{ ...route, id: pattern?.exec(line)?.groups?.id }, isArray ? GEMINI_ARRAY : dialect];
}

/** `request.url` is the provider's own path and query. */
export function providerRoute(request: RequestHead, path: string, caller = request): Routed {
  const [route, dialect = dialectOfCaller(caller)] = lookUp(request, path);
  return { route, dialect: asHosted(dialect, request.url ?? "", request), path };
}

/** `path` is the whole of the request's, in canonical form. */
export function routeOf(request: RequestHead, path: string): Routed {
  if (OWN.test(path)) return { route: { kind: "own" }, dialect: dialectOfCaller(request), path };
  if (/^\/a2a(\/|$)/.test(path)) return { route: { kind: "a2a" }, dialect: dialectOfCaller(request), path };
  const { upstream, url } = addressOf(request.url);
  if (upstream === undefined) return providerRoute(request, path);
  const { method, headers } = request;
  return { ...providerRoute({ method, headers, url }, canonicalPath(url), request), upstream };
}
