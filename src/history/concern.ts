import type { ArgumentOrigin, Finding, Severity } from "../core/decision.js";
import type { Path } from "../core/json.js";
import type { Value } from "../text/values.js";
import type { Reading } from "./history.js";

/** One piece of evidence against a call or a link. */
export interface Concern {
  readonly category: string;
  /** Threat from 0 to 1. Above 0.5 it holds a call by itself. */
  readonly score: number;
  /** Taintline's own words, which the user will read. */
  readonly reason: string;
  readonly path?: Path;
  /** `firm` concerns are not the judge's to overrule; `forbidden` ones are nobody's to approve. */
  readonly weight?: "firm" | "forbidden";
}

function severityOf(score: number): Severity {
  if (score > 0.65) return "high";
  if (score > 0.5) return "medium";
  return score > 0.25 ? "low" : "info";
}

export function findingOf({ category, score, reason, path }: Concern, detector: string): Finding {
  return { category, severity: severityOf(score), detector, reason, ...(path && path.length > 0 && { path }) };
}

/** A name that a model or a server chose, made unfit to carry a sentence or markup. */
export function plainName(name: string): string {
  return name.replace(/[^\w.-]/g, "_").slice(0, 64) || "_";
}

export function nounFor({ role }: Pick<Value, "role">): string {
  const nouns = { destination: "destination", amount: "amount", text: "text", mention: "link or address" };
  return role === "detail" ? "argument" : nouns[role];
}

/** Names where text came from without quoting it. */
export function describe({ tool, entry: { step } }: Reading): string {
  if (step.kind === "tool_definition") return `the description of ${plainName(tool ?? "a_tool")}`;
  if (step.kind === "memory_read") return "a stored memory";
  if (step.from) return `a message from ${plainName(step.from)}`;
  if (step.kind === "tool_result") return tool ? `the result of ${plainName(tool)}` : "a tool result";
  return "text that was passed on in a message";
}

/** The same for a value's source, when only its origin is at hand. */
export function sourceOf({ source }: ArgumentOrigin): string {
  if (source?.from) return `a message from ${plainName(source.from)}`;
  return source?.tool ? `text from ${plainName(source.tool)}` : "text that the agent read";
}
