import { z } from "zod";
import { InputError } from "../../core/errors.js";
import type { Json, JsonObject } from "../../core/json.js";
import type { Prompt, ReportedUse } from "../../guard/hooks/events.js";
import type { Happening } from "../../guard/hooks/restore.js";

/** What a hook tells of. */
export type Occurrence =
  | ({ readonly kind: "prompt" } & Prompt)
  | { readonly kind: "call"; readonly use: ReportedUse; readonly canAsk?: boolean }
  | { readonly kind: "result"; readonly use: ReportedUse; readonly response: Json }
  /** A result that no hook can change. */
  | { readonly kind: "delivered"; readonly use: ReportedUse; readonly response: Json }
  | { readonly kind: "stop"; readonly answer?: string }
  | { readonly kind: "end" };

export interface Report {
  readonly session: string;
  readonly subagent?: string;
  readonly cwd?: string;
  readonly transcript?: AsyncIterable<Happening>;
  /** Nothing for an event that needs no answer. */
  readonly occurrence?: Occurrence;
}

/** What the hook is to bring about. `reason` and `note` are for the model, and `message` is for the user. */
export type Reply =
  | { readonly kind: "pass"; readonly message?: string; readonly note?: string }
  | { readonly kind: "refuse" | "ask"; readonly reason: string; readonly message?: string }
  | { readonly kind: "replace"; readonly response: Json; readonly message: string };

/** Translates one agent's hook events, and the replies back. */
export interface Adapter {
  /** Whether its own permission prompt can put a hold to the user. */
  readonly canAsk: boolean;
  read(event: JsonObject): Report;
  write(reply: Reply, event: JsonObject): JsonObject;
  /** The event that announces this shell command. */
  announce(command: string, session: string): JsonObject;
}

export const name = z.string().min(1).max(400);
export const json = z.custom<Json>().optional();

export function parsed<Schema extends z.ZodType>(schema: Schema, event: JsonObject): z.output<Schema> {
  const { data, error } = schema.safeParse(event);
  if (!error) return data;
  throw new InputError(error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("; "));
}

export function callIn(event: { tool_name?: string; tool_use_id?: string; tool_input?: Json }): ReportedUse {
  if (!event.tool_name) throw new InputError("tool_name: Required");
  return { tool: event.tool_name, callId: event.tool_use_id, input: event.tool_input ?? {} };
}

/** The fields that Claude Code began with, and that Codex and Gemini CLI have taken over. */
export const commonSchema = z.object({
  hook_event_name: name,
  session_id: name,
  agent_id: name.optional(),
  cwd: z.string().optional(),
  prompt: z.string().default(""),
  tool_name: name.optional(),
  tool_use_id: name.optional(),
  tool_input: json,
  tool_response: json,
  last_assistant_message: z.string().nullish(),
});

export function specific({ hook_event_name: hookEventName = null }: JsonObject, output: JsonObject): JsonObject {
  return { hookSpecificOutput: { hookEventName, ...output } };
}

export function remarks({ message, note }: { message?: string; note?: string }, event: JsonObject): JsonObject {
  return { ...(message && { systemMessage: message }), ...(note && specific(event, { additionalContext: note })) };
}
