import { z } from "zod";
import { CAPABILITIES } from "./capability.js";
import { httpUrl } from "./http-url.js";

export const PROFILES = ["observe", "balanced", "strict"] as const;

const text = z.string().min(1);

export const milliseconds = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);

// These have no defaults, so that what a key leaves out stays as the gateway has it.

const toolSchema = z.strictObject({
  capabilities: z.array(z.enum(CAPABILITIES)).optional().describe("Replaces what is inferred"),
  trust: z
    .enum(["trusted", "records", "untrusted"])
    .optional()
    .describe("What it returns: your own words (`trusted`), the user's `records`, or `untrusted` text"),
  allow: z.array(text).optional().describe("Destinations that need no approval with this tool"),
});

export const judgeFields = {
  /** Without a judge of its own, `auto` asks a conversation's model once it has passed the probes, `upstream` at once. */
  use: z.enum(["auto", "upstream", "off"]),
  provider: z.enum(["openai", "anthropic"]),
  url: httpUrl.optional(),
  model: text.optional(),
  apiKey: text.optional(),
  when: z.enum(["uncertain", "always"]),
  deadlineMs: milliseconds,
  requestsPerMinute: z.int().positive(),
};

export const policyFields = {
  profile: z.enum(PROFILES),
  users: z.enum(["trusted", "untrusted"]),
  onFailure: z.enum(["hold-risky", "closed", "open"]),
  /** Marks around retrieved text inside a user or system message. */
  delimiters: z.array(z.strictObject({ open: text, close: text })),
  /** By tool name; `*` matches any run of characters. */
  tools: z.record(text, toolSchema),
  rules: z.array(z.strictObject({ name: text, when: text, action: z.enum(["allow", "hold", "block"]) })),
};

/** The settings that a client key may have of its own. */
export const keyPolicySchema = z
  .object({
    ...policyFields,
    judge: z.strictObject(judgeFields).partial(),
    calls: z.strictObject({ knownRecipients: z.array(text), neutralNotice: text }).partial(),
  })
  .partial();

export type KeyPolicy = z.output<typeof keyPolicySchema>;
