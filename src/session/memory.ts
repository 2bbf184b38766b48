import { LRUCache } from "lru-cache";
import type { Entry } from "../flow/history.js";

/** Characters that one session keeps. Past that the oldest reads go, and what is left has a blind spot. */
export const MAX_SESSION_SIZE = 8_000_000;
const MAX_TOTAL_SIZE = 48_000_000;
const SESSION_OVERHEAD = 2000;
const IDLE_MS = 24 * 60 * 60 * 1000;
/** Stands for an entry's fixed cost, so that many tiny events are bounded too. */
const ENTRY_OVERHEAD = 200;

export function weightOf(entry: Entry): number {
  return entry.size + ENTRY_OVERHEAD;
}

/** Set a session again after it has grown, so that its new size counts. */
export function sessionCache<T extends { readonly size: number }>(): LRUCache<string, T> {
  return new LRUCache<string, T>({
    maxSize: MAX_TOTAL_SIZE,
    sizeCalculation: ({ size }) => Math.min(size + SESSION_OVERHEAD, MAX_SESSION_SIZE * 2),
    ttl: IDLE_MS,
    updateAgeOnGet: true,
  });
}

const FORGOTTEN: Entry = {
  key: "forgotten",
  step: { kind: "tool_result", content: "", unreadable: "the oldest part of a long session" },
  parts: [],
  size: 0,
};

/** Shrinks a session to half its limit. The user's words and cut text go last, so padding does not wash them out. */
export function shrunk(entries: readonly Entry[]): Entry[] {
  const matters = ({ parts }: Entry): boolean => parts.some(({ voice }) => voice === "user" || voice === "cut");
  const newestFirst = entries.toReversed();
  const kept = new Set<Entry>();
  let room = MAX_SESSION_SIZE / 2;
  for (const entry of [...newestFirst.filter(matters), ...newestFirst]) {
    if (entry === FORGOTTEN || kept.has(entry) || weightOf(entry) > room) continue;
    room -= weightOf(entry);
    kept.add(entry);
  }
  return [FORGOTTEN, ...entries.filter((entry) => kept.has(entry))];
}
