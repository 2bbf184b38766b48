import type { Step } from "./event.js";

export interface SessionKey {
  readonly tenant: string;
  readonly session: string;
}

/** A place in a session's log. */
export interface Cursor {
  /** Random, and new whenever the log is created or compacted. Empty while there is no log. */
  readonly generation: string;
  readonly offset: number;
}

/** Stands in a log for records that it once had: they were pushed out, never written to disk, or cannot be decrypted. */
export const LOST_RECORD = "";

/** Stands in a history for those records. After it, risky calls are held. */
export const LOST_STEP = {
  kind: "tool_result",
  content: "",
  unreadable: "the part of the history that was lost",
} as const satisfies Step;

export interface LogPage {
  /** The log from the caller's cursor, or from its start if the generation differs. Without the records just added. */
  readonly records: readonly string[];
  /** The end of the log, after the records just added. */
  readonly cursor: Cursor;
}

/**
 * One append-only log of opaque records for each session. Appends never conflict, so none is lost: each writer learns
 * what came before its own. Every method rejects promptly while the store is away.
 */
export interface SessionStore {
  /** In one atomic step: reads what is new since `since`, appends `added`, and restarts the log's idle time. */
  exchange(key: SessionKey, since: Cursor | undefined, added: readonly string[], idleMs: number): Promise<LogPage>;
  /** Atomically puts `kept` in place of the records before `upTo`, in a new generation. False if `upTo` is stale. */
  compact(key: SessionKey, upTo: Cursor, kept: readonly string[]): Promise<boolean>;
  delete(key: SessionKey): Promise<void>;
  /** Why the store is away, if it is. Clears by itself. */
  fault(): string | undefined;
  close(): Promise<void>;
}

/** A tenant's logs by name, for what a wire format must remember. They are kept as sessions are, in a room of their own. */
export interface Logs {
  exchange(name: string, since: Cursor | undefined, added: readonly string[]): Promise<LogPage>;
  compact(name: string, upTo: Cursor, kept: readonly string[]): Promise<boolean>;
}
