import type { Config } from "../core/config.js";
import type { Step } from "../core/event.js";
import type { TurnRequest } from "../core/gateway.js";
import { isModels, isPrincipal } from "../core/steps.js";
import type { Note } from "../history/note.js";
import type { Session } from "../history/sessions/session.js";
import { TRACED } from "../holds/holds.js";
import { blanked, harnessSpans } from "../text/retrieved.js";
import type { Standpoint } from "./runtime.js";
import { type Acquaintance, type KeyedSteps, keyed } from "./transcript.js";

const HARNESS_TAG = "<system-reminder>";

export function standpointIn({ past, failure }: Session): Standpoint {
  return { past, sensitivity: past.sensitivity, isNamed: true, failure };
}

/** A sub-agent's prompt is its parent's message, apart from what the harness has added to it. */
function fromParent(note: Note, parent: string, { agents }: Session): Note {
  const { step } = note;
  const text = typeof step.content === "string" ? step.content : "";
  const notes = agents.hasWritten(HARNESS_TAG) ? [] : harnessSpans(text);
  if (notes.length === 0) return { ...note, parent, step: { ...step, from: parent } };
  // The detectors would take the harness's own orders for an injection.
  return blanked(text, notes).trim() === "" ? note : { ...note, parent, author: parent };
}

/** Places a request in its session's tree of agents, and tells the user's words in it from a model's. */
export function acquaint(
  request: TurnRequest,
  steps: readonly Step[],
  session: Session | undefined,
  config: Config,
): { transcript: KeyedSteps; acquaintance: Acquaintance } {
  const { agent, parent } = request;
  const salt = request.traced ? TRACED : "";
  const plain = keyed(steps, config, salt);
  if (!session) {
    const noteOf = (key: string, step: Step): Note => ({
      key,
      step,
      agent,
      author: isPrincipal(step) && step.kind === "prompt" ? parent : undefined,
    });
    return { transcript: plain, acquaintance: { noteOf } };
  }
  const { agents } = session;
  const isSubagent = parent !== undefined || !(agents.isTopLevel(agent) || agents.wasTyped(plain.opening));
  const firstAnswer = steps.findIndex(isModels);

  const noteOf = (key: string, step: Step, index: number): Note => {
    const known = session.get(key)?.note;
    if (known) return { ...known, outcome: undefined };
    const note = { key, step, agent };
    if (step.kind === "tool_result") return { ...note, author: agents.authorOf(step.content, note) };
    if (!isPrincipal(step)) return note;
    if (isSubagent && step.kind === "prompt") {
      return fromParent(note, parent ?? agents.parentOf(note, step.content), session);
    }
    // A summary or a task opens a history. Later on, the user may well quote the model.
    const opens = step.kind === "prompt" ? firstAnswer < 0 || index < firstAnswer : isSubagent;
    return opens ? { ...note, author: agents.authorOf(step.content) } : note;
  };
  return {
    transcript: isSubagent ? keyed(steps, config, salt + JSON.stringify([request.session, agent])) : plain,
    acquaintance: { noteOf, standpoint: standpointIn(session) },
  };
}
