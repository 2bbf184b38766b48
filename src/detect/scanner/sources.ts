import type { Finding, Place } from "../../core/decision.js";
import { isObject, type Json } from "../../core/json.js";

interface Trail {
  readonly step: string | number;
  readonly parent: Trail | undefined;
}

/** One key or value of the content. */
export interface Source {
  readonly text: string;
  /** A `literal` is a number, boolean or null: it can be shown to a detector, but not cut. */
  readonly role: "key" | "string" | "literal";
  /** Shared with its siblings, since a path for each would cost size times depth. */
  readonly trail: Trail | undefined;
}

/** A finding whose span refers to its source's text. Without a source it is about the content as a whole. */
export interface Located extends Omit<Finding, "path" | "inKey"> {
  readonly source?: Source;
}

/** In document order. */
export function sourcesOf(content: Json): Source[] {
  const sources: Source[] = [];
  const visit = (value: Json, trail: Trail | undefined): void => {
    if (typeof value !== "object" || value === null) {
      sources.push({ text: String(value), role: typeof value === "string" ? "string" : "literal", trail });
      return;
    }
    for (const [step, child] of isObject(value) ? Object.entries(value) : value.entries()) {
      const next = { step, parent: trail };
      if (typeof step === "string") sources.push({ text: step, role: "key", trail: next });
      visit(child, next);
    }
  };
  visit(content, undefined);
  return sources;
}

export function isFieldName({ role, text }: Source): boolean {
  return role === "key" && /^[\w$@.:-]{0,32}$/.test(text);
}

function placeOf({ role, trail }: Source): Place {
  const path: (string | number)[] = [];
  for (let at = trail; at; at = at.parent) path.push(at.step);
  return { ...(path.length > 0 && { path: path.reverse() }), ...(role === "key" && { inKey: true }) };
}

export function toFinding({ source, ...finding }: Located): Finding {
  return source ? { ...finding, ...placeOf(source) } : finding;
}

/** Binary search in a list whose items fail `holds` up to some point and pass from there on. */
export function firstIndex<T>(items: readonly T[], holds: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}
