import { type AdapterOptions, type Names, namesIn } from "../frameworks/options.js";

/** What the runtime of a middleware and the config of a node have in common. */
export interface Run {
  readonly configurable?: Readonly<Record<string, unknown>>;
  readonly signal?: AbortSignal;
  interrupt?(value: unknown, options?: { responseSchema?: unknown }): unknown;
}

/** A thread is a session, unless `configurable.taintline` names another. */
export function namesOf({ configurable = {} }: Run, { agent }: AdapterOptions): Names {
  return {
    agent,
    ...namesIn({ session: configurable.thread_id }, "configurable"),
    ...namesIn(configurable.taintline, "configurable.taintline"),
  };
}

/** `interrupt()` throws without a checkpointer, and LangGraph has no public way to ask whether there is one. */
export function canInterrupt({ configurable }: Run): boolean {
  return Boolean(configurable?.__pregel_checkpointer && configurable.thread_id !== undefined);
}
