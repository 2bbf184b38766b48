import type { Decision } from "../../core/decision.js";
import { InputError } from "../../core/errors.js";
import type { Event, Step } from "../../core/event.js";
import type { HoldStatus, Waiting } from "../../core/gateway.js";
import { newId } from "../../core/ids.js";
import type { Upstream } from "../../core/judge.js";
import { isModels } from "../../core/steps.js";
import { LOST } from "../../history/sessions/bounds.js";
import { type LogKind, logName } from "../../history/sessions/logs.js";
import type { Session } from "../../history/sessions/session.js";
import { Sessions } from "../../history/sessions/sessions.js";
import { claim, postedHolds } from "../../holds/holds.js";
import { settled, statusOf } from "../../holds/quarantine.js";
import { entryOf } from "../entries.js";
import { recordRead } from "../read/settle.js";
import { newPast, type Runtime, type Scope } from "../runtime.js";
import { Conversation } from "./conversation.js";
import { checkedContent, checkedEvent } from "./input.js";
import { type Posting, post } from "./posted.js";

interface Inspecting extends Posting, Pick<Scope, "server"> {
  /** The model that made a call, for the judge. */
  readonly upstream?: Upstream;
}

/** One tenant's sessions, by one way in: steps are appended to them, and decisions come back. */
export class Engine {
  readonly #sessions: Sessions;
  /** Events of one session are decided in the order in which they arrived. */
  readonly #queues = new Map<string, Promise<unknown>>();
  /** Hooks and wrappers each have logs to which nobody else can post. */
  readonly #kind: LogKind;

  constructor(readonly runtime: Runtime) {
    const { way, tenant, sessions: store } = runtime;
    this.#kind = way === "hook" || way === "wrapper" ? way : "events";
    this.#sessions = new Sessions({
      ...{ store, tenant },
      config: () => runtime.policy.config,
      entryOf: (note) => entryOf(note, runtime.policy.config),
      newPast: () => newPast(runtime),
    });
  }

  /** A session, up to date as far as its store allows. */
  session(name: string, kind = this.#kind): Promise<Session> {
    return this.#sessions.open(logName(kind, name));
  }

  async open(scope: Scope, kind = this.#kind, upstream?: Upstream): Promise<Conversation> {
    const { runtime } = this;
    const session = await this.session(scope.session, kind);
    const append: Conversation["append"] = (entries) =>
      this.#sessions.add(logName(kind, scope.session), session, entries);
    // Holds outlast a session that has expired, or whose store was emptied, and show that there was one.
    if (
      kind === "events" &&
      session.size === 0 &&
      !session.outage &&
      (await postedHolds(runtime, scope.session).catch(() => [])).length > 0
    )
      await append([entryOf(LOST, runtime.policy.config)]);
    return new Conversation(runtime, scope, { session, append }, upstream);
  }

  async inspect(event: Event, { server, upstream, ...posting }: Inspecting = {}): Promise<Decision> {
    const { session, agent, id, endUser, traceId, ...step } = checkedEvent(event);
    const scope = { tenant: this.runtime.tenant, session, agent, endUser, traceId, server };
    const log = logName(this.#kind, session);
    return this.#within(scope, (conversation) => post(conversation, step, { ...posting, id, log }), upstream);
  }

  async inspectOnce(steps: readonly Step[]): Promise<Decision> {
    const checked = steps.map((step) => ({ ...step, content: checkedContent(step) }));
    const last = checked.pop();
    if (!last) throw new InputError("There is nothing to inspect");
    const conversation = new Conversation(this.runtime, { tenant: this.runtime.tenant, session: `once-${newId()}` });
    conversation.carry(checked.map((step) => conversation.entryOf({ step })));
    return post(conversation, last);
  }

  async recall(event: Event): Promise<void> {
    const { session, agent, id, kind, tool, callId, content } = checkedEvent(event);
    const step = { kind, tool, callId, content };
    if (!isModels(step)) throw new InputError("Only what the model wrote can be recalled");
    await this.#within({ tenant: this.runtime.tenant, session, agent }, async (conversation) => {
      if (id === undefined || !conversation.session?.withId(id))
        await conversation.append([conversation.entryOf({ step, id })]);
    });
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
      await recordRead(runtime, { tenant, session, agent }, step, release.decision, {});
      await this.#within({ tenant, session, agent }, (conversation) =>
        conversation.append([conversation.entryOf({ step, outcome: { ...release, marker: "" } })]),
      );
    }
    return hold && statusOf(hold);
  }

  /** Never rejects: a log that cannot be deleted now expires by itself. */
  forget(name: string): Promise<void> {
    return this.#inOrder(name, () => this.#sessions.forget(logName(this.#kind, name))).catch(() => undefined);
  }

  close(): void {
    this.#sessions.close();
  }

  #within<T>(scope: Scope, work: (conversation: Conversation) => Promise<T>, upstream?: Upstream): Promise<T> {
    return this.#inOrder(scope.session, async () => work(await this.open(scope, this.#kind, upstream)));
  }

  #inOrder<T>(name: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#queues.get(name) ?? Promise.resolve()).then(work);
    const leave = (): boolean => this.#queues.get(name) === queue && this.#queues.delete(name);
    const queue: Promise<unknown> = result.then(leave, leave);
    this.#queues.set(name, queue);
    return result;
  }
}
