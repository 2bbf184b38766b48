import type { Decision } from "../../core/decision.js";
import type { Step } from "../../core/event.js";
import type { Call } from "../../core/gateway.js";
import { newId } from "../../core/ids.js";
import { textOf } from "../../core/json.js";
import type { Upstream } from "../../core/judge.js";
import { LOST_STEP } from "../../core/sessions.js";
import { stepOf } from "../../core/steps.js";
import { causeOfUnread } from "../../detect/scanner/failure.js";
import type { Note, NotedEntry } from "../../history/note.js";
import type { Past } from "../../history/past.js";
import type { Session } from "../../history/sessions/session.js";
import { type Place, placeOf } from "../../holds/allowances/place.js";
import { type Heard, hear } from "../../holds/answers/hearing.js";
import { hasVoice } from "../../holds/answers/turn.js";
import type { Chat } from "../../holds/context.js";
import { judgeCall } from "../call/gate.js";
import { entryOf } from "../entries.js";
import type { Answering } from "../output/gate.js";
import { withinLimits } from "../read/limits.js";
import type { ReadContext } from "../read/scan.js";
import { type Settling, settleRead } from "../read/settle.js";
import { newPast, type Runtime, type Scope, type Snapshot } from "../runtime.js";
import { attributed, type Position } from "./authors.js";

/** Enough of an answer to know it again. */
const MAX_ANSWER_LENGTH = 50_000;

/** The session that a conversation belongs to. */
export interface Membership {
  readonly session: Session;
  append(entries: readonly NotedEntry[]): Promise<void>;
}

export interface ReadOptions extends Omit<ReadContext, "deadline" | "standpoint" | "excess" | "place">, Settling {
  readonly position?: Position;
  /** The caller can be given it later, so it may be quarantined. */
  readonly canWait?: boolean;
}

/** One agent's steps on their way through the gates. Every way in decides through this, and none by itself. */
export class Conversation {
  /** The history that came with a request, if one did. The session then only adds what it lacks. */
  #carried?: readonly NotedEntry[];
  #request?: Pick<Chat, "way" | "steps">;
  #past?: Past;

  /** Without a membership, it is forgotten afterwards. */
  constructor(
    readonly runtime: Runtime,
    readonly scope: Scope,
    private readonly membership?: Membership,
    private readonly upstream?: Upstream,
  ) {}

  get session(): Session | undefined {
    return this.membership?.session;
  }

  carry(history: readonly NotedEntry[], request = this.#request): void {
    this.#request = request;
    this.#carried = history;
    this.#past = undefined;
  }

  snapshot(): Snapshot {
    const { session, upstream } = this;
    const past = this.#carried || !session ? this.#merged() : session.past;
    const failure = this.#failure();
    return {
      past,
      sensitivity: (session?.past ?? past).sensitivity,
      isNamed: session !== undefined,
      failure,
      upstream,
    };
  }

  chat(): Chat {
    const { runtime, scope: owner, session } = this;
    const carried = this.#carried;
    const entries = carried ?? session?.past.entries ?? [];
    const way = runtime.way === "hook" || runtime.way === "wrapper" ? runtime.way : "events";
    const isUsers = carried
      ? carried.some((entry) => hasVoice(entry, "user"))
      : session?.agents.isTopLevel(owner.agent);
    const isOthersHold = ({ note, decision }: NotedEntry): boolean =>
      decision?.action === "hold" && note.isAnswer === true && note.agent !== owner.agent;
    const others = carried && isUsers ? (session?.entries.filter(isOthersHold) ?? []) : [];
    return {
      ...(this.#request ?? { way, steps: entries.map(({ step }) => step) }),
      ...{ owner, entries, isNamed: session !== undefined },
      isDelegated: !isUsers && (session?.past.user.length ?? 0) > 0,
      othersHolds: others.flatMap(({ decision }) => decision?.id ?? []),
    };
  }

  entryOf(note: Omit<Note, "key"> & Partial<Note>): NotedEntry {
    return entryOf({ key: newId(), agent: this.scope.agent, at: Date.now(), ...note }, this.runtime.policy.config);
  }

  async append(entries: readonly NotedEntry[]): Promise<void> {
    await this.membership?.append(entries);
  }

  /** The prompt and read gates. The entry is not appended yet, so that a request's many keep their order. */
  async read(
    given: Pick<Note, "key" | "step" | "id">,
    { position, canWait, ...reading }: ReadOptions,
  ): Promise<NotedEntry> {
    const { runtime, scope, session } = this;
    const { step, excess } = reading.isDelivered ? { step: given.step, excess: undefined } : withinLimits(given.step);
    const earlier = session?.get(given.key)?.note;
    const note = this.noteOf({ ...given, step }, position);
    const deadline = performance.now() + runtime.policy.config.detectors.deadlineMs;
    const snapshot = canWait && session ? this.#standpointIn(session) : undefined;
    const place = (): Place => placeOf(this.chat());
    const outcome = await settleRead(runtime, scope, note.step, { ...reading, deadline, snapshot, excess, place });
    const { action, id, failures } = outcome.decision;
    const isWithheld = action === "block" && causeOfUnread(failures);
    return this.entryOf({
      ...note,
      outcome,
      ...(isWithheld && { step: { ...note.step, content: "" } }),
      ...(earlier?.outcome?.decision.failures && earlier.outcome.decision.id !== id && { isRevision: true }),
    });
  }

  /** Whose words a step holds. What the session has settled about that stands. */
  noteOf(given: Pick<Note, "key" | "step" | "id">, position?: Position): Note {
    const known = this.session?.get(given.key)?.note;
    if (!known) return attributed({ ...given, agent: this.scope.agent }, this.session?.agents, position);
    const { agent, author, parent, step } = known;
    return { ...given, agent, author, parent, step: step.from ? { ...given.step, from: step.from } : given.step };
  }

  /** The call gate. */
  async call(call: Call, kind: Step["kind"] = "tool_call", id?: string): Promise<Decision> {
    const decision = await judgeCall(this.runtime, this.scope, this.snapshot(), () => this.chat(), call, kind);
    await this.wrote(stepOf(call, kind), decision, id);
    return decision;
  }

  /** What the output gate needs. */
  answering(): Answering {
    return {
      snapshot: () => this.snapshot(),
      isUneasy: () =>
        Boolean(this.session?.past.sensitivity) ||
        (this.#carried ?? []).some(({ decision }) => decision && decision.tier !== "pass"),
      decideCall: (call) => judgeCall(this.runtime, this.scope, this.snapshot(), () => this.chat(), call),
    };
  }

  /** Notes what the model wrote. Where requests carry the history, the next one brings it again, with any notice. */
  wrote(step: Step, decision: Decision, id?: string): Promise<void> {
    if (!this.session) return Promise.resolve();
    if (this.#carried) {
      const text = textOf(step.content);
      const content = text.length > MAX_ANSWER_LENGTH ? text.slice(0, MAX_ANSWER_LENGTH) : step.content;
      const answer = { key: `answer/${decision.id}`, step: { ...step, content }, isAnswer: true } as const;
      return this.append([this.entryOf({ ...answer, decision: { ...decision, content: undefined } })]);
    }
    const entries = [this.entryOf({ step: { ...step, content: decision.content ?? step.content }, decision, id })];
    const notice = step.kind !== "output" && decision.notice;
    return this.append(notice ? [...entries, this.entryOf({ step: { kind: "output", content: notice } })] : entries);
  }

  /** Applies the user's latest words to what was held. A store that cannot be read releases nothing. */
  hear(): Promise<Heard> {
    return hear(this.runtime, this.chat()).catch(() => ({ holds: [], open: [], remarks: [] }));
  }

  /** While a request's own history is being read, the session is all that there is to go by. */
  #standpointIn({ past }: Session): Snapshot {
    const { upstream } = this;
    return { past, sensitivity: past.sensitivity, isNamed: true, failure: this.#failure(), upstream };
  }

  /** Why the history may lack events, if it may. */
  #failure(): string | undefined {
    const isLost = this.session?.isLost || this.#carried?.some(({ step }) => step.unreadable === LOST_STEP.unreadable);
    return this.session?.outage ?? (isLost ? "the conversation's earlier history was lost" : undefined);
  }

  #merged(): Past {
    if (this.#past) return this.#past;
    const carried = this.#carried ?? [];
    this.#past = newPast(this.runtime);
    // What compaction has dropped, and what the session's other agents have read.
    const present = new Set(carried.map(({ key }) => key));
    for (const entry of this.session?.entries ?? []) if (!present.has(entry.key)) this.#past.add(entry);
    for (const entry of carried) this.#past.add(entry);
    return this.#past;
  }
}
