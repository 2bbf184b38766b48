import { LOST_RECORD, type SessionStore } from "../../core/sessions.js";
import { FORGOTTEN } from "./bounds.js";

/** One name has a log for each way in, so that no posted event can speak in a proxied session, or in a hook's. */
const LOG_KINDS = ["events", "hook", "wrapper", "proxy", "trace"] as const;
export type LogKind = (typeof LOG_KINDS)[number];

export function logName(kind: LogKind, session: string): string {
  return `${kind}/${session}`;
}

/** Deletes what a session has said and read. It stays known as one that has lost its history, until it expires. */
export async function eraseSession(store: SessionStore, tenant: string, name: string, idleMs: number): Promise<void> {
  for (const kind of LOG_KINDS) {
    const key = { tenant, session: logName(kind, name) };
    for (let isErased = false; !isErased; ) {
      const { cursor } = await store.exchange(key, undefined, [], idleMs);
      // The first record tells each gateway not to write its own copy back.
      isErased = cursor.offset === 0 || (await store.compact(key, cursor, [JSON.stringify(FORGOTTEN), LOST_RECORD]));
    }
  }
}
