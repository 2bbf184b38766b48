import type { Decision } from "../core/decision.js";
import { InputError } from "../core/errors.js";
import { type Event, eventSchema, type Step } from "../core/event.js";
import type { Call } from "../core/gateway.js";
import { checkDepth, type Json, MAX_BYTES } from "../core/json.js";
import type { Entry, History } from "../flow/history.js";
import { MAX_SESSION_SIZE, sessionCache, shrunk, weightOf } from "../session/memory.js";
import { judgeCall } from "./call-gate.js";
import { newId } from "./decide.js";
import { keyAfter, modelEntry, readEntry } from "./entries.js";
import { withFencedCalls } from "./fences.js";
import { applyAnswer, holdsNoticed } from "./holds.js";
import { judgeOutput } from "./output-gate.js";
import { isModels } from "./read-gate.js";
import { newHistory, type Runtime, type Scope, scopeOf } from "./runtime.js";
import { settleRead } from "./transcript.js";

const MAX_REMEMBERED_IDS = 10_000;

interface Session {
  history: History;
  size: number;
  /** Events of one session are decided in the order in which they arrived. */
  queue: Promise<unknown>;
  readonly decided: Map<string, Promise<Decision>>;
  /** Proxied histories start from another root, so no event can speak in one of them. */
  readonly root: string;
}

/** A copy that the caller cannot change afterwards. */
function checkedContent(content: Json): Json {
  checkDepth(content);
  const text: string | undefined = typeof content === "string" ? content : JSON.stringify(content);
  if (text === undefined) throw new InputError("content must be text or JSON");
  if (text.length > MAX_BYTES) throw new InputError(`content is longer than ${MAX_BYTES} characters`);
  return typeof content === "string" ? content : JSON.parse(text);
}

function checked(event: Event): Event {
  const issue = eventSchema.safeParse(event).error?.issues[0];
  if (issue) throw new InputError(`${issue.path.join(".") || "event"}: ${issue.message}`);
  return { ...event, content: checkedContent(event.content) };
}

/** Arguments may come serialised, as model APIs give them. */
function callOf({ kind, tool, content, callId }: Step): Call {
  const call = { tool: tool ?? (kind === "memory_write" ? "memory" : "unnamed_tool"), arguments: content, callId };
  if (kind === "memory_write" || typeof content !== "string" || !/^\s*\{/.test(content)) return call;
  try {
    return { ...call, arguments: checkedContent(JSON.parse(content)) };
  } catch {
    return { ...call, malformed: true };
  }
}

/** Decides events that come one at a time, and keeps each session's history for them. */
export class Events {
  readonly #runtime: Runtime;
  readonly #sessions = sessionCache<Session>();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  async inspect(input: Event): Promise<Decision> {
    const { session: name, agent, id, ...step } = checked(input);
    const session = this.#sessions.get(name) ?? this.#newSession(name);
    const repeated = id === undefined ? undefined : session.decided.get(id);
    if (repeated) return repeated;

    const decision = session.queue.then(() => this.#decide(session, scopeOf(this.#runtime, name, agent), step, id));
    session.queue = decision.catch(() => undefined);
    if (id !== undefined) session.decided.set(id, decision);
    if (session.decided.size > MAX_REMEMBERED_IDS) session.decided.delete(session.decided.keys().next().value ?? "");
    this.#sessions.set(name, session);
    const result = await decision;
    if (this.#sessions.delete(name)) this.#sessions.set(name, session);
    return result;
  }

  async inspectOnce(steps: readonly Step[]): Promise<Decision> {
    const last = steps.at(-1);
    if (!last) throw new InputError("There is nothing to inspect");
    const { config } = this.#runtime.policy;
    const scope = scopeOf(this.#runtime, `once-${newId()}`);
    const session = this.#newSession(scope.session);
    for (const earlier of steps.slice(0, -1)) {
      const step = { ...earlier, content: checkedContent(earlier.content) };
      const key = this.#nextKey(session, step);
      this.#add(session, isModels(step) ? modelEntry(key, step, config) : readEntry(key, step, undefined, config));
    }
    return this.#decide(session, scope, { ...last, content: checkedContent(last.content) });
  }

  forget(name: string): void {
    this.#sessions.delete(name);
  }

  #newSession(name: string): Session {
    const history = newHistory(this.#runtime);
    return { history, size: 0, queue: Promise.resolve(), decided: new Map(), root: `events/${name}` };
  }

  #nextKey({ history, root }: Session, step: Step): string {
    return keyAfter(history.entries.at(-1)?.key ?? root, step);
  }

  #add(session: Session, entry: Entry): void {
    session.history.add(entry);
    session.size += weightOf(entry);
    if (session.size <= MAX_SESSION_SIZE) return;
    const kept = shrunk(session.history.entries);
    session.history = newHistory(this.#runtime);
    session.size = 0;
    for (const each of kept) this.#add(session, each);
  }

  async #decide(session: Session, scope: Scope, step: Step, id?: string): Promise<Decision> {
    if (!isModels(step)) return this.#decideRead(session, scope, step, id);
    const runtime = this.#runtime;
    const { config } = runtime.policy;
    const add = (each: Step, decision?: Decision): void =>
      this.#add(session, modelEntry(this.#nextKey(session, each), each, config, decision));
    const decideCall = (call: Call): Promise<Decision> =>
      judgeCall(runtime, scope, session.history, call, step.kind === "memory_write" ? step.kind : undefined);

    if (step.kind === "output") {
      const decision = await judgeOutput(runtime, scope, step.content, { history: () => session.history, decideCall });
      add({ ...step, content: decision.content ?? step.content }, decision);
      return decision;
    }
    const call = callOf(step);
    const decision = await decideCall(call);
    add({ ...step, tool: call.tool, content: call.arguments }, decision);
    if (decision.notice) add({ kind: "output", content: decision.notice });
    return decision;
  }

  async #decideRead(session: Session, scope: Scope, given: Step, id?: string): Promise<Decision> {
    const runtime = this.#runtime;
    const { config } = runtime.policy;
    const previous = config.calls.fencedBlocks ? session.history.entries.at(-1)?.step : undefined;
    const step = (previous && withFencedCalls([previous, given])[1]) ?? given;
    const context = { task: session.history.task, deadline: performance.now() + config.detectors.deadlineMs };
    // With an id, the first outcome outlives a restart.
    const key = id === undefined ? undefined : keyAfter(JSON.stringify([session.root, id]), step);
    const stored = key && (await runtime.store.getOutcomes(scope.tenant, [key]).catch(() => undefined))?.get(key);
    const outcome = stored || (await settleRead(runtime, scope, step, context, key));
    const entry = readEntry(this.#nextKey(session, step), step, outcome, config);
    this.#add(session, entry);
    if (step.kind === "prompt" && session.history.hasNotice) {
      const { entries } = session.history;
      // A store that cannot be read releases nothing.
      await holdsNoticed(runtime, scope, entries)
        .then((holds) => applyAnswer(runtime, holds, entries))
        .catch(() => undefined);
    }
    return entry.decision ?? outcome.decision;
  }
}
