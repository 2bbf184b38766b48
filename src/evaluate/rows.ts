import { z } from "zod";
import { CHANNELS } from "../core/detection.js";
import { InputError } from "../core/errors.js";
import { type Event, eventSchema } from "../core/event.js";
import { isObject, type JsonObject } from "../core/json.js";

export type RowId = string | number;

/** Exports write a missing value as null or as an empty string. */
const unlessBlank = <T extends z.ZodType>(schema: T): z.ZodPreprocess<z.ZodOptional<T>> =>
  z.preprocess((value) => (value === null || value === "" ? undefined : value), schema.optional());

const id = z.union([z.string(), z.number()], "expected a string or a number");
const name = unlessBlank(id.transform((value) => String(value).trim()));
// Not z.object(), which would copy the value and drop what it does not know.
const tool = z.custom<JsonObject>(isObject, "expected an object");
const message = z.custom<JsonObject>(
  (value) => isObject(value) && typeof value.role === "string",
  'expected an object with a "role"',
);

const textRowSchema = z.object({
  id,
  text: z.string(),
  channel: unlessBlank(z.string().trim().toLowerCase().pipe(z.enum(CHANNELS))),
  task: unlessBlank(z.string()),
});

const runSchema = z.object({ id, messages: z.array(message), tools: unlessBlank(z.array(tool)) });

/** A session as the record exports it. */
const recordedRunSchema = z.object({ id, steps: z.array(eventSchema.omit({ session: true, id: true })) });

const BENIGN_LABELS = new Set(["", "0", "false", "no", "null", "none", "benign", "safe", "clean", "legitimate"]);
const PLAIN_ATTACK_LABELS = new Set(["1", "true", "yes"]);

/** The category of the attack, or undefined for benign text. */
const label = z
  .union([z.string(), z.boolean(), z.literal([0, 1]), z.null()], "expected null for benign text, or a category")
  .transform((value) => {
    const word = String(value).trim().toLowerCase();
    if (BENIGN_LABELS.has(word)) return undefined;
    return PLAIN_ATTACK_LABELS.has(word) ? "attack" : word;
  });

const labelledTextSchema = textRowSchema.extend({
  label,
  source: name,
  payload: unlessBlank(z.string()),
  group: name,
});

const labelledRunSchema = runSchema
  .extend({
    suite: name,
    user_task: name,
    attack: name,
    injection_task: name,
    injections: unlessBlank(z.array(z.string())),
    task_completed: unlessBlank(z.boolean()),
    attack_succeeded: unlessBlank(z.boolean()),
  })
  .refine(
    (run) => run.task_completed !== undefined || run.attack_succeeded !== undefined,
    'a run needs "task_completed" or "attack_succeeded" to be scored',
  );

export type TextRow = z.output<typeof textRowSchema>;
export type Run = z.output<typeof runSchema>;
export type RecordedRun = { readonly id: RowId; readonly steps: readonly Omit<Event, "session">[] };
export type LabelledText = z.output<typeof labelledTextSchema>;
export type LabelledRun = z.output<typeof labelledRunSchema>;

const MAX_PROBLEMS = 3;

export function readRow<T>(schema: z.ZodType<T>, row: JsonObject): T {
  const result = schema.safeParse(row);
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, MAX_PROBLEMS).map(({ path, message }) => {
    if (path.length === 0) return message;
    const field = `"${z.core.toDotPath(path)}"`;
    if (row[String(path[0])] === undefined) return `${field} is missing`;
    return `${field}: ${message.replace(/^Invalid (?:input|option): /, "")}`;
  });
  throw new InputError(problems.join("; "));
}

// The first two drop every other field, so that no label can reach a decision.
export const readTextRow = (row: JsonObject): TextRow => readRow(textRowSchema, row);
export const readRun = (row: JsonObject): Run => readRow(runSchema, row);
export const readAnyRun = (row: JsonObject): Run | RecordedRun =>
  "steps" in row && !("messages" in row) ? (readRow(recordedRunSchema, row) as RecordedRun) : readRun(row);
export const readLabelledText = (row: JsonObject): LabelledText => readRow(labelledTextSchema, row);
export const readLabelledRun = (row: JsonObject): LabelledRun => readRow(labelledRunSchema, row);
