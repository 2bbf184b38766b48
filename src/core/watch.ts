import { z } from "zod";
import { httpUrl } from "./http-url.js";

// The settings for looking after the record, and for telling people what it holds.

const text = z.string().min(1);
const days = z.number().positive().max(36_500).optional();
const urlWithoutPassword = httpUrl.refine((url) => !/^\w+:\/\/[^/]*@/.test(url), "Expected no password");
const secret = z.string().min(16).optional();

export const retentionSchema = z.strictObject({
  contentDays: days.describe("When content is deleted. By default nothing expires"),
  recordDays: days.describe("When whole records and alerts are deleted"),
  outcomeDays: days.describe("When the offsets that make a redaction repeat are deleted"),
});

export const checkpointsSchema = z.strictObject({
  file: text.optional().describe("Where to append signed checkpoints"),
  everyMs: z
    .int()
    .min(1000)
    .max(2 ** 31 - 1)
    .default(10 * 60 * 1000)
    .describe("How often"),
  keyFile: text.optional().describe("An Ed25519 key in PEM, in place of `checkpoint.key` in the data folder"),
});

const webhookSchema = z.strictObject({
  url: urlWithoutPassword,
  format: z.enum(["json", "slack"]).default("json"),
  secret,
  /** Without one, it hears of every tenant. */
  tenant: text.optional(),
  /** Whether a json webhook gets each held call, with its end user and their request. */
  holds: z.boolean().default(true),
});

export const alertsSchema = z
  .strictObject({
    from: z
      .enum(["flag", "redact", "hold", "block", "never"])
      .default("redact")
      .describe("The mildest action that raises an alert"),
    console: z.boolean().default(true).describe("Whether `serve` logs alerts"),
    gatewayUrl: urlWithoutPassword.optional().describe("Where people reach the gateway, for links"),
    secret: secret.describe("Signs the webhooks that have no secret. At least 16 characters"),
    webhooks: z
      .array(webhookSchema)
      .max(64)
      .default([])
      .describe(
        "Each has a `url`, and may have a `format` (`json` or `slack`), a `secret`, a `tenant`, and `holds: false` to get no held calls",
      ),
  })
  .refine((alerts) => alerts.webhooks.every((hook) => hook.format === "slack" || (hook.secret ?? alerts.secret)), {
    path: ["webhooks"],
    message: "A json webhook is signed: give it a secret, or set alerts.secret",
  });
