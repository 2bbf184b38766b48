import { type Json, textOf } from "../../core/json.js";
import {
  answersEvent,
  callEvent,
  noteScheduled,
  promptEvent,
  resultEvent,
  type SessionEvent,
  type ToolUse,
} from "./events.js";
import { resultOf } from "./results.js";

/** Of calls and results, the latest are restored. The user's prompts have a share of their own. */
const MAX_RESTORED = { events: 400, characters: 400_000 };

/** A line of a client's transcript: a prompt, or a call that has run. */
export type Happening =
  | { readonly prompt: string; readonly id?: string }
  | { readonly use: ToolUse; readonly response: Json; readonly isFailure?: boolean };

function latest(events: readonly SessionEvent[]): SessionEvent[] {
  let characters = 0;
  return events
    .slice(-MAX_RESTORED.events)
    .reverse()
    .filter(({ content }) => {
      const fits = characters < MAX_RESTORED.characters;
      characters += textOf(content).length;
      return fits;
    });
}

export async function eventsToRestore(
  transcript: AsyncIterable<Happening> | Iterable<Happening>,
  scheduled: Set<string>,
): Promise<SessionEvent[]> {
  const events: SessionEvent[] = [];
  for await (const happening of transcript) {
    if ("prompt" in happening) {
      events.push(promptEvent({ text: happening.prompt, id: happening.id }, scheduled));
      continue;
    }
    const { use, response, isFailure } = happening;
    noteScheduled(use, scheduled);
    const result = isFailure ? { content: response } : resultOf(use.tool, use.input, response);
    const outcome = result ? resultEvent(use, result) : answersEvent(use, response);
    events.push(callEvent(use), ...(outcome ? [outcome] : []));
  }
  const kept = new Set([
    ...latest(events.filter(({ kind }) => kind === "prompt")),
    ...latest(events.filter(({ kind }) => kind !== "prompt")),
  ]);
  return events.filter((event) => kept.has(event));
}
