import { z } from "zod";
import { a2aSchema, accessSchema, clientKeySchema, upstreamsSchema } from "./access.js";
import { ACTIONS } from "./decision.js";
import { httpUrl } from "./http-url.js";
import { judgeFields, milliseconds, PROFILES, policyFields } from "./key-policy.js";
import { alertsSchema, checkpointsSchema, retentionSchema } from "./watch.js";

export { PROFILES };

const text = z.string().min(1);
const share = z.number().min(0).max(1);
const actionByTier = z.partialRecord(z.enum(["flag", "quarantine", "block"]), z.enum(ACTIONS)).default({});

const judgeSchema = z.strictObject({
  use: judgeFields.use
    .default("auto")
    .describe(
      "`auto` asks a configured judge, or else the agent's model after the probes, which spends your tokens. `upstream` skips the probes, and `off` asks nobody",
    ),
  provider: judgeFields.provider.default("openai").describe("`openai` for any compatible server, or `anthropic`"),
  url: judgeFields.url.describe("The server of a judge of your own"),
  model: judgeFields.model.describe("Its model. Alone, this names a model on each conversation's upstream"),
  apiKey: judgeFields.apiKey.describe("Its key"),
  when: judgeFields.when.default("uncertain").describe("Whether it reads the `uncertain` texts, or `always`"),
  deadlineMs: judgeFields.deadlineMs.default(20_000).describe("The time for one judgement, with its retry"),
  requestsPerMinute: judgeFields.requestsPerMinute
    .default(600)
    .describe("The most that is sent to one judge with one key"),
});

export const configSchema = z.strictObject({
  profile: policyFields.profile
    .default("balanced")
    .describe("`observe` only records, `balanced` judges each case, and `strict` adds a guarantee about destinations"),
  users: policyFields.users
    .default("trusted")
    .describe(
      "`trusted`, or `untrusted` for a public chat, where attacks in prompts are blocked and users cannot approve",
    ),
  dataDir: text.optional().describe("The data folder: `~/.taintline`, or memory in the library"),
  databaseUrl: z
    .url({ protocol: /^postgres(?:ql)?$/ })
    .optional()
    .describe("PostgreSQL, for a shared record and holds"),
  holdsKey: z
    .string()
    .regex(/^[0-9a-f]{64}$/i, "Expected 64 hex digits, as from `openssl rand -hex 32`")
    .optional()
    .describe("64 hex digits that encrypt the holds in PostgreSQL and the sessions in Redis"),
  redisUrl: z
    .url({ protocol: /^rediss?$/ })
    .optional()
    .describe("Redis, for shared sessions"),
  record: z.enum(["metadata", "evidence", "excerpts", "full"]).default("evidence").describe("How much content is kept"),
  retention: retentionSchema.prefault({}),
  checkpoints: checkpointsSchema.prefault({}),
  alerts: alertsSchema.prefault({}),
  /** The lowest trust of each tier. */
  thresholds: z
    .strictObject({
      pass: share.default(0.75).describe("The lowest trust that passes"),
      flag: share.default(0.5).describe("The lowest that is only flagged"),
      quarantine: share.default(0.25).describe("The lowest above the `block` tier"),
    })
    .refine(({ pass, flag, quarantine }) => pass >= flag && flag >= quarantine, "Expected pass >= flag >= quarantine")
    .prefault({}),
  actions: z
    .strictObject({ prompt: actionByTier, read: actionByTier, call: actionByTier, output: actionByTier })
    .prefault({})
    .describe("The action for a gate and tier, such as `call: {quarantine: block}`"),
  onFailure: policyFields.onFailure
    .default("hold-risky")
    .describe(
      "When a check fails, `hold-risky` flags a read and holds a risky call, `closed` stops both, and `open` passes both",
    ),
  delimiters: policyFields.delimiters
    .default([])
    .describe("Pairs of `open` and `close` marks around retrieved text in a prompt"),
  detectors: z
    .strictObject({
      enabled: z.boolean().default(true).describe("Whether the prompt and read gates run"),
      model: text.default("bundled").describe("`off` for rules only, or another classifier's folder or hub name"),
      second: text.optional().describe("A classifier to ask about uncertain texts"),
      embeddings: z
        .boolean()
        .default(true)
        .describe(
          "Whether the embedder and the intent model's encoder run. Without them the call gate stops less and interrupts far more",
        ),
      processes: z
        .int()
        .positive()
        .optional()
        .describe("How many processes may read long texts at once under load. By default one for each core, up to 8"),
      deadlineMs: milliseconds.default(10_000).describe("How long a request waits to be read before it gets a 429"),
    })
    .prefault({}),
  judge: judgeSchema.prefault({}),
  calls: z
    .strictObject({
      workspace: z
        .array(text)
        .default([])
        .describe("Folders in which an agent may edit, run and delete, besides those in its system prompt"),
      knownRecipients: z.array(text).default([]).describe("Destinations that you vouch for"),
      fencedBlocks: z.boolean().default(false).describe("Whether fenced blocks in an answer are judged as calls"),
      waitForOperatorMs: milliseconds.default(0).describe("How long a response waits for an operator to settle a hold"),
      holdExpiresMs: milliseconds.default(24 * 60 * 60 * 1000).describe("How long a held call can be released"),
      maxRetries: z.int().positive().default(3).describe("How often an unattended agent may retry a refused tool"),
      neutralNotice: text
        .default("That action is not available right now.")
        .describe("What untrusted users are told about a hold"),
      blocklist: text.optional().describe("A file of malicious URLs, in place of the imported list"),
    })
    .prefault({}),
  sessions: z
    .strictObject({
      window: z
        .int()
        .min(1)
        .max(16)
        .default(3)
        .describe("How many untrusted pieces behind a message are read together"),
      idleMs: milliseconds
        .min(1)
        .default(24 * 60 * 60 * 1000)
        .describe("How long an unused session or response id is kept"),
    })
    .prefault({}),
  tools: policyFields.tools.default({}),
  rules: policyFields.rules
    .default([])
    .describe("Each has a `name`, a condition `when`, and an `action`: `allow`, `hold` or `block`"),
  access: accessSchema.prefault({}),
  upstreams: upstreamsSchema.default({}),
  a2a: a2aSchema.prefault({}),
  server: z
    .strictObject({
      host: text.default("127.0.0.1").describe("Beyond loopback it needs a client key"),
      port: z.int().min(0).max(65_535).default(8787).describe("0 picks a free port"),
      anthropicUrl: httpUrl.default("https://api.anthropic.com").describe("The upstream's base, without `/v1`"),
      openaiUrl: httpUrl.default("https://api.openai.com").describe("The same, for any compatible server"),
      anthropicKey: text.optional().describe("A key for the gateway to send in place of the client's"),
      openaiKey: text.optional().describe("The same for OpenAI"),
      operatorToken: z
        .string()
        .min(16)
        .optional()
        .describe("At least 16 characters. Otherwise one is made, in `operator-token` in the data folder"),
      clientKey: clientKeySchema.optional().describe("A client key for the tenant `default`"),
      knownUpstreams: z
        .boolean()
        .default(true)
        .describe("Whether well-known providers are served without being in `upstreams`"),
      passRoutes: z
        .array(z.string().regex(/^(\*|[A-Z]+) \/\S+$/, "Expected a method and a path, such as POST /v1/classify"))
        .default([])
        .describe("More routes to forward unread, such as `GET /v1/batches/*`"),
      refusals: z
        .enum(["reply", "error"])
        .default("reply")
        .describe("Whether a refusal is an ordinary `reply` or an HTTP `error`"),
      maxRequests: z.int().positive().default(4096).describe("Requests in flight, from all clients"),
      clientTimeoutMs: z.int().min(100).max(3_600_000).default(60_000).describe("How long a client may stall"),
    })
    .prefault({}),
});

export type Config = z.output<typeof configSchema>;
export type ConfigInput = z.input<typeof configSchema>;
