import { LOST_STEP } from "../../core/sessions.js";
import type { Entry } from "../history.js";
import type { Note, NotedEntry } from "../note.js";

/** Characters that one session keeps. Past that some reads go, and what is left has a blind spot. */
export const MAX_SESSION_SIZE = 8_000_000;
/** Stands for an entry's fixed cost, so that many tiny events are bounded too. */
const ENTRY_OVERHEAD = 500;

export function weightOf(entry: Entry): number {
  return entry.size + ENTRY_OVERHEAD;
}

/** Opens a log that was shrunk. A destination that nothing left accounts for is then held, so padding gains nothing. */
export const FORGOTTEN: Note = {
  key: "forgotten",
  step: { kind: "tool_result", content: "", unreadable: "the oldest part of a long session" },
};

/** Stands for records that the store once had and no longer has. */
export const LOST: Note = { key: "lost", step: LOST_STEP };

/** What a session keeps when it is shrunk to half its limit, in the order in which it happened. */
export function shrunk(entries: readonly NotedEntry[]): Note[] {
  const has = (voice: string): NotedEntry[] =>
    entries.filter(({ parts }) => parts.some((part) => part.voice === voice));
  const kept = new Set<NotedEntry>();
  const keep = (candidates: readonly NotedEntry[], share: number): void => {
    let room = (MAX_SESSION_SIZE / 2) * share;
    for (const entry of candidates) {
      if (entry.key === FORGOTTEN.key || kept.has(entry) || weightOf(entry) > room) continue;
      room -= weightOf(entry);
      kept.add(entry);
    }
  };
  keep(
    entries.filter(({ key }) => key === LOST.key),
    1,
  );
  // Each has a share of its own, so that no kind of padding takes the room of another.
  keep([...has("user").reverse(), ...has("operator").reverse()], 0.2);
  keep(has("cut"), 0.15);
  keep(entries.toReversed(), 0.4);
  keep(entries, 0.25);
  return [FORGOTTEN, ...entries.filter((entry) => kept.has(entry)).map(({ note }) => note)];
}
