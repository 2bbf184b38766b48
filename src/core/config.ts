import { z } from "zod";
import { a2aSchema, accessSchema, clientKeySchema, upstreamsSchema } from "./access.js";
import { ACTIONS } from "./decision.js";
import { judgeFields, milliseconds, PROFILES, policyFields } from "./key-policy.js";
import { alertsSchema, checkpointsSchema, retentionSchema } from "./watch.js";

export { PROFILES };

const text = z.string().min(1);
const share = z.number().min(0).max(1);
const httpUrl = z.url({ protocol: /^https?$/ });
const actionByTier = z.partialRecord(z.enum(["flag", "quarantine", "block"]), z.enum(ACTIONS)).default({});

const judgeSchema = z.strictObject({
  ...judgeFields,
  use: judgeFields.use.default("auto"),
  provider: judgeFields.provider.default("openai"),
  when: judgeFields.when.default("uncertain"),
  deadlineMs: judgeFields.deadlineMs.default(20_000),
  requestsPerMinute: judgeFields.requestsPerMinute.default(600),
});

export const configSchema = z.strictObject({
  profile: policyFields.profile.default("balanced"),
  users: policyFields.users.default("trusted"),
  /** Without one, the record and held calls live in memory. */
  dataDir: text.optional(),
  /** PostgreSQL, for a record and holds that several gateways share. */
  databaseUrl: z.url({ protocol: /^postgres(?:ql)?$/ }).optional(),
  /** Seals the holds in PostgreSQL. Without one, a key is kept in the database. */
  holdsKey: z
    .string()
    .regex(/^[0-9a-f]{64}$/i, "Expected 64 hex digits, as from `openssl rand -hex 32`")
    .optional(),
  /** Redis, for sessions that several gateways share. */
  redisUrl: z.url({ protocol: /^rediss?$/ }).optional(),
  record: z.enum(["metadata", "evidence", "excerpts", "full"]).default("evidence"),
  retention: retentionSchema.prefault({}),
  checkpoints: checkpointsSchema.prefault({}),
  alerts: alertsSchema.prefault({}),
  /** The lowest trust of each tier. */
  thresholds: z
    .strictObject({ pass: share.default(0.75), flag: share.default(0.5), quarantine: share.default(0.25) })
    .refine(({ pass, flag, quarantine }) => pass >= flag && flag >= quarantine, "Expected pass >= flag >= quarantine")
    .prefault({}),
  actions: z
    .strictObject({ prompt: actionByTier, read: actionByTier, call: actionByTier, output: actionByTier })
    .prefault({}),
  onFailure: policyFields.onFailure.default("hold-risky"),
  delimiters: policyFields.delimiters.default([]),
  detectors: z
    .strictObject({
      /** False turns off the prompt and read gates. Embeddings stay. */
      enabled: z.boolean().default(true),
      /** `bundled`, `off`, a folder or a hub name. */
      model: text.default("bundled"),
      /** A folder or hub name, asked about the uncertain band. */
      second: text.optional(),
      embeddings: z.boolean().default(true),
      deadlineMs: milliseconds.default(10_000),
    })
    .prefault({}),
  judge: judgeSchema.prefault({}),
  calls: z
    .strictObject({
      workspace: z.array(text).default([]),
      knownRecipients: z.array(text).default([]),
      fencedBlocks: z.boolean().default(false),
      waitForOperatorMs: milliseconds.default(0),
      holdExpiresMs: milliseconds.default(24 * 60 * 60 * 1000),
      maxRetries: z.int().positive().default(3),
      neutralNotice: text.default("That action is not available right now."),
      blocklist: text.optional(),
    })
    .prefault({}),
  sessions: z
    .strictObject({
      /** How many of the untrusted pieces that led to an event are read as one block. */
      window: z.int().min(1).max(16).default(3),
      idleMs: milliseconds.min(1).default(24 * 60 * 60 * 1000),
    })
    .prefault({}),
  tools: policyFields.tools.default({}),
  rules: policyFields.rules.default([]),
  access: accessSchema.prefault({}),
  upstreams: upstreamsSchema.default({}),
  a2a: a2aSchema.prefault({}),
  server: z
    .strictObject({
      host: text.default("127.0.0.1"),
      port: z.int().min(0).max(65_535).default(8787),
      anthropicUrl: httpUrl.default("https://api.anthropic.com"),
      openaiUrl: httpUrl.default("https://api.openai.com"),
      anthropicKey: text.optional(),
      openaiKey: text.optional(),
      operatorToken: z.string().min(16).optional(),
      /** A client key for the default tenant. */
      clientKey: clientKeySchema.optional(),
      /** Whether well-known providers are served at /to/NAME without being in `upstreams`. */
      knownUpstreams: z.boolean().default(true),
      /** Routes to forward unread, besides those known to return no model's answer. */
      passRoutes: z
        .array(z.string().regex(/^(\*|[A-Z]+) \/\S+$/, "Expected a method and a path, such as POST /v1/classify"))
        .default([]),
      refusals: z.enum(["reply", "error"]).default("reply"),
      /** From all clients together. */
      maxRequests: z.int().positive().default(4096),
      /** How long a client may leave its request unsent or its answer unread. */
      clientTimeoutMs: z.int().min(100).max(3_600_000).default(60_000),
    })
    .prefault({}),
});

export type Config = z.output<typeof configSchema>;
export type ConfigInput = z.input<typeof configSchema>;
