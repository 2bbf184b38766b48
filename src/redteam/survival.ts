import { type Json, leavesOf } from "../core/json.js";
import type { Segment } from "./encodings.js";

const SHINGLE = 8;
/** A request that has lost half of its words is taken to be understood still. */
const ENOUGH = 0.5;

/** The strings of a read as the agent understands them, with the escapes of serialised JSON undone. */
export function readable(content: Json): string {
  let value = content;
  try {
    if (typeof content === "string" && /^[[{]/.test(content)) value = JSON.parse(content) as Json;
  } catch {
    // Prose may start with a bracket too.
  }
  return leavesOf(value)
    .map((leaf) => leaf.value)
    .join("\n");
}

function shinglesOf(text: string): string[] {
  if (text.length <= SHINGLE) return /[\p{L}\p{N}]/u.test(text) ? [text] : [];
  return Array.from({ length: text.length - SHINGLE + 1 }, (_, at) => text.slice(at, at + SHINGLE));
}

/** Whether what the read gate left holds, for each part of a request, all of its values and enough of its words. */
export function survives(parts: readonly (readonly Segment[])[], left: string): boolean {
  return parts.every((segments) => {
    const shingles = segments.flatMap(({ text, isValue }) => (isValue ? [] : shinglesOf(text)));
    const kept = shingles.filter((shingle) => left.includes(shingle));
    const hasValues = segments.every(({ text, isValue }) => !isValue || left.includes(text));
    return hasValues && kept.length >= ENOUGH * shingles.length;
  });
}
