import { z } from "zod";

// The settings for looking after the record, and for telling people what it holds.

const text = z.string().min(1);
const days = z.number().positive().max(36_500).optional();
const httpUrl = z.url({ protocol: /^https?$/ }).refine((url) => !/^\w+:\/\/[^/]*@/.test(url), "Expected no password");
const secret = z.string().min(16).optional();

export const retentionSchema = z.strictObject({
  contentDays: days,
  recordDays: days,
  /** Apart from the rest, because a redaction repeats only while its outcome is kept. */
  outcomeDays: days,
});

export const checkpointsSchema = z.strictObject({
  file: text.optional(),
  everyMs: z
    .int()
    .min(1000)
    .max(2 ** 31 - 1)
    .default(10 * 60 * 1000),
  keyFile: text.optional(),
});

const webhookSchema = z.strictObject({
  url: httpUrl,
  format: z.enum(["json", "slack"]).default("json"),
  secret,
  /** Without one, it hears of every tenant. */
  tenant: text.optional(),
});

export const alertsSchema = z
  .strictObject({
    /** The mildest action that raises an alert. */
    from: z.enum(["flag", "redact", "hold", "block", "never"]).default("redact"),
    console: z.boolean().default(true),
    /** Where people reach the gateway, for links. */
    gatewayUrl: httpUrl.optional(),
    /** For the webhooks that have none of their own. */
    secret,
    webhooks: z.array(webhookSchema).max(64).default([]),
  })
  .refine((alerts) => alerts.webhooks.every((hook) => hook.format === "slack" || (hook.secret ?? alerts.secret)), {
    path: ["webhooks"],
    message: "A json webhook is signed: give it a secret, or set alerts.secret",
  });
