import { z } from "zod";
import { keyPolicySchema } from "./key-policy.js";

export const AWS_REGION = /^[a-z]{2,4}(-[a-z]+){1,2}-\d$/;

const text = z.string().min(1);
const httpUrl = z.url({ protocol: /^https?$/ });

export const tenantSchema = z
  .string()
  .regex(/^[a-z0-9][a-z0-9._-]{0,63}$/, "Expected up to 64 small letters, digits, dots, dashes and underscores");

export const secretSchema = z.string().regex(/^[!-~]{16,}$/, "Expected 16 characters or more, with no spaces");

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
  keys: z.array(keySchema).default([]),
  operators: z.array(operatorSchema).default([]),
  /** For each tenant, in each process. */
  maxConcurrent: z.int().positive().default(256),
  /** Names by which the gateway is reached, besides localhost and its addresses. */
  hosts: z.array(z.hostname()).default([]),
});

export const a2aSchema = z.strictObject({
  /** Each is served at /a2a/NAME. */
  agents: z
    .record(
      tenantSchema,
      z.strictObject({
        /** Where its card is, or the base under which /.well-known/agent-card.json is. */
        url: httpUrl,
        /** A bearer token for the gateway to hold. */
        token: text.optional(),
        /** Without a list, every tenant. */
        tenants: z.array(tenantSchema).min(1).optional(),
      }),
    )
    .default({}),
});

const upstreamSchema = z
  .strictObject({
    /** Its base. A well-known provider needs none. */
    url: httpUrl.optional(),
    /** A key for the gateway to hold, or the environment variable that has it. */
    key: text.optional(),
    keyVariable: text.optional(),
    /** Where that key goes, if not in the header that the request's format has for it. */
    keyHeader: z
      .string()
      .regex(/^[\w-]+$/, "Expected a header's name")
      .optional(),
    region: z.string().regex(AWS_REGION, "Expected an AWS region, such as us-east-1").optional(),
    awsProfile: text.optional(),
    /** Without a list, every tenant. */
    tenants: z.array(tenantSchema).optional(),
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
