import { randomUUID } from "node:crypto";
import { type Decision, stops } from "../../core/decision.js";
import type { Json } from "../../core/json.js";
import { withdraw } from "../../holds/clearances/index.js";
import { reasonOf } from "../../holds/notice.js";
import { questionFor } from "../../holds/quarantine.js";
import { mayAsk } from "../../holds/repeats.js";
import { wordingFor } from "../../holds/wording/index.js";
import type { Engine } from "../engine/engine.js";
import type { Posting } from "../engine/posted.js";
import { localPatience } from "../read/limits.js";
import {
  answersEvent,
  attachmentEvent,
  callEvent,
  noteScheduled,
  type Prompt,
  promptEvent,
  type ReportedUse,
  resultEvent,
  type SessionEvent,
  workspaceEvent,
} from "./events.js";
import { type Outcome, offerOf, outcomeOf } from "./outcome.js";
import { Questions } from "./questions.js";
import { eventsToRestore, type Happening } from "./restore.js";
import { resultOf } from "./results.js";

/** What a client knows of a session of its own, for a gateway that was not there for all of it. */
export interface Beginning {
  readonly cwd?: string;
  readonly transcript: AsyncIterable<Happening> | Iterable<Happening>;
  /** Whether the agent can put a hold to its user. If not, the call is refused, and the user answers in the chat. */
  readonly canAsk: boolean;
}

export interface Heard {
  /** On the user's own words, if there were any. */
  readonly own?: Decision;
  /** On attached files, or on what the agent submits as a prompt though nobody typed it. */
  readonly others?: Decision;
  readonly outcome?: Outcome;
}

/** One session of a coding agent whose hooks report each prompt, call and result. */
export class HookSession {
  readonly questions: Questions;
  readonly #scheduled = new Set<string>();
  #turn = randomUUID();

  constructor(
    private readonly engine: Engine,
    private readonly name: string,
    private readonly canAsk: boolean,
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
    if (this.canAsk) await this.questions.restore(session);
    const isKnown = session.past.operator.length + session.past.user.length + session.past.calls.length > 0;
    // Later only a prompt names the workspace, so that an agent cannot widen it by changing folder.
    if (cwd && !isKnown) await this.#inspect(workspaceEvent(cwd));
    const lastKnown = events.findLastIndex(({ id }) => id !== undefined && session.withId(id));
    for (const event of events.slice(lastKnown + 1).filter(({ id }) => id !== undefined || !isKnown)) {
      if (event.kind === "tool_call") await engine.recall({ ...event, session: name });
      else await this.#inspect(event, undefined, { waitUntil, isDelivered: true });
    }
  }

  async prompt(prompt: Prompt, cwd?: string): Promise<Heard> {
    const event = promptEvent(prompt, this.#scheduled);
    const deliver = (each: SessionEvent): Promise<Decision> => this.#inspect(each, undefined, { isDelivered: true });
    if (event.kind !== "prompt") return { others: await deliver(event) };
    // Declining a call interrupts the turn, with no Stop. A prompt typed while a question is open waits for its answer.
    await this.questions.abandon((agent) => agent === undefined);
    if (cwd) await this.#inspect(workspaceEvent(cwd));
    this.#turn = randomUUID();
    let outcome: Outcome | undefined;
    const own = await this.#inspect(event, undefined, {
      async onHeard(heard, conversation) {
        outcome = await outcomeOf(heard, conversation);
      },
    });
    const others = prompt.attached ? await deliver(attachmentEvent(prompt.attached, prompt.id)) : undefined;
    return { own, others, outcome };
  }

  async call(
    reported: ReportedUse,
    agent?: string,
    canAsk = this.canAsk,
  ): Promise<{ decision: Decision; isQuestion: boolean; message?: string }> {
    const { runtime } = this.engine;
    const use = { ...reported, callId: reported.callId ?? randomUUID() };
    const event = callEvent(use);
    // A refused call comes again once it is approved, and some providers then give it the same id.
    const decision = await this.#inspect(canAsk ? event : { ...event, id: `${event.id}/${this.#turn}` }, agent);
    const isQuestion = canAsk && mayAsk(decision, runtime);
    if (isQuestion) this.questions.add({ use, agent, hold: decision.id, askedAt: Date.now() });
    else if (stops(decision.action)) await withdraw(runtime, use.callId);
    else this.questions.add({ use, agent });
    noteScheduled(use, this.#scheduled);
    if (!isQuestion) return { decision, isQuestion, message: await questionFor(runtime, decision) };
    // The client's dialog shows the call itself.
    const wording = await wordingFor((await this.engine.session(this.name)).past.entries);
    return { decision, isQuestion, message: `${wording.asks} ${reasonOf(decision, wording)} (${decision.id})` };
  }

  /** Nothing when the model is shown no text of others. `replaced` gives the response as the decision leaves it. */
  async result(
    reported: ReportedUse,
    response: Json,
    agent?: string,
  ): Promise<{ decision: Decision; replaced(): Json; message?: string } | undefined> {
    const waitUntil = localPatience(this.engine.runtime);
    const use = this.questions.identified(reported);
    await this.questions.ran(use, agent);
    const answers = answersEvent(use, response);
    if (answers) await this.#inspect(answers, agent);
    const result = resultOf(use.tool, use.input, response);
    if (!result) return undefined;
    const decision = await this.#inspect(resultEvent(use, result), agent, { waitUntil });
    const scope = { tenant: this.engine.runtime.tenant, session: this.name, agent };
    const message = decision.action === "redact" ? await offerOf(await this.engine.open(scope), decision) : undefined;
    return { decision, replaced: () => result.replaced(decision), message };
  }

  /** For a result that no hook can replace, such as the text of a failure. */
  async delivered(reported: ReportedUse, content: Json, agent?: string): Promise<Decision> {
    const use = this.questions.identified(reported);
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
