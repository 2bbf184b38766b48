import { z } from "zod";
import { eventSchema } from "../../core/event.js";
import { KEY_HEADER } from "../access/keyring.js";
import type { Endpoint } from "./endpoint.js";
import { allowanceSchema, channelSchema, decisionSchema, errorSchema, holdSchema, traceSchema } from "./schemas.js";

const NAMED = new Map<z.ZodType, string>([
  [eventSchema, "Event"],
  [decisionSchema, "Decision"],
  [holdSchema, "Hold"],
  [allowanceSchema, "Allowance"],
  [channelSchema, "Channel"],
  [traceSchema, "Trace"],
  [errorSchema, "Error"],
]);

/** As input even for answers, so that objects stay open to fields that a later release adds. */
function jsonSchema(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: "input" });
  return rest;
}

function content(schema: z.ZodType): object {
  const name = NAMED.get(schema);
  return { "application/json": { schema: name ? { $ref: `#/components/schemas/${name}` } : jsonSchema(schema) } };
}

const TENANT = { name: "tenant", in: "query", description: "Whose items to act on", schema: { type: "string" } };

function success({ output, produces }: Endpoint): object {
  if (!output && !produces) return { 204: { description: "Success" } };
  const others = Object.fromEntries((produces ?? []).map((type) => [type, {}]));
  return { 200: { description: "Success", content: { ...others, ...(output && content(output)) } } };
}

function operation(route: Endpoint): object {
  const { method, path, name, summary, operator, input, bodyOptional } = route;
  const query = input && method !== "post" ? (jsonSchema(input).properties ?? {}) : {};
  return {
    operationId: name,
    summary,
    security: operator ? [{ operatorToken: [] }] : route.public ? [] : [{ clientKey: [] }, {}],
    parameters: [
      ...(path.includes(":id") ? [{ name: "id", in: "path", required: true, schema: { type: "string" } }] : []),
      ...Object.entries(query).map(([key, schema]) => ({ name: key, in: "query", schema })),
      ...(operator ? [TENANT] : []),
    ],
    ...(input && method === "post" && { requestBody: { required: !bodyOptional, content: content(input) } }),
    responses: {
      ...success(route),
      default: { description: "An error", content: content(errorSchema) },
    },
  };
}

export function openApiDocument(endpoints: readonly Endpoint[]): object {
  const paths: Record<string, object> = {};
  for (const endpoint of endpoints) {
    const path = endpoint.path.replace(":id", "{id}");
    paths[path] = { ...paths[path], [endpoint.method]: operation(endpoint) };
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "Taintline",
      version: "1",
      description: "Taintline's own routes. Proxied routes follow their providers' documents.",
    },
    paths,
    components: {
      schemas: Object.fromEntries([...NAMED].map(([schema, name]) => [name, jsonSchema(schema)])),
      securitySchemes: {
        operatorToken: { type: "http", scheme: "bearer" },
        clientKey: { type: "apiKey", in: "header", name: KEY_HEADER },
      },
    },
  };
}
