import { matchesWildcard } from "../../core/wildcard.js";

/** What providers put ahead of a route: `/v1`, `/api/v1`, `/v1beta/openai`, Azure's `/openai`, Vertex's project. */
const PREFIX = /^((\/[\w.-]+){0,2}?\/v\d\w*(\/openai|\/projects\/[^/]+\/locations\/[^/]+)?|\/openai)(?=\/)/i;

/** These keep nothing with the provider, so tenants who share a key may use them. */
const STATELESS = [
  /^GET (\/(publishers\/[^/]+\/)?models(\/.*)?|.*\/models|\/)$|^HEAD \/$/i,
  /^POST .*\/(embeddings|moderations|rerank|tokenize|images\/(generations|edits|variations)|audio\/(speech|transcriptions|translations))$/i,
  // Google's.
  /^POST .*:(embedContent|batchEmbedContents|computeTokens)$/i,
  /^POST (\/publishers\/google)?\/models\/(?=[\w.@-]*(embedding|imagen))[\w.@-]+:predict$/i,
  // Bedrock's.
  /^POST \/model\/([a-z]+\.)?(amazon\.(titan-(embed|image)|nova-canvas|nova-2-multimodal-embed|rerank)|cohere\.(embed|rerank)|stability\.|twelvelabs\.marengo)[\w.:-]*\/invoke$/i,
  /^POST \/guardrail\/.+\/apply$/i,
  // Ollama's.
  /^GET .*\/api\/(tags|ps|version)$|^POST .*\/api\/(show|embed|web_search|web_fetch)$/i,
];

/** Files, settings and accounts. A colon would make the path one of Google's methods. */
const STORED = [
  /^\w+ \/(files|uploads|vector_stores|containers|videos|skills|fine_tuning\/(jobs|checkpoints)|assistants|cachedContents|fileSearchStores)(\/[^:]*)?$/i,
  /^\w+ \/(organizations?|projects\/[^/]+\/(roles|groups|users)|oauth|vaults|tunnels|user_profiles|key|credits)(\/[^:]*)?$/i,
  /^\w+ \/conversations\/[^/:]+$|^GET \/files\/[^/]+:download$|^\w+ \/api\/(pull|push|copy|create|delete|blobs\/[\w:-]+)$/i,
];

function isAmong(routes: readonly RegExp[], method: string | undefined, path: string): boolean {
  const line = `${method} ${path.replace(PREFIX, "")}`;
  return routes.some((route) => route.test(line));
}

export function isStateless(method: string | undefined, path: string): boolean {
  return isAmong(STATELESS, method, path);
}

/** Whether a route is known to return no model's answer. */
export function isPassing(method: string | undefined, path: string): boolean {
  return isStateless(method, path) || isAmong(STORED, method, path);
}

/** `named` holds the operator's routes, as `METHOD /path`. A `*` stands for one segment, or a part of one. */
export function isNamed(named: readonly string[], method: string | undefined, path: string): boolean {
  const given = `${method} ${path}`.toLowerCase().split("/");
  return named.some((route) => {
    const wanted = route.toLowerCase().replace(/\/$/, "").split("/");
    return wanted.length === given.length && wanted.every((part, index) => matchesWildcard(part, given[index] ?? ""));
  });
}
