import type { Dialect } from "../../wire/format.js";
import { canonicalPath, type Route, routeOf } from "../routes.js";
import type { TurnOpener } from "./protocol.js";

/** Bedrock signs the body and streams in a binary format. */
const BEDROCK = /\/(?:invoke|converse)[\w-]*$(?<=\/model\/.+\/[\w-]+)/i;
const VERTEX = /\/publishers\/anthropic\/models\/(?<model>[^/]+):(stream)?rawPredict$/i;

/** Whatever prefix the client's base URL has, even one that reads like a route of the gateway's own. */
function providerPath(path: string): string {
  const model = VERTEX.exec(path)?.groups?.model;
  if (model) return model === "count-tokens" ? "/v1/messages/count_tokens" : "/v1/messages";
  return `/v1${path.replace(/^.*\/v1(?=\/)/is, "")}`;
}

/** What the proxy would do with a traced client's request. */
export function tracedRoute({ method, path: url, headers }: TurnOpener): {
  route: Route;
  dialect: Dialect;
  path: string;
} {
  const path = canonicalPath(url);
  const found = { ...routeOf({ method, url, headers }, providerPath(path)), path: providerPath(path) };
  return BEDROCK.test(path) ? { ...found, route: { kind: "refuse", what: "Bedrock's own formats" } } : found;
}
