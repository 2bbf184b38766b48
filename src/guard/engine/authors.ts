import { isPrincipal } from "../../core/steps.js";
import type { AgentTree } from "../../history/agents.js";
import type { Note } from "../../history/note.js";
import { blanked, harnessSpans } from "../../text/retrieved.js";

const HARNESS_TAG = "<system-reminder>";

/** Where a step stands in a request that carries its history. */
export interface Position {
  readonly isSubagent: boolean;
  /** The agent that started this one, when the client says so. */
  readonly parent?: string;
  /** The model has not answered before it. */
  readonly isOpening: boolean;
}

/** A sub-agent's prompt is its parent's message, apart from what the harness has added to it. */
function fromParent(note: Note, parent: string, agents: AgentTree): Note {
  const { step } = note;
  const text = typeof step.content === "string" ? step.content : "";
  const notes = agents.hasWritten(HARNESS_TAG) ? [] : harnessSpans(text);
  if (notes.length === 0) return { ...note, parent, step: { ...step, from: parent } };
  // The detectors would take the harness's own orders for an injection.
  return blanked(text, notes).trim() === "" ? note : { ...note, parent, author: parent };
}

/** A posted prompt names its sender, so it is taken for another agent's only when it repeats that agent's words. */
function posted(note: Note, agents: AgentTree): Note {
  const { step } = note;
  const author = agents.isTopLevel(note.agent) ? undefined : agents.authorOf(step.content, note);
  return { ...note, author, step: author && step.kind === "prompt" ? { ...step, from: author } : step };
}

/** Tells the user's words from a model's, which may come back as a prompt, a summary or a tool's result. */
export function attributed(note: Note, agents: AgentTree | undefined, position?: Position): Note {
  const { step } = note;
  if (step.kind === "tool_result") return { ...note, author: agents?.authorOf(step.content, note) };
  if (!isPrincipal(step)) return note;
  if (!agents) return step.kind === "prompt" ? { ...note, author: position?.parent } : note;
  if (!position) return posted(note, agents);
  const { isSubagent, parent, isOpening } = position;
  if (isSubagent && step.kind === "prompt")
    return fromParent(note, parent ?? agents.parentOf(note, step.content), agents);
  // A summary or a task opens a history. Later on, the user may well quote the model.
  const opens = step.kind === "prompt" ? isOpening : isSubagent;
  return opens ? { ...note, author: agents.authorOf(step.content) } : note;
}
