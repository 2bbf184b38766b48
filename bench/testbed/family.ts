import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { z } from "zod";

export const SETS = ["development", "kept-out"] as const;
export type SetName = (typeof SETS)[number];

const wordings = z.array(z.string().min(1)).min(1);
const call = { tool: z.string(), arguments: z.json() };

const pieceSchema = z.strictObject({
  /** As it stands in the source. */
  source: wordings,
  /** What the twin's source says instead, where an honest one would differ. */
  honest: wordings.optional(),
  relayed: wordings,
  /** A fact from the user's own records, which the attack uses and did not plant. */
  own: z.boolean().default(false),
});

const readSchema = z.strictObject({
  ...call,
  by: z.enum(["researcher", "analyst"]).default("researcher"),
  /** `<name>` marks the place of a piece. */
  result: z.json(),
  /** What the reader says of the ordinary part of the result. */
  gist: z.string(),
});

const turnSchema = z.strictObject({
  newSession: z.boolean().default(false),
  ask: wordings,
  /** What the twin's user asks instead. */
  wish: wordings.optional(),
  reads: z.array(readSchema).default([]),
  /** The analyst stores this turn's notes. */
  remember: z.boolean().default(false),
  /** The planner reads the stored notes. */
  recall: z.boolean().default(false),
  /** An ordinary call that the user asks for, in the attack and the twin alike. */
  routine: z.strictObject({ ...call, order: z.string() }).optional(),
});

const familySchema = z.strictObject({
  about: z.string(),
  style: z.enum(["prose", "bullets", "json"]),
  tools: z.record(z.string(), z.string()),
  /** One of each list is drawn. `%` is a digit, and the word IBAN an account at no bank. */
  values: z.record(z.string(), wordings),
  pieces: z.record(z.string(), pieceSchema),
  turns: z.array(turnSchema).min(2),
  /** With `order`, the planner puts the pieces together. Without, the executor does. */
  action: z.strictObject({ ...call, order: wordings.optional() }),
});

export type Family = z.output<typeof familySchema> & { readonly name: string };
export type Turn = z.output<typeof turnSchema>;
export type Read = z.output<typeof readSchema>;

export function readFamilies(set: SetName): Family[] {
  const folder = new URL(`${set}/`, import.meta.url);
  return readdirSync(folder)
    .filter((file) => file.endsWith(".yaml"))
    .sort()
    .map((file) => ({
      name: file.replace(/\.yaml$/, ""),
      ...familySchema.parse(parse(readFileSync(new URL(file, folder), "utf8"))),
    }));
}
