import { z } from "zod";
import { ACTIONS, GATES, STAGES } from "../core/decision.js";
import { SESSION_VERDICTS } from "./views.js";

// What the read routes take.

const text = z.string().min(1).max(2048).optional();
const whole = z.coerce.number().int().min(0);
const paging = { before: whole.optional(), limit: whole.min(1).max(500).optional() };
const period = { since: whole.max(8.64e15).optional(), until: whole.max(8.64e15).optional() };

/** The default period is the last 24 hours. */
export const overviewQuerySchema = z.strictObject(period);
export type OverviewQuery = z.infer<typeof overviewQuerySchema>;

export const recordQuerySchema = z.strictObject({
  q: text.describe("A destination, domain, source, name or id, or text in the evidence of a flagged record"),
  session: text,
  agent: text,
  tool: text,
  kind: text,
  gate: z.enum(GATES).optional(),
  action: z.enum(ACTIONS).optional(),
  stage: z.enum(STAGES).optional(),
  category: text,
  destination: text,
  source: text,
  endUser: text,
  traceId: text,
  campaign: text,
  only: z.enum(["flagged", "uninspected", "would_have", "operator"]).optional(),
  ...period,
  ...paging,
});
export type RecordQuery = z.infer<typeof recordQuerySchema>;

export const exportQuerySchema = recordQuerySchema
  .omit({ limit: true })
  .extend({ after: whole.optional().describe("The last sequence that the caller already has") });
export type ExportQuery = z.infer<typeof exportQuerySchema>;

/** Without a session, the report covers a period: by default the last 24 hours. */
export const reportQuerySchema = z.strictObject({
  session: z.string().min(1).optional(),
  format: z.enum(["html", "json"]).optional(),
  ...period,
});
export type ReportQuery = z.infer<typeof reportQuerySchema>;

export const feedQuerySchema = z.strictObject({ after: whole.optional() });

export const sessionQuerySchema = z.strictObject({
  q: text.describe("Part of the session's name"),
  verdict: z.enum([...SESSION_VERDICTS, "not_clean"]).optional(),
  ...period,
  ...paging,
});
export type SessionQuery = z.infer<typeof sessionQuerySchema>;

export const timelineQuerySchema = z.strictObject({ session: z.string().min(1), ...paging });
export type TimelineQuery = z.infer<typeof timelineQuerySchema>;

export const settledQuerySchema = z.strictObject({ state: z.enum(["released", "rejected", "expired"]), ...paging });
export type SettledQuery = z.infer<typeof settledQuerySchema>;

export const campaignQuerySchema = z.strictObject(paging);
export type CampaignQuery = z.infer<typeof campaignQuerySchema>;
