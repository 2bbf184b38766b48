import { z } from "zod";
import type { Allowance } from "../../core/allowance.js";
import {
  ACTIONS,
  type Decision,
  GATES,
  ORIGINS,
  SEVERITIES,
  SIGNALS,
  STAGES,
  TIERS,
  VERDICTS,
} from "../../core/decision.js";
import { EVENT_KINDS } from "../../core/event.js";
import type { Suspension, Trace } from "../../core/facts.js";
import type { HoldStatus } from "../../core/gateway.js";
import type { Json } from "../../core/json.js";
import { HOLD_STATES, type Hold } from "../../core/store.js";
import { callFactsSchema } from "../../forensics/call-facts.js";

/** Not z.json(): it copies the value and drops `__proto__` keys, which must be inspected too. */
export const json = z.unknown() as z.ZodType<Json>;
export const name = z.string().min(1).max(512);
const path = z.array(z.union([z.string(), z.int()]));
const time = z.int().describe("Milliseconds since 1970, UTC");

export const listing = z.strictObject({
  session: name.optional(),
  limit: z.coerce.number().int().min(1).max(1000).default(100),
});

const hops = z
  .array(
    z.object({
      kind: z.enum(EVENT_KINDS),
      agent: z.string().optional().describe("Who read it, received it or acted"),
      from: z.string().optional(),
      tool: z.string().optional(),
      decision: z.string().optional(),
      session: z.string().optional().describe("Given when memory carried it from another session"),
    }),
  )
  .describe("The origin first, then the relays, and the event that was stopped last");

export const decisionSchema = z.object({
  id: z.string(),
  action: z.enum(ACTIONS),
  tier: z.enum(TIERS),
  trust: z.number().min(0).max(1).describe("From 0 (malicious) to 1 (safe)"),
  status: z.enum(["inspected", "uninspected"]),
  verdict: z.enum(VERDICTS),
  findings: z.array(
    z.object({
      category: z.string(),
      severity: z.enum(SEVERITIES),
      detector: z.string(),
      reason: z.string(),
      span: z.tuple([z.int(), z.int()]).optional().describe("[start, end) in UTF-16 code units"),
      path: path.optional(),
      inKey: z.literal(true).optional(),
    }),
  ),
  content: json.optional().describe("What to use instead, when redacted"),
  gate: z.enum(GATES),
  stage: z.enum(STAGES),
  decidedBy: z.string().optional().describe("For a call: what within the stage settled it, such as `invariant/wipe`"),
  failures: z.array(z.object({ detector: z.string(), reason: z.string() })).optional(),
  wouldHave: z.enum(ACTIONS).optional().describe("In the observe profile, the action that was not taken"),
  origins: z
    .array(
      z.object({
        path,
        origin: z.enum(ORIGINS),
        source: z.object({ tool: z.string(), from: z.string(), decision: z.string() }).partial().optional(),
      }),
    )
    .optional(),
  facts: callFactsSchema.optional(),
  signals: z
    .partialRecord(z.enum(SIGNALS), z.number())
    .optional()
    .describe("The threat, from 0 to 1, that each stateful signal saw"),
  trace: hops.optional(),
  notice: z.string().optional().describe("For a hold or block, what to tell the user"),
}) satisfies z.ZodType<Decision>;

export const holdSchema = z.object({
  id: z.string(),
  session: z.string(),
  agent: z.string().optional(),
  kind: z.enum(EVENT_KINDS).optional().describe("What was quarantined. A held call has none"),
  from: z.string().optional(),
  tool: z.string(),
  server: z.string().optional().describe("The wrapped MCP server"),
  arguments: json.describe("A call's arguments, or an item's content"),
  destinations: z.array(z.string()),
  reason: z.string(),
  endUser: z.string().optional().describe("The person on whose behalf the agent acted"),
  request: z.string().optional().describe("What they had last asked for"),
  state: z.enum(HOLD_STATES),
  settled: z
    .object({ by: z.string(), note: z.string().optional(), at: time })
    .optional()
    .describe("Who released or rejected it"),
  createdAt: time,
  expiresAt: time,
}) satisfies z.ZodType<Omit<Hold, "tenant" | "turn">>;

export const statusSchema = z.object({
  id: z.string(),
  state: z.enum(["pending", "released", "rejected"]).describe("One that has expired is rejected"),
  content: json.optional().describe("A quarantined item, once released"),
  note: z.string().optional().describe("For the agent, from the operator who rejected it"),
}) satisfies z.ZodType<HoldStatus>;

export const channelSchema = z.object({
  id: z.string(),
  session: z.string(),
  from: z.string(),
  to: z.string(),
  decision: z.string().describe("The block that suspended it, which is also the id of its trace"),
  reason: z.string(),
  createdAt: time,
}) satisfies z.ZodType<Omit<Suspension, "tenant" | "expiresAt">>;

export const traceSchema = z.object({
  id: z.string().describe("That of the decision"),
  session: z.string(),
  action: z.enum(["hold", "block"]),
  hops,
  createdAt: time,
}) satisfies z.ZodType<Omit<Trace, "tenant" | "expiresAt">>;

export const allowanceSchema = z.object({
  id: z.string(),
  tool: z.string(),
  destination: z.string().describe("Or else the call or file that it covers, masked and shortened"),
  scope: z.enum(["session", "project"]).optional().describe("Without one, it holds for the whole tenant"),
  place: z.string().optional().describe("The session's name, or the project's folder"),
  covers: z.enum(["destination", "call", "passages", "files"]).optional(),
  by: z.string(),
  createdAt: time,
}) satisfies z.ZodType<Omit<Allowance, "tenant">>;

export const errorSchema = z.object({ error: z.object({ type: z.string(), message: z.string() }) });
