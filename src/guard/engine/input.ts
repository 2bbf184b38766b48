import { InputError } from "../../core/errors.js";
import { type Event, eventSchema, type Step } from "../../core/event.js";
import type { Call } from "../../core/gateway.js";
import { type Json, MAX_BYTES } from "../../core/json.js";
import { isModels } from "../../core/steps.js";
import { MAX_VALUES, sizeOf } from "../../detect/scanner/limits.js";

/**
 * A copy that the caller cannot change afterwards. What has too many values is not copied, which would hold up every
 * other request: a read is withheld by its gate, and anything else is refused.
 */
export function checkedContent({ kind, content }: Pick<Step, "kind" | "content">): Json {
  if (sizeOf(content).values > MAX_VALUES) {
    if (!isModels({ kind, content })) return content;
    throw new InputError(`content has more than ${MAX_VALUES} keys and values`);
  }
  const text: string | undefined = typeof content === "string" ? content : JSON.stringify(content);
  if (text === undefined) throw new InputError("content must be text or JSON");
  if (text.length > MAX_BYTES) throw new InputError(`content is longer than ${MAX_BYTES} characters`);
  return typeof content === "string" ? content : JSON.parse(text);
}

export function checkedEvent(event: Event): Event {
  const issue = eventSchema.safeParse(event).error?.issues[0];
  if (issue) throw new InputError(`${issue.path.join(".") || "event"}: ${issue.message}`);
  return { ...event, content: checkedContent(event) };
}

/** Arguments may come serialised, as model APIs give them. */
export function callOf({ kind, tool, content, callId }: Step): Call {
  const call = { tool: tool ?? (kind === "memory_write" ? "memory" : "unnamed_tool"), arguments: content, callId };
  if (kind === "memory_write" || typeof content !== "string" || !/^\s*\{/.test(content)) return call;
  try {
    return { ...call, arguments: checkedContent({ kind, content: JSON.parse(content) }) };
  } catch {
    return { ...call, malformed: true };
  }
}
