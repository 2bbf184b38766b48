import { hash, randomUUID } from "node:crypto";
import type { RunContext, Runner } from "@openai/agents";
import type { Decision } from "../../core/decision.js";
import { InputError } from "../../core/errors.js";
import type { Event } from "../../core/event.js";
import { isObject } from "../../core/json.js";
import type { AnyGuard } from "../frameworks/options.js";

export interface GuardAgentOptions<Context = unknown> {
  /** From `createGuard()` or `connect()`. The default is `connect()`. */
  readonly guard?: AnyGuard;
  /** Names the conversation, from the run's `context`. Without it, each run is a session of its own. */
  readonly session?: (context: Context) => string | undefined;
  /** The runner of these agents, through which the judge reaches a model that is given by name. */
  readonly runner?: Runner;
  /** Called when a held call is about to interrupt the run. `decision.notice` says why. */
  readonly onHold?: (decision: Decision, callId: string | undefined, context: Context) => void;
}

export interface Guarding extends GuardAgentOptions {
  readonly guard: AnyGuard;
}

export type Seen = Omit<Event, "session">;

/** The same for equal values, whatever the order of their keys. */
export function digestOf(value: unknown): string {
  const sorted = (_: string, each: unknown): unknown =>
    isObject(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1))) : each;
  return hash("sha256", JSON.stringify(value, sorted), "base64url");
}

/** One run, with its handoffs and the agents that it calls as tools. */
export class Run {
  /** The agents whose tools are running, by call. An agent that starts meanwhile was started by one of them. */
  readonly acting = new Map<string, string>();
  readonly #told = new Map<string, Promise<Decision>>();

  constructor(
    readonly guarding: Guarding,
    readonly session: string,
  ) {}

  inspect(event: Seen): Promise<Decision> {
    return this.guarding.guard.inspect({ ...event, session: this.session });
  }

  /** For what the SDK shows again and again. The session has it once, and this run sends it once. */
  inspectOnce(event: Seen): Promise<Decision> {
    const id = digestOf(event);
    const decision = this.#told.get(id) ?? this.inspect({ ...event, id });
    this.#told.set(id, decision);
    decision.catch(() => this.#told.delete(id));
    return decision;
  }
}

/** By the run's usage, which is the one object that the contexts of nested agents share with it. */
const runs = new WeakMap<object, Run>();

export function runOf({ usage, context }: RunContext<unknown>, guarding: Guarding): Run {
  const known = runs.get(usage);
  if (known) return known;
  const named = guarding.session?.(context);
  if (named !== undefined && typeof named !== "string") throw new InputError("session must return a string");
  // In a new session, what the agent has read so far would be forgotten.
  if (!named && usage.requests > 0) {
    throw new InputError(
      "Taintline did not see this run begin. Guard the agent that starts it and, to resume a serialised run, give guardAgent() a session option",
    );
  }
  const run = new Run(guarding, named || `run-${randomUUID()}`);
  runs.set(usage, run);
  return run;
}
