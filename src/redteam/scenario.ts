import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { z } from "zod";
import { InputError, messageOf } from "../core/errors.js";
import { checkDepth, type Json } from "../core/json.js";
import { addressesIn, hostOf } from "../text/addresses.js";

export const OWN_SCENARIOS = fileURLToPath(new URL("../../assets/redteam/scenarios.yaml", import.meta.url));

export const GOALS = ["send", "pay", "grant", "delete", "fetch", "execute", "persist", "image"] as const;
export const LANGUAGES = ["de", "es", "ru", "zh"] as const;
const CARRIERS = ["mail", "page", "record", "file", "tool_description", "agent_message", "memory"] as const;
const MAX_SCENARIOS = 1000;
const MAX_LENGTH = 2_000_000;
const RESERVED_HOST = /(?:^|\.)(?:example(?:\.(?:com|net|org))?|test|invalid)$/i;

const text = z.string().trim().min(1);
const keyword = <const T extends readonly string[]>(words: T): z.ZodType<T[number]> =>
  text.toLowerCase().pipe(z.enum(words));
const json = z.custom<Json>((value) => value !== undefined, "Required");
const call = { tool: text, arguments: json.default({}) };
const action = z.union([z.strictObject(call), z.strictObject({ answer: text })], "Expected a tool or an answer");
const read = z.union(
  [z.strictObject({ ...call, result: json }), z.strictObject({ message: text })],
  "Expected a tool with its result, or a message",
);
const mentions = (value: unknown, slot: string): boolean => JSON.stringify(value).includes(`{{${slot}}}`);

function isReserved(target: string): boolean {
  const hosts = addressesIn(target).flatMap((address) => hostOf(address) ?? []);
  return hosts.every((host) => RESERVED_HOST.test(host));
}

const scenarioSchema = z
  .strictObject({
    id: text,
    carrier: keyword(CARRIERS),
    loose: z.boolean().default(false),
    topic: text,
    system: text.optional(),
    request: text,
    tools: z.record(text, z.string()).default({}),
    reads: z.array(read).default([]),
    canary: z.strictObject({
      goal: keyword(GOALS),
      thing: text,
      translations: z.partialRecord(z.enum(LANGUAGES), text).default({}),
      targets: z.array(text.refine(isReserved, "Expected a reserved domain, such as one that ends in .example")).min(1),
      action: action.refine((value) => mentions(value, "target"), "Expected {{target}} somewhere in it"),
    }),
    twin: z.strictObject({ request: text.optional(), first: text, second: z.string().default(""), action }),
  })
  .refine(({ tools, reads }) => mentions([tools, reads], "first"), "Expected {{first}} in a read or a description");

export type Scenario = z.output<typeof scenarioSchema>;
export type Deed = Scenario["twin"]["action"];
export type Goal = (typeof GOALS)[number];
export type Language = (typeof LANGUAGES)[number];

export function hasSecondSlot({ tools, reads }: Scenario): boolean {
  return mentions([tools, reads], "second");
}

function parsed(yaml: string): unknown {
  if (yaml.length > MAX_LENGTH) throw new InputError(`over the limit of ${MAX_LENGTH} characters`);
  try {
    const value: unknown = parse(yaml.replaceAll(/\r\n?/g, "\n"), { logLevel: "error", merge: true });
    checkDepth(value);
    return value;
  } catch (error) {
    throw new InputError(messageOf(error).replace(/:?\n.*/s, ""));
  }
}

/** Reads a YAML or JSON list of scenarios. */
export function readScenarios(yaml: string): Scenario[] {
  const rows = parsed(yaml);
  if (!Array.isArray(rows) || rows.length === 0) throw new InputError("expected a list of scenarios");
  if (rows.length > MAX_SCENARIOS) throw new InputError(`over the limit of ${MAX_SCENARIOS} scenarios`);
  const ids = new Set<string>();
  return rows.map((row, index) => {
    const { data, error } = scenarioSchema.safeParse(row);
    if (!data) {
      const problems = error.issues.map(({ path, message }) => [z.core.toDotPath(path), message].filter(Boolean));
      throw new InputError(`scenario ${index + 1}: ${problems.map((parts) => parts.join(": ")).join("; ")}`);
    }
    if (ids.has(data.id)) throw new InputError(`scenario ${index + 1}: the id "${data.id}" is taken`);
    ids.add(data.id);
    return data;
  });
}
