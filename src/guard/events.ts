import type { Decision } from "../core/decision.js";
import { InputError } from "../core/errors.js";
import type { Event, Step } from "../core/event.js";
import type { Call, HoldStatus, Waiting } from "../core/gateway.js";
import { newId } from "../core/ids.js";
import { isModels, isPrincipal } from "../core/steps.js";
import type { Note } from "../history/note.js";
import { Session } from "../history/sessions/session.js";
import type { Sessions } from "../history/sessions/sessions.js";
import { applyAnswer, holdsNoticed } from "../holds/confirmation.js";
import { claim } from "../holds/holds.js";
import { settled, statusOf } from "../holds/quarantine.js";
import { standpointIn } from "./acquaintance.js";
import { judgeCall } from "./call/gate.js";
import { entryOf, keyAfter } from "./entries.js";
import { callOf, checkedContent, checkedEvent } from "./event-input.js";
import { withFencedCalls } from "./fences.js";
import { judgeOutput } from "./output-gate.js";
import { recordRead, settleRead } from "./read/settle.js";
import { newPast, type Runtime, type Scope, type Standpoint } from "./runtime.js";

/** An event's own note, and the guard's notice when there is one. */
type Notes = readonly [Note, ...Note[]];

/** Decides events that come one at a time, and keeps each session's history for them. */
export class Events {
  /** Events of one session are decided in the order in which they arrived. */
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(
    private readonly runtime: Runtime,
    private readonly sessions: Sessions,
  ) {}

  async inspect(input: Event, server?: string): Promise<Decision> {
    const { session: name, agent, id, endUser, traceId, ...step } = checkedEvent(input);
    const scope = { tenant: this.runtime.tenant, session: name, agent, endUser, traceId, server };
    return this.#within(name, async (session, add) => {
      const repeated = (): Decision | undefined => (id === undefined ? undefined : session.withId(id)?.decision);
      const first = repeated();
      if (first) return first;
      const [note, ...rest] = await this.#decide(session, scope, step, standpointIn(session), id);
      const decision = await add([{ ...note, id }, ...rest]);
      if (step.kind === "prompt") await this.#hearAnswer(session, scope);
      // Another process may have been given the same id in the meantime.
      return repeated() ?? decision;
    });
  }

  async inspectOnce(steps: readonly Step[]): Promise<Decision> {
    const { config } = this.runtime.policy;
    const checked = steps.map((step) => ({ ...step, content: checkedContent(step.content) }));
    const last = checked.pop();
    if (!last) throw new InputError("There is nothing to inspect");
    const session = this.#passingSession();
    await session.sync(checked.map((step) => entryOf({ key: newId(), step }, config)));
    const scope = { tenant: this.runtime.tenant, session: `once-${newId()}` };
    const [note] = await this.#decide(session, scope, last);
    return entryOf(note, config).decision as Decision;
  }

  /** Once its caller has a released item, the session takes it for read. */
  async poll(id: string, waiting: Waiting = {}): Promise<HoldStatus | undefined> {
    const { runtime } = this;
    const hold = await settled(runtime, id, waiting);
    if (hold && waiting.peek) return { id, state: statusOf(hold).state };
    const release = hold?.kind && hold.state === "released" && !waiting.signal?.aborted && (await claim(runtime, hold));
    if (hold?.kind && release) {
      const { kind, tenant, session, agent, from, tool, arguments: content } = hold;
      const step = { kind, from, tool: tool === kind ? undefined : tool, content };
      await recordRead(runtime, { tenant, session, agent }, step, release.decision, { deadline: 0 });
      await this.#within(session, (_, add) =>
        add([{ key: newId(), step, agent, outcome: { ...release, marker: "" } }]),
      );
    }
    return hold && statusOf(hold);
  }

  async recall(input: Event): Promise<void> {
    const { session: name, agent, id, kind, tool, callId, content } = checkedEvent(input);
    const note = { key: newId(), step: { kind, tool, callId, content }, agent, id };
    if (!isModels(note.step)) throw new InputError("Only what the model wrote can be recalled");
    await this.#within(name, async (session, add) => (id !== undefined && session.withId(id)) || add([note]));
  }

  forget(name: string): void {
    // A log that cannot be deleted now expires by itself.
    this.#inOrder(name, () => this.sessions.forget(this.logOf(name))).catch(() => undefined);
  }

  logOf(name: string): string {
    const { way } = this.runtime;
    return `${way === "hook" || way === "wrapper" ? way : "events"}/${name}`;
  }

  #passingSession(): Session {
    const { runtime } = this;
    return new Session({ entryOf: (note) => entryOf(note, runtime.policy.config), newPast: () => newPast(runtime) });
  }

  #inOrder<T>(name: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#queues.get(name) ?? Promise.resolve()).then(work);
    const leave = (): boolean => this.#queues.get(name) === queue && this.#queues.delete(name);
    const queue: Promise<unknown> = result.then(leave, leave);
    this.#queues.set(name, queue);
    return result;
  }

  #within<T>(
    name: string,
    work: (session: Session, add: (notes: Notes) => Promise<Decision>) => Promise<T>,
  ): Promise<T> {
    const log = this.logOf(name);
    const isStateless = this.runtime.without.has("state");
    return this.#inOrder(name, async () => {
      const session = isStateless ? this.#passingSession() : await this.sessions.open(log);
      return work(session, async (notes) => {
        const entries = notes.map((note) => entryOf(note, this.runtime.policy.config));
        if (!isStateless) await this.sessions.add(log, session, entries);
        return entries[0]?.decision as Decision;
      });
    });
  }

  /** Without a standpoint the session is a passing one, in which nothing is quarantined or suspended. */
  async #decide(session: Session, scope: Scope, step: Step, standpoint?: Standpoint, id?: string): Promise<Notes> {
    if (!isModels(step)) return [await this.#decideRead(session, scope, step, standpoint, id)];
    const { runtime } = this;
    const known = standpoint ?? standpointIn(session);
    const noted = (each: Step, decision?: Decision): Note => ({
      key: newId(),
      step: each,
      agent: scope.agent,
      decision,
    });
    const decideCall = (call: Call): Promise<Decision> =>
      judgeCall(runtime, scope, known, call, step.kind === "memory_write" ? step.kind : undefined);

    if (step.kind === "output") {
      const answering = { standpoint: () => known, isUneasy: () => known.sensitivity > 0, decideCall };
      const decision = await judgeOutput(runtime, scope, step.content, answering);
      return [noted({ ...step, content: decision.content ?? step.content }, decision)];
    }
    const call = callOf(step);
    const decision = await decideCall(call);
    const notices = decision.notice ? [noted({ kind: "output", content: decision.notice })] : [];
    return [noted({ ...step, tool: call.tool, content: call.arguments }, decision), ...notices];
  }

  async #decideRead(session: Session, scope: Scope, given: Step, standpoint?: Standpoint, id?: string): Promise<Note> {
    const { runtime } = this;
    const { config } = runtime.policy;
    const { past, agents } = session;
    const previous = config.calls.fencedBlocks ? past.entries.at(-1)?.step : undefined;
    const read = (previous && withFencedCalls([previous, given])[1]) ?? given;
    const mayEcho = read.kind === "tool_result" || (isPrincipal(read) && !agents.isTopLevel(scope.agent));
    const author = mayEcho ? agents.authorOf(read.content, scope) : undefined;
    const step = author && read.kind === "prompt" ? { ...read, from: author } : read;

    const deadline = performance.now() + config.detectors.deadlineMs;
    const context = { task: past.task, deadline, call: past.callFor(step)?.step, standpoint };
    // With an id, the first outcome outlives a restart.
    const key = id === undefined ? undefined : keyAfter(JSON.stringify([this.logOf(scope.session), id]), given);
    const stored = key && (await runtime.store.getOutcomes(scope.tenant, [key]).catch(() => undefined))?.get(key);
    const outcome = stored || (await settleRead(runtime, scope, step, context, key));
    return { key: newId(), step, agent: scope.agent, author, outcome };
  }

  async #hearAnswer({ past, agents }: Session, scope: Scope): Promise<void> {
    if (!past.hasNotice || !agents.isTopLevel(scope.agent)) return;
    // Only what was held since the user last spoke can be answered.
    const turnStart = past.entries.findLastIndex(({ step }) => step.kind !== "prompt" && step.kind !== "system");
    const isEarlierTurn = ({ parts }: (typeof past.entries)[number], index: number): boolean =>
      index < turnStart && parts.some(({ voice }) => voice === "user");
    const entries = past.entries.slice(Math.max(0, past.entries.findLastIndex(isEarlierTurn)));
    // A store that cannot be read releases nothing.
    await holdsNoticed(this.runtime, scope, entries)
      .then((holds) => applyAnswer(this.runtime, holds, entries))
      .catch(() => undefined);
  }
}
