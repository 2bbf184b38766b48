import { z } from "zod";
import { ACTIONS, GATES, ORIGINS, SEVERITIES, STAGES, TIERS, VERDICTS } from "../core/decision.js";
import { EVENT_KINDS } from "../core/event.js";
import { callFactsSchema } from "./call-facts.js";

// What the read routes give. Times are milliseconds since 1970. Secrets are masked, but any string may
// still be an attacker's: whoever shows one must keep it text and make its invisible characters visible.

/** Mildest first. */
export const SESSION_VERDICTS = ["clean", "suspicious", "contained", "uncontained", "compromised"] as const;
export type SessionVerdict = (typeof SESSION_VERDICTS)[number];

const count = z.number().int();
const time = z.number().int();
const names = z.array(z.string());
const path = z.array(z.union([z.string(), z.number()]));

const findingSchema = z.object({
  category: z.string(),
  severity: z.enum(SEVERITIES),
  detector: z.string(),
  reason: z.string(),
});

/** One line of the record: a decision, or what an operator did. */
export const recordSchema = z.object({
  sequence: count,
  time,
  id: z.string().describe("The decision, or what the operator acted on"),
  session: z.string(),
  kind: z.string().describe("The event's kind, or the operator's action"),
  agent: z.string().optional(),
  from: z.string().optional(),
  tool: z.string().optional(),
  server: z.string().optional().describe("The wrapped MCP server"),
  actor: z.string().optional().describe("The operator. Such a record has no gate and no action"),
  gate: z.enum(GATES).optional(),
  action: z.enum(ACTIONS).optional(),
  wouldHave: z.enum(ACTIONS).optional(),
  tier: z.enum(TIERS).optional(),
  stage: z.enum(STAGES).optional(),
  decidedBy: z.string().optional().describe("For a call: what within the stage settled it"),
  status: z.enum(["inspected", "uninspected"]).optional(),
  verdict: z.enum(VERDICTS).optional(),
  trust: z.number().optional(),
  durationMs: z.number().optional(),
  findings: z.array(findingSchema),
  falseAlarm: z.enum(["marked", "unmarked"]).optional().describe("Absent where no mark could change the decision"),
  excerpt: z
    .string()
    .optional()
    .describe(
      "Up to 200 characters: of the first span, or else of the opening. By default, absent in a session with no finding",
    ),
  destinations: names,
  source: z.string().optional().describe("The address, path, sender or tool that a read came from"),
  endUser: z.string().optional(),
  traceId: z.string().optional(),
  note: z.string().optional(),
});
export type RecordView = z.infer<typeof recordSchema>;

/** A span with the text around it. Show `before`, then `span` highlighted, then `after`. */
const passageSchema = z.object({
  findings: z.array(count).describe("Indexes into `findings`"),
  path: path.optional(),
  before: z.string(),
  span: z.string(),
  after: z.string(),
});
export type Passage = z.infer<typeof passageSchema>;

const originSchema = z.object({
  path,
  origin: z.enum(ORIGINS),
  value: z.string().optional(),
  source: z
    .object({ tool: z.string().optional(), from: z.string().optional(), decision: z.string().optional() })
    .optional(),
});
export type OriginView = z.infer<typeof originSchema>;

const hopSchema = z.object({
  kind: z.enum(EVENT_KINDS),
  agent: z.string().optional(),
  from: z.string().optional(),
  tool: z.string().optional(),
  decision: z.string().optional(),
  session: z.string().optional(),
});

/** A record with all its evidence. */
export const entrySchema = recordSchema.extend({
  kept: z.enum(["metadata", "evidence", "excerpts", "full", "erased"]),
  length: count.optional().describe("Of the original content"),
  passages: z.array(passageSchema),
  arguments: z.string().optional().describe("Of a call that was not plainly allowed, as indented JSON"),
  request: z.string().optional().describe("What the user had asked for"),
  capabilities: names,
  origins: z.array(originSchema),
  facts: callFactsSchema.optional(),
  failures: z.array(z.object({ detector: z.string(), reason: z.string() })),
  signals: z.record(z.string(), z.number()),
  trace: z.array(hopSchema),
  campaign: z.string().optional(),
});
export type Entry = z.infer<typeof entrySchema>;

const sessionSchema = z.object({
  session: z.string(),
  verdict: z.enum(SESSION_VERDICTS),
  confidence: z.number().describe("From 0 to 1"),
  firstTime: time,
  lastTime: time,
  lastSequence: count,
  events: count,
  flagged: count.describe("Decisions other than `allow`"),
  stopped: count.describe("Holds and blocks"),
  uninspected: count,
  agents: names,
});
export type SessionView = z.infer<typeof sessionSchema>;

const behaviourSchema = z.object({ tools: names, destinations: names });

/** Why a session has its verdict. */
const reasoningSchema = z.object({
  summary: z.string().describe("One or two sentences in Taintline's own words"),
  advice: names.describe("What to do, in Taintline's own words"),
  suspected: z.object({ sequence: count, id: z.string() }).optional().describe("The suspected turn"),
  before: behaviourSchema,
  after: behaviourSchema,
  added: behaviourSchema.describe("Used after the suspected turn and not before"),
  wentThrough: z.array(count).describe("Sequences of the calls that make it compromised"),
});
export type Reasoning = z.infer<typeof reasoningSchema>;

/** Edges run from origin through relays to action, and never form a cycle. */
const graphSchema = z.object({
  nodes: z.array(
    z.object({
      id: z.string(),
      role: z.enum(["origin", "relay", "action"]),
      kind: z.string(),
      label: z.string().describe("The source, `sender → recipient`, or the tool"),
      agent: z.string().optional(),
      action: z.enum(ACTIONS).optional(),
      wouldHave: z.enum(ACTIONS).optional(),
      sequence: count.optional().describe("Its entry in the timeline"),
      session: z.string().optional().describe("Given when it lies in another session"),
    }),
  ),
  edges: z.array(z.object({ from: z.string(), to: z.string(), label: z.string().optional() })),
});
export type Graph = z.infer<typeof graphSchema>;

/** What became of a hold. */
const fateSchema = z.object({
  state: z.enum(["pending", "released", "delivered", "rejected", "expired"]),
  by: z.string().optional().describe("Who released or rejected it"),
  time: time.optional().describe("When they did"),
  note: z.string().optional(),
});
export type Fate = z.infer<typeof fateSchema>;

const heldSchema = z.object({ entry: entrySchema, fate: fateSchema.optional() });
export type Held = z.infer<typeof heldSchema>;

/** The heart of a session, drawn from all of it, whichever page of its timeline was asked for. */
const storySchema = z.object({
  cameIn: z
    .array(
      z.object({
        entry: entrySchema,
        isTraced: z.boolean().describe("One of the attempts traces back to it"),
        canBlock: z.boolean().describe("There is ground for blocking its source"),
      }),
    )
    .describe("The texts behind the attempts, or else the gravest text"),
  attempts: z.array(heldSchema).describe("Those that went through before the rest, and then the newest"),
  moreAttempts: count,
});
export type Story = z.infer<typeof storySchema>;

const next = count.optional().describe("Pass as `before` for the next page. Absent on the last");

export const timelineSchema = z.object({
  session: sessionSchema,
  reasoning: reasoningSchema,
  story: storySchema,
  graph: graphSchema,
  entries: z.array(entrySchema).describe("The newest `limit` before `before`, oldest first"),
  next,
});
export type Timeline = z.infer<typeof timelineSchema>;

const tallies = z.array(z.object({ name: z.string(), count }));

export const overviewSchema = z.object({
  since: time,
  until: time,
  head: count.describe("The newest sequence, from which the feed goes on. 0 while the record is empty"),
  unindexed: count.describe("Records that these figures do not include yet"),
  profile: z.string().optional(),
  clientKey: z
    .enum(["unneeded", "needed", "missing"])
    .optional()
    .describe("Whether this tenant's clients need a key. Missing: they do, and it has none"),
  judge: z
    .object({ answered: count, failed: count, input: count, output: count })
    .optional()
    .describe("The judge's requests and tokens since this gateway started, whatever the period"),
  decisions: count,
  uninspected: count,
  byAction: tallies,
  byGate: tallies,
  byStage: tallies,
  byCategory: tallies,
  wouldHaveByTool: tallies.describe("In `observe`: holds and blocks that were not made"),
  sessions: z.record(z.enum(SESSION_VERDICTS), count).describe("Those whose newest record lies in the period"),
  latency: z.object({
    buckets: z.array(z.object({ fromMs: z.number(), toMs: z.number().optional(), count })),
    p50: z.number().optional(),
    p95: z.number().optional(),
    p99: z.number().optional(),
  }),
  stepMs: count,
  series: z.array(z.object({ time, allow: count, flag: count, redact: count, hold: count, block: count })),
});
export type Overview = z.infer<typeof overviewSchema>;

export const campaignSchema = z.object({
  name: z.string().describe("Such as `amber-heron`. It never changes, and is the campaign's id"),
  sample: z.string().optional().describe("The first span seen. Absent once erased"),
  firstTime: time,
  lastTime: time,
  sightings: count,
  sessions: count,
  sources: tallies.describe("Where it came in"),
  targets: tallies.describe("The agents that read it"),
  destinations: tallies.describe("Addresses that it names"),
});
export type Campaign = z.infer<typeof campaignSchema>;

export const recordPageSchema = z.object({ records: z.array(recordSchema), next });
export type RecordPage = z.infer<typeof recordPageSchema>;
export const heldPageSchema = z.object({ held: z.array(heldSchema), next });
export type HeldPage = z.infer<typeof heldPageSchema>;
export const sessionPageSchema = z.object({ sessions: z.array(sessionSchema), next });
export type SessionPage = z.infer<typeof sessionPageSchema>;
export const campaignPageSchema = z.object({ campaigns: z.array(campaignSchema), next });
export type CampaignPage = z.infer<typeof campaignPageSchema>;
