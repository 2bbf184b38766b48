import { InputError } from "../../core/errors.js";
import { type Event, eventSchema, type Step } from "../../core/event.js";
import type { Call } from "../../core/gateway.js";
import { type Json, MAX_BYTES, MAX_DEPTH } from "../../core/json.js";

/** Copying or walking more would hold up every other request. */
const MAX_VALUES = 500_000;

/** Also catches cycles. */
function checkShape(content: unknown): void {
  let values = 0;
  const visit = (value: unknown, depth: number): void => {
    if (typeof value !== "object" || value === null) return;
    if (depth > MAX_DEPTH) throw new InputError(`JSON is nested deeper than ${MAX_DEPTH} levels`);
    const keys = Array.isArray(value) ? undefined : Object.keys(value);
    values += keys ? 2 * keys.length : (value as unknown[]).length;
    if (values > MAX_VALUES) throw new InputError(`content has more than ${MAX_VALUES} keys and values`);
    for (const child of keys ? Object.values(value) : (value as unknown[])) visit(child, depth + 1);
  };
  visit(content, 1);
}

/** A copy that the caller cannot change afterwards. */
export function checkedContent(content: Json): Json {
  checkShape(content);
  const text: string | undefined = typeof content === "string" ? content : JSON.stringify(content);
  if (text === undefined) throw new InputError("content must be text or JSON");
  if (text.length > MAX_BYTES) throw new InputError(`content is longer than ${MAX_BYTES} characters`);
  return typeof content === "string" ? content : JSON.parse(text);
}

export function checkedEvent(event: Event): Event {
  const issue = eventSchema.safeParse(event).error?.issues[0];
  if (issue) throw new InputError(`${issue.path.join(".") || "event"}: ${issue.message}`);
  return { ...event, content: checkedContent(event.content) };
}

/** Arguments may come serialised, as model APIs give them. */
export function callOf({ kind, tool, content, callId }: Step): Call {
  const call = { tool: tool ?? (kind === "memory_write" ? "memory" : "unnamed_tool"), arguments: content, callId };
  if (kind === "memory_write" || typeof content !== "string" || !/^\s*\{/.test(content)) return call;
  try {
    return { ...call, arguments: checkedContent(JSON.parse(content)) };
  } catch {
    return { ...call, malformed: true };
  }
}
