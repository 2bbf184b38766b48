import { DEFAULT_TENANT } from "../../core/event.js";
import type { Gateway } from "../../core/gateway.js";
import type { JsonObject } from "../../core/json.js";
import { Fault } from "../../wire/fault.js";
import type { Doorkeeper } from "../access/doorkeeper.js";
import { queryOf } from "../routes/path.js";
import type { Visit } from "../visit.js";
import type { Context, Endpoint } from "./endpoint.js";
import { endpointsOf } from "./table.js";

async function inputOf(visit: Visit, route: Endpoint): Promise<JsonObject> {
  const { method, bodyOptional, operator, readsBody } = route;
  visit.isChannel = Boolean(readsBody);
  if (readsBody) return {};
  if (method === "post") return (await visit.readBody({ optional: bodyOptional })).given.value;
  const query = queryOf(visit.request);
  if (operator) query.delete("tenant");
  return Object.fromEntries(query);
}

/** Not AbortSignal.any(), which leaves something behind on the long-lived signal for every request. */
function endOf(visit: Visit, stopping: AbortSignal): AbortSignal {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  for (const signal of [visit.signal, stopping]) {
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
  }
  visit.whenDone(() => stopping.removeEventListener("abort", abort));
  return controller.signal;
}

/** Answers Taintline's own routes. None of them calls an upstream. */
export function createApi(
  gateway: Gateway,
  doorkeeper: Doorkeeper,
  stopping: AbortSignal,
): (visit: Visit) => Promise<void> {
  const routes = endpointsOf(gateway).map((route) => ({
    route,
    pattern: new RegExp(`^${route.path.replace(":id", "([^/]+)")}$`, "i"),
  }));
  const callerOf = (visit: Visit, route: Endpoint): Omit<Context, "id" | "visit" | "signal"> => {
    if (route.operator) return doorkeeper.operator(visit);
    const caller = route.public ? { tenant: DEFAULT_TENANT, gateway } : doorkeeper.client(visit);
    return { ...caller, operator: "", tenants: [] };
  };

  return async (visit) => {
    const { request, response } = visit;
    response.setHeader("cache-control", "no-store").setHeader("x-content-type-options", "nosniff");
    try {
      const candidates = routes.filter(({ pattern }) => pattern.test(visit.path));
      const method = request.method === "HEAD" ? "get" : request.method?.toLowerCase();
      const found = candidates.find(({ route }) => route.method === method);
      if (candidates.length === 0) throw new Fault(404, "not_found", "No such route. /openapi.json lists them.");
      if (!found) {
        const allowed = candidates.map(({ route }) => route.method.toUpperCase()).join(", ");
        response.setHeader("allow", allowed);
        throw new Fault(405, "method_not_allowed", `This route takes ${allowed}`);
      }
      const id = found.pattern.exec(visit.path)?.[1] ?? "";
      const context = { ...callerOf(visit, found.route), id, visit, signal: endOf(visit, stopping) };
      const { status = 200, body } = await found.route.run(await inputOf(visit, found.route), context);
      if (response.headersSent) response.end();
      else if (body) visit.send(status, "application/json", JSON.stringify(body));
      else response.writeHead(204).end();
    } catch (error) {
      visit.refuse(error, ({ code, message }) => ({ error: { type: code, message } }));
    }
  };
}
