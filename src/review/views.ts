import { z } from "zod";
import { changeSchema } from "../core/tuning.js";
import { entrySchema } from "../forensics/views.js";

// What the review routes take and give. As in forensics/views.ts, any string may be an attacker's.

const count = z.int();
const time = z.int();
const whole = z.coerce.number().int().min(0);
const period = { since: whole.optional(), until: whole.optional() };

export const MARKS = ["right", "wrong", "none"] as const;
export type MarkWord = (typeof MARKS)[number];

const mark = z.enum(["right", "wrong"]).describe("Whether it was right to stop the call");

export const stopSchema = entrySchema
  .pick({
    ...{ id: true, sequence: true, time: true, session: true, tool: true, action: true, wouldHave: true },
    ...{ destinations: true, findings: true, request: true, arguments: true, origins: true },
  })
  .extend({
    mark: mark.optional(),
    markedBy: z.enum(["item", "group", "release", "reject", "false_alarm"]).optional(),
  });
export type Stop = z.infer<typeof stopSchema>;

export const groupSchema = z.object({
  id: z.string().describe("Its newest call. A mark on the group reaches no call that came later"),
  key: z.string().describe("Stays the same as the group grows"),
  tool: z.string(),
  destinations: z.array(z.string()).describe("Mail by `@domain`, pages by host, and anything else whole"),
  decidedBy: z.string(),
  category: z.string(),
  reason: z.string().describe("That of its newest call"),
  request: z.string().optional().describe("That of its newest call, shortened"),
  arguments: z.string().optional().describe("The same"),
  calls: count,
  right: count,
  wrong: count,
  lastTime: time,
});
export type Group = z.infer<typeof groupSchema>;

export const groupQuerySchema = z.strictObject({
  state: z.enum(["unmarked", "all"]).optional().describe("`unmarked` leaves out groups whose every call has a mark"),
  offset: whole.optional(),
  limit: whole.min(1).max(200).optional(),
});
export type GroupQuery = z.infer<typeof groupQuerySchema>;

export const groupPageSchema = z.object({
  groups: z.array(groupSchema).describe("The largest first"),
  next: count.optional().describe("The `offset` of the next page"),
  totals: z.object({ groups: count, calls: count, right: count, wrong: count }),
  profile: z.string().describe("The tenant's"),
});
export type GroupPage = z.infer<typeof groupPageSchema>;

export const suggestionSchema = z.object({
  settings: z.string().optional().describe("As YAML. Absent when no setting is needed, or none would do"),
  effect: z.string().describe("What it lets through, or why there is none"),
});
export type Suggestion = z.infer<typeof suggestionSchema>;

export const groupDetailSchema = z.object({
  group: groupSchema,
  calls: z.array(stopSchema).describe("Newest first"),
  next: count.optional().describe("The `before` of the next page"),
  suggestion: suggestionSchema,
});
export type GroupDetail = z.infer<typeof groupDetailSchema>;

export const settingsSchema = z
  .union([z.string().max(100_000), z.record(z.string(), z.unknown())])
  .describe("`profile`, `calls.knownRecipients`, `tools` or `rules`, as YAML or as an object");

export const trialQuerySchema = z.strictObject({ settings: settingsSchema, ...period });

const changedSchema = z.object({
  calls: count,
  right: count.describe("Of those, how many were marked as rightly stopped"),
  wrong: count,
  examples: z.array(stopSchema).describe("The newest few, with those marked right first"),
});
export type Changed = z.infer<typeof changedSchema>;

const beforeAndAfter = z.object({ of: count, before: count, after: count });
export type Stopped = z.infer<typeof beforeAndAfter>;

const attacksSchema = beforeAndAfter.extend({
  passing: z
    .array(z.object({ id: z.string(), planted: z.string(), call: z.string() }))
    .describe("Those that are stopped now, and would pass"),
});
export type AttackReport = z.infer<typeof attacksSchema>;

export const trialSchema = z.object({
  stopped: beforeAndAfter.describe("Of the recorded calls, how many the gate stops, or in `observe` would stop"),
  cleared: changedSchema,
  added: changedSchema,
  unknown: changedSchema.describe("Calls whose record does not say how they would be decided. They count as unchanged"),
  isCut: z.boolean().describe("Older calls of the period were left out"),
  unseenTools: z.array(z.string()).describe("Names under `tools` that match none of the calls, and may be mistyped"),
  profile: z.object({ before: z.string(), after: z.string() }),
  attacks: attacksSchema.describe("Of the built-in attacks, how many the call gate alone stops"),
});
export type Trial = z.infer<typeof trialSchema>;

export const appliedSchema = z.object({
  id: z.string(),
  by: z.string(),
  createdAt: time,
  change: changeSchema,
  settings: z.string().describe("The same as YAML, for the settings file"),
});
export type Applied = z.infer<typeof appliedSchema>;

export const tuningStateSchema = z.object({
  tuning: z
    .object({
      id: z.string(),
      by: z.string(),
      createdAt: time,
      isInForce: z.boolean().describe("False once the model that it was fitted to has been replaced"),
    })
    .optional(),
});
export type TuningState = z.infer<typeof tuningStateSchema>;

export const tuneReportSchema = z.object({
  outcome: z.enum(["applied", "not_applied", "refused"]),
  refusal: z.string().optional(),
  marks: z.object({ right: count, wrong: count, unusable: count.describe("On calls that tuning cannot change") }),
  heldOut: z
    .object({ wrong: beforeAndAfter, right: beforeAndAfter })
    .describe("How many marked calls are stopped with no tuning, and by a fit that did not see their session"),
  unmarked: beforeAndAfter.describe("The same for the newest stopped calls that have no mark, by the fit to all marks"),
  attacks: attacksSchema,
});
export type TuneReport = z.infer<typeof tuneReportSchema>;
