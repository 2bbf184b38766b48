import { matchesWildcard } from "../core/wildcard.js";

/** What providers put ahead of a route: `/v1`, `/api/v1`, `/v1beta/openai`, Azure's `/openai/deployments/NAME`. */
const PREFIX = /^(\/openai\/deployments\/[^/]+|(\/[\w.-]+){0,2}?\/v\d\w*(\/openai)?|\/openai)(?=\/)/i;

/** These keep nothing with the provider, so tenants who share a key may use them. */
const STATELESS =
  /^(GET \/models(\/.*)?|POST \/(embeddings|moderations|rerank|tokenize|images\/(generations|edits|variations)|audio\/(speech|transcriptions|translations)))$/i;

/** Files, settings and accounts. A colon would make the path one of Google's methods. */
const STORED =
  /^\w+ \/(files|uploads|vector_stores|containers|videos|skills|fine_tuning\/(jobs|checkpoints)|assistants|organizations?|projects\/[^/]+\/(roles|groups|users)|oauth|vaults|tunnels|user_profiles|key|credits)(\/[^:]*)?$|^\w+ \/conversations\/[^/:]+$/i;

const routeOf = (method: string | undefined, path: string): string => `${method} ${path.replace(PREFIX, "")}`;

export function isStateless(method: string | undefined, path: string): boolean {
  return STATELESS.test(routeOf(method, path));
}

/** Whether a route is known to return no model's answer. */
export function isPassing(method: string | undefined, path: string): boolean {
  return isStateless(method, path) || STORED.test(routeOf(method, path));
}

/** `named` holds the operator's routes, as `METHOD /path`. A `*` stands for one segment, or a part of one. */
export function isNamed(named: readonly string[], method: string | undefined, path: string): boolean {
  const given = `${method} ${path}`.toLowerCase().split("/");
  return named.some((route) => {
    const wanted = route.toLowerCase().replace(/\/$/, "").split("/");
    return wanted.length === given.length && wanted.every((part, index) => matchesWildcard(part, given[index] ?? ""));
  });
}
