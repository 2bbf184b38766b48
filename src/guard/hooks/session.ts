import type { Decision } from "../../core/decision.js";
import type { Json } from "../../core/json.js";
import type { Engine } from "../engine/engine.js";
import type { Posting } from "../engine/posted.js";
import { localPatience } from "../read/limits.js";
import {
  answersEvent,
  callEvent,
  noteScheduled,
  promptEvent,
  resultEvent,
  type SessionEvent,
  type ToolUse,
  workspaceEvent,
} from "./events.js";
import { Questions } from "./questions.js";
import { eventsToRestore, type Happening } from "./restore.js";
import { resultOf } from "./results.js";

/** What a client knows of a session of its own, for a gateway that was not there for all of it. */
export interface Beginning {
  readonly cwd?: string;
  readonly transcript: AsyncIterable<Happening> | Iterable<Happening>;
}

/** One session of a coding agent whose hooks report each prompt, call and result. */
export class HookSession {
  readonly questions: Questions;
  readonly #scheduled = new Set<string>();

  constructor(
    private readonly engine: Engine,
    private readonly name: string,
  ) {
    this.questions = new Questions(engine, name);
  }

  /** Goes on from the stored session, and adds what the transcript has beyond that. */
  async restore({ cwd, transcript }: Beginning): Promise<void> {
    const { engine, name } = this;
    // The event that started this is waiting, and must have time left.
    const waitUntil = performance.now() + engine.runtime.policy.config.detectors.deadlineMs;
    let session = await engine.session(name);
    for (const { step } of session.past.calls)
      noteScheduled({ tool: step.tool ?? "", input: step.content }, this.#scheduled);
    const events = await eventsToRestore(transcript, this.#scheduled);
    if (session.isLost && events.length > 0) {
      await engine.forget(name);
      session = await engine.session(name);
    }
    await this.questions.restore(session);
    const isKnown = session.past.operator.length + session.past.user.length + session.past.calls.length > 0;
    // Later only a prompt names the workspace, so that an agent cannot widen it by changing folder.
    if (cwd && !isKnown) await this.#inspect(workspaceEvent(cwd));
    const lastKnown = events.findLastIndex(({ id }) => id !== undefined && session.withId(id));
    for (const event of events.slice(lastKnown + 1).filter(({ id }) => id !== undefined || !isKnown)) {
      if (event.kind === "tool_call") await engine.recall({ ...event, session: name });
      else await this.#inspect(event, undefined, { waitUntil, isDelivered: true });
    }
  }

  /** `isUsers` is false for what the client submits as a prompt though nobody typed it. */
  async prompt(text: string, id?: string, cwd?: string): Promise<{ decision: Decision; isUsers: boolean }> {
    const event = promptEvent(text, id, this.#scheduled);
    const isUsers = event.kind === "prompt";
    // Declining a call interrupts the turn, with no Stop. A prompt typed while a question is open waits for its answer.
    if (isUsers) await this.questions.abandon((agent) => agent === undefined);
    if (isUsers && cwd) await this.#inspect(workspaceEvent(cwd));
    return { isUsers, decision: await this.#inspect(event, undefined, { isDelivered: !isUsers }) };
  }

  async call(use: ToolUse, agent?: string): Promise<{ decision: Decision; isQuestion: boolean }> {
    const decision = await this.#inspect(callEvent(use), agent);
    const isQuestion = decision.action === "hold" && this.engine.runtime.policy.config.users === "trusted";
    this.questions.add({ use, agent, ...(isQuestion && { hold: decision.id, askedAt: Date.now() }) });
    noteScheduled(use, this.#scheduled);
    return { decision, isQuestion };
  }

  /** Nothing when the model is shown no text of others. `replaced` gives the response as the decision leaves it. */
  async result(
    use: ToolUse,
    response: Json,
    agent?: string,
  ): Promise<{ decision: Decision; replaced(): Json } | undefined> {
    const waitUntil = localPatience(this.engine.runtime);
    await this.questions.ran(use, agent);
    const answers = answersEvent(use, response);
    if (answers) await this.#inspect(answers, agent);
    const result = resultOf(use.tool, use.input, response);
    if (!result) return undefined;
    const decision = await this.#inspect(resultEvent(use, result), agent, { waitUntil });
    return { decision, replaced: () => result.replaced(decision) };
  }

  /** A hook cannot replace the text of a failure. */
  async failure(use: ToolUse, content: string, agent?: string): Promise<Decision> {
    await this.questions.ran(use, agent);
    return this.#inspect(resultEvent(use, { content }), agent, { isDelivered: true });
  }

  /** The last answer goes into the history, so that the user's "yes" covers what it proposed. */
  async stop(content: string | undefined, agent?: string): Promise<Decision | undefined> {
    await this.questions.abandon((each) => each === agent);
    return content ? this.#inspect({ kind: "output", content }, agent) : undefined;
  }

  end(): Promise<void> {
    return this.questions.abandon(() => true);
  }

  #inspect(event: SessionEvent, agent?: string, posting?: Posting): Promise<Decision> {
    const waitUntil = localPatience(this.engine.runtime);
    return this.engine.inspect({ ...event, session: this.name, agent }, { waitUntil, ...posting });
  }
}
