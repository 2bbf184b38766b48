import { z } from "zod";
import { ACTIONS, GATES } from "../../core/decision.js";
import { REACHES } from "../../core/feedback.js";

// What the routes for alerts, false alarms, blocks and integrity give. Times are milliseconds since 1970. Any string
// may be an attacker's: whoever shows one must keep it text and make its invisible characters visible.

export const ALERT_STATES = ["open", "closed"] as const;

const count = z.number().int();
const time = z.number().int();

/** Decisions of one session with the same gate, action, tool and category, for as long as it is open. */
export const alertSchema = z.object({
  id: z.string(),
  state: z.enum(ALERT_STATES),
  revision: count.describe("Rises with every change to any alert"),
  title: z.string().describe("What happened, in Taintline's own words"),
  reason: z.string().describe("The gravest finding's reason"),
  category: z.string(),
  gate: z.enum(GATES),
  action: z.enum(ACTIONS),
  wouldHave: z.enum(ACTIONS).optional(),
  session: z.string(),
  agent: z.string().optional(),
  from: z.string().optional(),
  tool: z.string().optional(),
  count,
  firstTime: time,
  lastTime: time,
  lastDecision: z.string(),
  closedBy: z.string().optional(),
  closedTime: time.optional(),
  isFalseAlarm: z.boolean().optional().describe("It closed because every decision in it was marked as one"),
});
export type AlertView = z.infer<typeof alertSchema>;

export const alertPageSchema = z.object({
  alerts: z.array(alertSchema).describe("Last changed first"),
  open: count.describe("How many are open, whatever the filter"),
  revision: count.describe("Follow the feed from here"),
  next: count.optional().describe("Pass as `before` for the next page"),
});
export type AlertPage = z.infer<typeof alertPageSchema>;

export const falseAlarmSchema = z.object({
  id: z.string(),
  decision: z.string().describe("The decision that was marked"),
  session: z.string(),
  kind: z.string(),
  tool: z.string().optional(),
  by: z.string(),
  createdAt: time,
});
export type FalseAlarmView = z.infer<typeof falseAlarmSchema>;

export const blockSchema = z.object({
  id: z.string(),
  kind: z.enum(["destination", "source"]),
  value: z.string(),
  session: z.string().describe("The investigation that it came from, or `operator`"),
  by: z.string(),
  createdAt: time,
});
export type BlockView = z.infer<typeof blockSchema>;

export const blockPreviewSchema = z.object({
  key: z.string().describe("The value in the spelling by which it is matched"),
  reach: z.enum(REACHES),
  domain: z.string().optional().describe("The whole domain, when that is wider than the value"),
  pending: count.describe("Held calls that wait, and would be rejected"),
  released: count.describe("Released calls that have not gone out yet, and would be rejected"),
  isTool: z.boolean().describe("A tool of this name is on record. Blocked as a source, all its results are kept back"),
  coveredBy: blockSchema.optional().describe("A block that covers it already"),
});
export type BlockPreviewView = z.infer<typeof blockPreviewSchema>;

export const chainStatusSchema = z.object({
  intact: z.boolean(),
  records: count.describe("How many were found sound"),
  fault: z.object({ sequence: count, reason: z.string() }).optional().describe("The first record that was altered"),
});
export type ChainStatus = z.infer<typeof chainStatusSchema>;
