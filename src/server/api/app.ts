import { z } from "zod";
import type { Gateway } from "../../core/gateway.js";
import type { JsonObject } from "../../core/json.js";
import { Fault } from "../../wire/fault.js";
import { carriesToken } from "../access.js";
import { parseBody, readRequestBytes } from "../body.js";
import { queryOf } from "../routes.js";
import type { Visit } from "../visit.js";
import { type Endpoint, endpoint } from "./endpoint.js";
import { inspectionEndpoints } from "./inspection.js";
import { openApiDocument } from "./openapi.js";
import { operatorEndpoints } from "./operator.js";

const healthSchema = z.object({
  status: z.enum(["ok", "degraded"]).describe("Degraded comes with status 503"),
  faults: z.array(z.string()),
  uninspectedPasses: z.int().describe("Events that were let through uninspected"),
});

function endpointsOf(gateway: Gateway): Endpoint[] {
  const endpoints: Endpoint[] = [
    ...inspectionEndpoints(gateway),
    ...operatorEndpoints(gateway.approvals),
    endpoint(
      { method: "get", path: "/healthz", name: "health", summary: "Report failing parts", output: healthSchema },
      async () => {
        const health = gateway.health();
        const isWell = health.faults.length === 0;
        return { status: isWell ? 200 : 503, body: { status: isWell ? "ok" : "degraded", ...health } };
      },
    ),
    endpoint(
      { method: "get", path: "/openapi.json", name: "openApi", summary: "This document", output: z.object({}) },
      async () => ({
        body: openApiDocument(endpoints),
      }),
    ),
  ];
  return endpoints;
}

async function inputOf({ request }: Visit, { method, bodyOptional }: Endpoint): Promise<JsonObject> {
  if (method !== "post") return Object.fromEntries(queryOf(request));
  return (await parseBody(await readRequestBytes(request), request.headers["content-encoding"], bodyOptional)).value;
}

/** Answers Taintline's own routes. None of them calls an upstream. */
export function createApi(gateway: Gateway, operatorToken: string): (visit: Visit) => Promise<void> {
  const routes = endpointsOf(gateway).map((route) => ({
    route,
    pattern: new RegExp(`^${route.path.replace(":id", "([^/]+)")}$`, "i"),
  }));

  return async (visit) => {
    const { request, response } = visit;
    const headers: Record<string, string> = { "cache-control": "no-store", "x-content-type-options": "nosniff" };
    try {
      const candidates = routes.filter(({ pattern }) => pattern.test(visit.path));
      const method = request.method === "HEAD" ? "get" : request.method?.toLowerCase();
      const found = candidates.find(({ route }) => route.method === method);
      if (candidates.length === 0) throw new Fault(404, "not_found", "No such route. /openapi.json lists them.");
      if (!found) {
        headers.allow = candidates.map(({ route }) => route.method.toUpperCase()).join(", ");
        throw new Fault(405, "method_not_allowed", `This route takes ${headers.allow}`);
      }
      if (found.route.operator && !carriesToken(request.headers.authorization, operatorToken)) {
        headers["www-authenticate"] = "Bearer";
        throw new Fault(401, "unauthorized", "This route needs the operator's token: Authorization: Bearer TOKEN");
      }
      const id = found.pattern.exec(visit.path)?.[1] ?? "";
      const { status = 200, body } = await found.route.run(await inputOf(visit, found.route), { id, visit });
      if (body) visit.send(status, "application/json", JSON.stringify(body), headers);
      else response.writeHead(204, headers).end();
    } catch (error) {
      const { status, code, message } = visit.fail(error);
      visit.send(status, "application/json", JSON.stringify({ error: { type: code, message } }), headers);
    }
  };
}
