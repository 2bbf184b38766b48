import { z } from "zod";
import type { Gateway } from "../../core/gateway.js";
import { playgroundEndpoint } from "../dashboard/playground.js";
import { alertEndpoints } from "../operator/alerts.js";
import { blockEndpoints, falseAlarmEndpoints } from "../operator/feedback.js";
import { forensicsEndpoints } from "../operator/forensics.js";
import { integrityEndpoints } from "../operator/integrity.js";
import { groupEndpoints } from "../review/groups.js";
import { settingEndpoints, tuningEndpoints } from "../review/settings.js";
import { allowanceEndpoints } from "./allowances.js";
import { batchEndpoint } from "./batch.js";
import { callEndpoints } from "./calls.js";
import { channelEndpoints } from "./channels.js";
import { type Endpoint, endpoint } from "./endpoint.js";
import { holdEndpoints } from "./holds.js";
import { inspectionEndpoints } from "./inspection.js";
import { litellmEndpoint } from "./litellm.js";
import { mcpEndpoints } from "./mcp.js";
import { openApiDocument } from "./openapi.js";
import { previewEndpoint } from "./preview.js";
import { turnEndpoints } from "./turns.js";

const healthSchema = z.object({
  status: z.enum(["ok", "degraded"]).describe("Degraded comes with status 503"),
  faults: z.array(z.string()),
  uninspectedPasses: z.int().describe("Events that were let through uninspected"),
});

const operatorSchema = z.object({
  name: z.string(),
  tenant: z.string().describe("The tenant that this request acts on"),
  tenants: z.array(z.string()).describe("Those to choose from"),
});

/** Every route of the API. A handler reads tenants' data through its context's gateway, never through this one. */
export function endpointsOf(gateway: Gateway): Endpoint[] {
  const open = { method: "get", public: true } as const;
  const endpoints: Endpoint[] = [
    ...inspectionEndpoints(),
    batchEndpoint(),
    ...turnEndpoints(),
    ...callEndpoints(),
    litellmEndpoint(),
    ...holdEndpoints(),
    ...allowanceEndpoints(),
    ...channelEndpoints(),
    ...mcpEndpoints(),
    ...forensicsEndpoints(),
    ...alertEndpoints(),
    ...falseAlarmEndpoints(),
    ...blockEndpoints(),
    ...integrityEndpoints(),
    ...groupEndpoints(),
    ...settingEndpoints(),
    ...tuningEndpoints(),
    playgroundEndpoint(),
    previewEndpoint(),
    endpoint(
      {
        method: "get",
        operator: true,
        path: "/api/v1/operator",
        name: "whoAmI",
        summary: "Name the token's operator and their tenants",
        output: operatorSchema,
      },
      async (_, { operator, tenant, tenants }) => ({ body: { name: operator, tenant, tenants } }),
    ),
    endpoint(
      { ...open, path: "/healthz", name: "health", summary: "Report failing parts", output: healthSchema },
      async () => {
        const health = gateway.health();
        const isWell = health.faults.length === 0;
        return { status: isWell ? 200 : 503, body: { status: isWell ? "ok" : "degraded", ...health } };
      },
    ),
    endpoint(
      { ...open, path: "/openapi.json", name: "openApi", summary: "This document", output: z.object({}) },
      async () => ({ body: openApiDocument(endpoints) }),
    ),
  ];
  return endpoints;
}
