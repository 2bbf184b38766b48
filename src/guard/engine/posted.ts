import { isDeepStrictEqual } from "node:util";
import type { Decision } from "../../core/decision.js";
import type { Step } from "../../core/event.js";
import { newId } from "../../core/ids.js";
import { isModels } from "../../core/steps.js";
import { hasPassingFailure } from "../../detect/scanner/failure.js";
import type { NotedEntry } from "../../history/note.js";
import type { Heard } from "../../holds/answers/hearing.js";
import { withFencedCalls } from "../output/fences.js";
import { judgeOutput } from "../output/gate.js";
import type { Conversation, ReadOptions } from "./conversation.js";
import { callOf } from "./input.js";
import { keyAfter } from "./keys.js";

export interface Posting extends Pick<ReadOptions, "waitUntil" | "isDelivered"> {
  /** The caller's own id for the event. */
  readonly id?: string;
  /** Sets the ids of one session apart from another's. */
  readonly log?: string;
  /** For a way in that can pass on to the user what their prompt brought about. */
  onHeard?(heard: Heard, conversation: Conversation): Promise<void>;
}

/** A read that a fault left unread is read again when it comes back. Any other event keeps its first decision. */
function stands({ step, decision }: NotedEntry): boolean {
  return isModels(step) || !hasPassingFailure(decision?.failures);
}

async function read(conversation: Conversation, given: Step, posting: Posting, first?: NotedEntry): Promise<Decision> {
  const { id, log, onHeard, ...reading } = posting;
  const { runtime, scope, session } = conversation;
  const { past } = conversation.snapshot();
  const previous = runtime.policy.config.calls.fencedBlocks ? past.entries.at(-1)?.step : undefined;
  const step = first?.note.step ?? (previous && withFencedCalls([previous, given])[1]) ?? given;
  const entry = await conversation.read(
    { key: first?.key ?? newId(), step, id },
    {
      ...reading,
      task: past.task,
      call: past.callFor(step)?.step,
      canWait: true,
      // With an id, the first outcome outlives its session.
      outcomeKey: id === undefined ? undefined : keyAfter(JSON.stringify([log, id]), given),
    },
  );
  await conversation.append([entry]);
  const mayAnswer = !first && given.kind === "prompt" && (onHeard || session?.past.hasNotice);
  const heard = mayAnswer && session?.agents.isTopLevel(scope.agent) && (await conversation.hear());
  if (heard) await onHeard?.(heard, conversation);
  return entry.decision as Decision;
}

async function write(conversation: Conversation, step: Step, id?: string): Promise<Decision> {
  if (step.kind !== "output") return conversation.call(callOf(step), step.kind, id);
  const decision = await judgeOutput(conversation.runtime, conversation.scope, step.content, conversation.answering());
  await conversation.wrote(step, decision, id);
  return decision;
}

/** Decides a step that comes by itself, and appends it to the session. */
export async function post(conversation: Conversation, step: Step, posting: Posting = {}): Promise<Decision> {
  const { id } = posting;
  const withId = (): NotedEntry | undefined => (id === undefined ? undefined : conversation.session?.withId(id));
  const first = withId();
  const isSame = first?.note.step.kind === step.kind && isDeepStrictEqual(first.note.step.content, step.content);
  if (first?.decision && (stands(first) || !isSame)) return first.decision;
  const decision = await (isModels(step) ? write(conversation, step, id) : read(conversation, step, posting, first));
  // Another process may have been given the same id in the meantime.
  return withId()?.decision ?? decision;
}
