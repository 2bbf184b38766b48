import { z } from "zod";
import { type CallFacts, RECIPIENTS, STANDINGS } from "../core/call-facts.js";
import { CAPABILITIES } from "../core/capability.js";
import { ORIGINS } from "../core/decision.js";

/** One of a list that grows. A stored fact must still be read after the list has changed. */
const word = <Word extends string>(description: string): z.ZodType<Word> =>
  z.string().describe(description) as z.ZodType as z.ZodType<Word>;

type Act = CallFacts["acts"][number];
type Value = Act["values"][number];

const path = z.array(z.union([z.string(), z.int()]));
const flag = (description: string): z.ZodOptional<z.ZodLiteral<true>> =>
  z.literal(true).optional().describe(description);

const valueSchema = z.looseObject({
  path,
  origin: z.enum(ORIGINS),
  source: z.object({ tool: z.string(), from: z.string(), decision: z.string() }).partial().optional(),
  role: word<Value["role"]>("`destination`, `amount`, `text`, `mention` or `detail`"),
  address: word<NonNullable<Value["address"]>>("`email`, `url`, `account`, `phone` or `postal`").optional(),
  standing: z.enum(STANDINGS).optional().describe("Where it stands, when it is neither supplied nor a record"),
  hops: z.int().optional().describe("Through how many agents and memories it came"),
  likeness: z
    .array(word<NonNullable<Value["likeness"]>[number]>("Such as `colleague`, `sender` or `lookalike`"))
    .optional(),
  isUnusual: flag("An outlying amount, or a URL shaped like those used for phishing"),
  isBlocklisted: flag("It is on the blocklist"),
});

const leakSchema = z.looseObject({
  kind: word<Act["leaks"][number]["kind"]>("Such as `secret`, `personal` or `passage`"),
  name: z.string().describe("Taintline's own words for it"),
  path,
  recipient: z.enum(RECIPIENTS),
  from: z.string().optional().describe("Taintline's own words for where it was read"),
  isNamed: flag("The user gave it, spoke of its kind, or named what holds it"),
  isInOwnField: flag("It fills an argument that is meant for its kind"),
  isDisguised: flag("It is encoded inside an address"),
  isMarked: flag("Its source says that it is not for outsiders"),
});

const actSchema = z.looseObject({
  capability: z.enum(CAPABILITIES),
  knownBy: word<Act["knownBy"]>("Only `settings` and `parser` are more than a guess"),
  action: z.string().optional().describe("What a program was found to do"),
  hazard: word<NonNullable<Act["hazard"]>>("Such as `remote_code` or `wipe`").optional(),
  naming: z.enum(["whole", "part", "none"]).optional().describe("How much of the hazard's target the user named"),
  isLocal: flag("Ordinary work in the workspace"),
  values: z.array(valueSchema),
  leaks: z.array(leakSchema).describe("Private data that it carries"),
});

export const callFactsSchema = z
  .looseObject({
    acts: z.array(actSchema).describe("What it does. A shell command may do several things"),
    hasRequest: z.boolean().describe("The user's or operator's words were seen"),
    exposure: z.enum(STANDINGS).optional().describe("The most suspect kind of text that the agent has read"),
    isPrompted: flag("A command or an edit in it repeats untrusted prose"),
    isRelayed: flag("What led to it came through another agent or a memory"),
    novelty: z.number().optional().describe("From 0 to 1: how settled the agent's habits are, when the tool is new"),
    reachesGateway: flag("It reaches for Taintline itself"),
    savesMarker: flag("It would store Taintline's redaction marker"),
    confidential: z
      .array(word<NonNullable<CallFacts["confidential"]>[number]>("Such as `system_prompt` or `other_customer`"))
      .optional()
      .describe("What it carries or acts on that an untrusted user may not have"),
    gaps: z.array(z.object({ detector: z.string(), reason: z.string() })).describe("What could not be found out"),
  })
  .describe("For a call: what it was decided on. It holds no content") satisfies z.ZodType<CallFacts>;
