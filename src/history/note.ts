import type { Decision } from "../core/decision.js";
import type { Step } from "../core/event.js";
import type { Outcome } from "../core/store.js";
import type { Entry } from "./history.js";

/** One record of a session's log: all that another process needs to build the same entry. */
export interface Note {
  /** Unique within the session. */
  readonly key: string;
  readonly step: Step;
  readonly agent?: string;
  /** The agent that started this one. */
  readonly parent?: string;
  /** For a read: what its gate did. Without one, it is only context. */
  readonly outcome?: Outcome;
  /** For what the model wrote: what its gate said. */
  readonly decision?: Decision;
  /** The model whose words these are, though they came as a prompt or a tool's result. */
  readonly author?: string;
  /** The caller's own id for the event. */
  readonly id?: string;
  /** Seen as it left the model, and so not in any request's history yet. */
  readonly isAnswer?: true;
  /** Takes the place of the note with the same key, whose text a fault had left unread. */
  readonly isRevision?: true;
  /** When it was made. */
  readonly at?: number;
}

export interface NotedEntry extends Entry {
  readonly note: Note;
}

/** An agent that nobody named. */
export const MAIN_AGENT = "main";

export function agentOf({ agent }: { readonly agent?: string }): string {
  return agent ?? MAIN_AGENT;
}
