import type { Gateway } from "../../src/core/gateway.js";
import type { Endpoint } from "../../src/server/api/endpoint.js";
import { endpointsOf } from "../../src/server/api/table.js";
import { code } from "./options.js";

/** One line for each first word of a path. */
function lines(endpoints: readonly Endpoint[]): string {
  const groups = new Map<string, string[]>();
  for (const { method, path } of endpoints) {
    const group = path.replace(/^\/(api\/v1\/)?/, "").split(/[/-]/)[0] ?? "";
    groups.set(group, [...(groups.get(group) ?? []), code(`${method.toUpperCase()} ${path.replace(":id", "ID")}`)]);
  }
  return [...groups.values()].map((routes) => `- ${routes.join(", ")}`).join("\n");
}

export function routeReference(): string {
  // Only handlers use the gateway, and none is run.
  const endpoints = endpointsOf({} as Gateway);
  return ["### Operator routes", lines(endpoints.filter(({ operator }) => operator))].join("\n\n");
}
