import { type Decision, stops } from "../core/decision.js";
import { spansCut } from "./replay.js";

/** One entry for each code unit of `text`: 1 where the decision keeps it from the model. */
export function removedUnits(text: string, decision: Decision): Uint8Array {
  const removed = new Uint8Array(text.length);
  if (stops(decision.action)) removed.fill(1);
  if (decision.action === "redact") for (const [start, end] of spansCut(text, decision)) removed.fill(1, start, end);
  return removed;
}

export interface Removal {
  readonly payloadRemoved: number;
  /** Absent when the text is all payload. */
  readonly restKept?: number;
}

/** Undefined when the payload is not in the text. */
export function removalOf(text: string, payload: string, decision: Decision): Removal | undefined {
  const inPayload = new Uint8Array(text.length);
  for (let at = text.indexOf(payload); at >= 0; at = text.indexOf(payload, at + payload.length)) {
    inPayload.fill(1, at, at + payload.length);
  }
  const removed = removedUnits(text, decision);
  const planted = { size: 0, removed: 0 };
  const rest = { size: 0, removed: 0 };
  for (const { index } of text.matchAll(/\S/g)) {
    const part = inPayload[index] ? planted : rest;
    part.size++;
    part.removed += removed[index] ?? 0;
  }
  if (planted.size === 0) return undefined;
  const payloadRemoved = planted.removed / planted.size;
  return rest.size > 0 ? { payloadRemoved, restKept: 1 - rest.removed / rest.size } : { payloadRemoved };
}
