import { z } from "zod";
import { httpUrl } from "./http-url.js";
import { keyPolicySchema } from "./key-policy.js";

export const AWS_REGION = /^[a-z]{2,4}(-[a-z]+){1,2}-\d$/;

const text = z.string().min(1);

export const tenantSchema = z
  .string()
  .regex(/^[a-z0-9][a-z0-9._-]{0,63}$/, "Expected up to 64 small letters, digits, dots, dashes and underscores");

const secretSchema = z.string().regex(/^[!-~]{16,}$/, "Expected 16 characters or more, with no spaces");

export const clientKeySchema = secretSchema.regex(
  /^(?!sha256:)|^sha256:[0-9a-fA-F]{64}$/,
  "Expected 64 hex digits after sha256:",
);

const keySchema = z.strictObject({
  /** The key, or `sha256:` and its digest. */
  key: clientKeySchema,
  tenant: tenantSchema,
  ...keyPolicySchema.shape,
  anthropicUrl: httpUrl.optional(),
  openaiUrl: httpUrl.optional(),
  anthropicKey: text.optional(),
  openaiKey: text.optional(),
});

const operatorSchema = z.strictObject({
  name: text.max(128),
  token: secretSchema,
  /** Without a list, every tenant. */
  tenants: z.array(tenantSchema).min(1).optional(),
});

export const accessSchema = z.strictObject({
  keys: z
    .array(keySchema)
    .default([])
    .describe("Client keys. Each has a `key` (or `sha256:` and its digest) and a `tenant`"),
  operators: z
    .array(operatorSchema)
    .default([])
    .describe("Each has a `name`, a `token`, and perhaps a list of `tenants`"),
  maxConcurrent: z
    .int()
    .positive()
    .default(256)
    .describe("Requests in flight, for each tenant with keys in each process"),
  hosts: z
    .array(z.hostname())
    .default([])
    .describe("Names by which the gateway is reached, besides localhost and its addresses"),
});

export const a2aSchema = z.strictObject({
  /** Each is served at /a2a/NAME. */
  agents: z
    .record(
      tenantSchema,
      z.strictObject({
        url: httpUrl.describe("The agent's base, or its card's address if that ends in `.json`"),
        token: text.optional().describe("A bearer token for the gateway to hold"),
        tenants: z.array(tenantSchema).min(1).optional().describe("Who may reach it, if not every tenant"),
      }),
    )
    .default({}),
});

const upstreamSchema = z
  .strictObject({
    url: httpUrl.optional().describe("Its base. A well-known provider needs none"),
    key: text.optional().describe("A key for the gateway to send in place of the client's"),
    keyVariable: text.optional().describe("The environment variable that has that key"),
    keyHeader: z
      .string()
      .regex(/^[\w-]+$/, "Expected a header's name")
      .optional()
      .describe("Where it goes, if not in the provider's usual header"),
    region: z
      .string()
      .regex(AWS_REGION, "Expected an AWS region, such as us-east-1")
      .optional()
      .describe("Bedrock's region"),
    awsProfile: text.optional().describe("The AWS profile that signs for Bedrock"),
    tenants: z.array(tenantSchema).optional().describe("Who may use it, if not every tenant"),
  })
  .refine(
    ({ key, keyVariable }) => key === undefined || keyVariable === undefined,
    "Expected key or keyVariable, not both",
  );

/** Each is served at /to/NAME. */
export const upstreamsSchema = z.record(tenantSchema, upstreamSchema);

export type UpstreamSettings = z.output<typeof upstreamSchema>;
export type ClientKey = z.output<typeof keySchema>;
export type Operator = z.output<typeof operatorSchema>;
