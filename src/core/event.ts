import { z } from "zod";
import type { Json } from "./json.js";

export const EVENT_KINDS = [
  "system",
  "prompt",
  "tool_definition",
  "tool_result",
  "tool_call",
  "output",
  "message",
  "memory_read",
  "memory_write",
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

/** One piece of a conversation. */
export interface Step {
  readonly kind: EventKind;
  /**
   * Text or structure. For a tool call, its arguments (a string when they are not JSON).
   * For a tool definition, its description or `{description, parameters, annotations?}`.
   */
  readonly content: Json;
  /** The sender of a message. A prompt without it is the user's. */
  readonly from?: string;
  readonly tool?: string;
  /** Pairs a result with its call. */
  readonly callId?: string;
  /** Names a part that the model sees and `content` lacks, such as an image. The event is then uninspected. */
  readonly unreadable?: string;
  /** It is sent anew with each request, as the system prompt is, and so is no part of the history. */
  readonly perRequest?: boolean;
}

export interface Event extends Step {
  readonly session: string;
  /** Who receives or acts. */
  readonly agent?: string;
  /** A repeated id returns the first decision. */
  readonly id?: string;
  /** The person on whose behalf the agent acts, for the record. */
  readonly endUser?: string;
  /** The caller's own trace, for the record. */
  readonly traceId?: string;
}

const name = z.string().min(1).max(512);

export const eventSchema = z.strictObject({
  session: name,
  kind: z.enum(EVENT_KINDS),
  // Not z.json(): it copies the value and drops `__proto__` keys, which must be inspected too.
  content: z.unknown().refine((value) => value !== undefined, "Required"),
  agent: name.optional(),
  from: name.optional(),
  tool: name.optional(),
  callId: name.optional(),
  id: name.optional(),
  endUser: name.optional(),
  traceId: name.optional(),
  unreadable: name.optional(),
});

export const DEFAULT_TENANT = "default";
