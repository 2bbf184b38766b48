import type { Config } from "../../core/config.js";
import { Fault, unsupported } from "../../wire/fault.js";
import type { Dialect } from "../../wire/format.js";
import { isNamed } from "./passing.js";
import type { Routed } from "./table.js";

const OPENAI = "/v1/chat/completions, /v1/responses or /v1/messages";
const GATED: Record<Dialect["provider"], string> = {
  anthropic: "/v1/messages",
  openai: OPENAI,
  azure: "/openai/deployments/NAME/chat/completions or /openai/v1/responses",
  gemini: ":generateContent or :streamGenerateContent",
  vertex: ":generateContent for Gemini or :rawPredict for Claude",
  bedrock: "/model/ID/converse or /model/ID/converse-stream",
  ollama: "/api/chat or /api/generate",
};

function refusedRoute(what: string, { provider }: Dialect): Fault {
  return unsupported(what, `Use ${GATED[provider]} over HTTP.`);
}

/** Codex goes on over HTTP after a 426, and gives up after a 400. */
export function refusedSocket(dialect: Dialect): Fault {
  return new Fault(426, "unsupported_route", refusedRoute("WebSocket connections", dialect).message);
}

/** Throws unless a request that no gate reads may go to the provider. */
export function checkUngated(
  method: string | undefined,
  { route, dialect, path, upstream }: Routed,
  { profile, server }: Config,
): void {
  if (route.kind === "pass" || isNamed(server.passRoutes, method, path)) return;
  if (route.kind === "unknown" && upstream === undefined && !/\/v\d/i.test(path))
    throw new Fault(404, "not_found", "No such route. Provider routes start with /v1, or with /to/NAME.");
  if (profile === "observe") return;
  if (route.kind === "refuse") throw refusedRoute(route.what, dialect);
  throw new Fault(
    400,
    "unsupported_route",
    `Taintline does not know ${method} ${path.slice(0, 200)}, so it does not forward it: a model's answer could get past its gates. Use ${GATED[dialect.provider]}. If the route returns no model's answer, the operator can add it to server.passRoutes.`,
  );
}
