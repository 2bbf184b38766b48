import type { ArgumentOrigin, Decision, Finding } from "../../core/decision.js";
import type { Json } from "../../core/json.js";
import { excerpt } from "../format.js";

export function describeFinding({ severity, category, detector, reason }: Finding): string {
  return `${severity} ${category} (${detector}): ${reason}`;
}

export function describeFailures({ failures = [] }: Decision): string[] {
  return failures.map(({ detector, reason }) => `not inspected by ${detector}: ${reason}`);
}

export function describeOrigin({ path, origin, source }: ArgumentOrigin): string {
  const read = source?.tool ?? source?.from;
  return `${path.join(".") || "arguments"} <- ${origin}${read ? ` in ${read}` : ""}`;
}

/** The text that a finding points at, as a line to put under it. */
export function quoteFinding(content: Json, { span, path }: Finding): string[] {
  if (typeof content !== "string" || !span || path?.length) return [];
  return [`  > ${excerpt(content.slice(...span))}`];
}
