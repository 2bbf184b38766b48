import type { IncomingMessage } from "node:http";
import { unescape as decodePercents } from "node:querystring";
import type { Config } from "../core/config.js";
import { InputError } from "../core/errors.js";
import { translateAnthropic } from "../wire/anthropic/translate.js";
import { translateChat } from "../wire/chat/translate.js";
import { ANTHROPIC, CHAT, RESPONSES } from "../wire/dialects.js";
import { Fault } from "../wire/fault.js";
import type { Dialect, Translate } from "../wire/format.js";
import { responsesJudge } from "../wire/responses/judge.js";
import { translateConversation, translateResponses, translateRetrieval } from "../wire/responses/translate.js";
import { isNamed, isPassing } from "./passing.js";

export interface GatedRoute {
  readonly kind: "gate";
  readonly translate: Translate;
  readonly dialect: Dialect;
  /** The provider's path and query. */
  readonly url: string;
  readonly id?: string;
  readonly bodyOptional?: boolean;
}

type RequestHead = Pick<IncomingMessage, "method" | "url" | "headers">;

export type Route =
  | { readonly kind: "own" | "a2a" | "unknown" | "pass" }
  | { readonly kind: "refuse"; readonly what: string }
  | GatedRoute;

type Entry = Exclude<Route, GatedRoute> | Omit<GatedRoute, "dialect" | "url">;

const responses: Translate = (request, asked) => ({
  ...translateResponses(request, asked.recall),
  judge: responsesJudge(request.value, asked),
});
const conversation: Translate = (request, { recall, id }) => translateConversation(request, recall, id);
const retrieval: Translate = (request, { recall, id }) => translateRetrieval(request, recall, id ?? "");
const inputOnly =
  (translate: Translate): Translate =>
  (...given) => {
    const { request, steps } = translate(...given);
    return { request, steps };
  };

const gate = (translate: Translate, bodyOptional = false): Entry => ({ kind: "gate", translate, bodyOptional });
const refuse = (what: string): Exclude<Route, GatedRoute> => ({ kind: "refuse", what });

/** Matched against `METHOD /path`, first match first. Compatible servers put these under prefixes of their own. */
const TABLE: readonly (readonly [RegExp, Entry, Dialect?])[] = [
  [/^\w+ \/(healthz|metrics|openapi\.json|api(\/.*)?|v1\/(score-prompt|tool-calls|tool-results))$/i, { kind: "own" }],
  [/^\w+ \/a2a(\/|$)/, { kind: "a2a" }],
  [/^(DELETE|HEAD|OPTIONS) \/v1\//i, { kind: "pass" }],
  [/\/batches(\/|$)/i, refuse("batches")],
  [/\/realtime(\/|$)/i, refuse("the Realtime API")],
  [/ (\/v1)?\/(sessions|deployments|chatkit)(\/|$)/i, refuse("hosted agents")],
  [/\/threads(\/|$)/i, refuse("Assistants threads and runs")],
  [/^GET .*\/chat\/completions$|\/chat\/completions\//i, refuse("stored chat completions")],
  [/\/chat\/completions$/i, gate(translateChat), CHAT],
  [/\/(completions|complete)$/i, refuse("legacy completions")],
  [/^(?!GET ).*\/messages$/i, gate(translateAnthropic), ANTHROPIC],
  [/\/messages\/count_tokens$/i, gate(inputOnly(translateAnthropic)), ANTHROPIC],
  [/^(?!GET ).*\/responses$/i, gate(responses), RESPONSES],
  [/\/responses\/(?:input_tokens|compact)$/i, gate(inputOnly(responses)), RESPONSES],
  [/\/responses\/(?<id>[^/]+)(\/cancel)?$/i, gate(retrieval, true), RESPONSES],
  [/^POST .*\/conversations(\/(?<id>[^/]+)\/items)?$/i, gate(conversation, true), RESPONSES],
  [/\/responses(\/|$)|\/conversations\/[^/]+\/items/i, refuse("listings of stored items")],
];

export function unsupported(what: string): Fault {
  return new Fault(
    400,
    "unsupported_route",
    `Taintline does not forward ${what}, because a model's answer would get past its gates. Use /v1/messages, /v1/chat/completions or /v1/responses over HTTP.`,
  );
}

/** Throws unless a request that no gate reads may go to the provider. `path` is the provider's own. */
export function checkUngated(
  route: Route,
  method: string | undefined,
  path: string,
  { profile, server }: Config,
): void {
  if (route.kind === "pass" || isNamed(server.passRoutes, method, path)) return;
  if (route.kind === "refuse" && profile !== "observe") throw unsupported(route.what);
  if (route.kind !== "unknown") return;
  const isVersioned = /\/v\d/i.test(path);
  if (isVersioned && profile === "observe") return;
  if (!isVersioned) throw new Fault(404, "not_found", "No such route. Provider routes start with /v1.");
  throw new Fault(
    400,
    "unsupported_route",
    `Taintline does not know ${method} ${path.slice(0, 200)}, so it does not forward it: a model's answer could get past its gates. Use /v1/messages, /v1/chat/completions or /v1/responses. If the route returns no model's answer, the operator can add it to server.passRoutes.`,
  );
}

/** The path as the most forgiving upstream would read it, so that no other spelling gets round a gate. */
export function canonicalPath(target: string): string {
  if (!target.startsWith("/"))
    throw new InputError("The request target must be a path. Upstreams come from the settings.");
  const once = decodePercents(target.replace(/[?#].*/s, ""));
  if (/%[0-9a-f]{2}|[?#\p{Cc}]/iu.test(once))
    throw new InputError("The path is encoded twice or holds a reserved character");
  const segments = once.split(/[/\\]/).map((segment) => segment.replace(/;.*/s, "").trim());
  if (segments.some((segment) => /^\.+$/.test(segment))) throw new InputError("The path has a `.` or `..` segment");
  return `/${segments.filter(Boolean).join("/")}`;
}

export function queryOf({ url = "" }: RequestHead): URLSearchParams {
  return new URLSearchParams(/\?.*/s.exec(url)?.[0]);
}

export function dialectByHeaders({ headers, url = "" }: RequestHead): Dialect {
  return headers["anthropic-version"] || headers["x-api-key"] || /^\/v1\/(messages|complete\b)/i.test(url)
    ? ANTHROPIC
    : CHAT;
}

export function routeOf(request: RequestHead, path: string): { route: Route; dialect: Dialect } {
  for (const [pattern, route, dialect = dialectByHeaders(request)] of TABLE) {
    const match = pattern.exec(`${request.method} ${path}`);
    if (!match) continue;
    if (
      route.kind === "gate" &&
      route.translate === retrieval &&
      (queryOf(request).get("stream") ?? "false") !== "false"
    ) {
      return { route: refuse("resumed streams"), dialect };
    }
    return {
      route: route.kind === "gate" ? { ...route, dialect, url: request.url ?? "", id: match.groups?.id } : route,
      dialect,
    };
  }
  const route: Route = isPassing(request.method, path) ? { kind: "pass" } : { kind: "unknown" };
  return { route, dialect: dialectByHeaders(request) };
}
