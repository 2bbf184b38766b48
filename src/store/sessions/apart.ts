import { randomUUID } from "node:crypto";
import { type Cursor, LOST_RECORD, type SessionKey, type SessionStore } from "../../core/sessions.js";

const ID_LENGTH = randomUUID().length;
/** For what a compaction keeps, until the next exchange sets the session's own time. */
const KEPT_MS = 3_600_000;

interface BothCursors extends Cursor {
  readonly own?: Cursor;
}

const idOf = (record: string): string => record.slice(0, ID_LENGTH);
const labelled = (records: readonly string[]): string[] => records.map((record) => randomUUID() + record);

/**
 * Gives the `shared` store a random id in place of each record, which stays in this process's `own`. To every other
 * process, such a record is one that was lost.
 */
export function contentApart(shared: SessionStore, own: SessionStore): SessionStore {
  async function recordsOf(key: SessionKey, ids: readonly string[], idleMs: number): Promise<string[]> {
    if (ids.length === 0) return [];
    const { records } = await own.exchange(key, undefined, [], idleMs);
    const byId = new Map(records.map((record) => [idOf(record), record.slice(ID_LENGTH)]));
    return ids.map((id) => byId.get(id) ?? LOST_RECORD);
  }

  return {
    async exchange(key, since: BothCursors | undefined, added, idleMs) {
      const records = labelled(added);
      const kept = await own.exchange(key, since?.own, records, idleMs);
      const page = await shared.exchange(key, since, records.map(idOf), idleMs);
      const cursor: BothCursors = { ...page.cursor, own: kept.cursor };
      return { records: await recordsOf(key, page.records, idleMs), cursor };
    },
    async compact(key, upTo: BothCursors, kept) {
      const records = labelled(kept);
      if (!(await shared.compact(key, upTo, records.map(idOf)))) return false;
      if (!upTo.own || !(await own.compact(key, upTo.own, records)))
        await own.exchange(key, undefined, records, KEPT_MS);
      return true;
    },
    async delete(key) {
      await Promise.all([own.delete(key), shared.delete(key)]);
    },
    fault: () => shared.fault() ?? own.fault(),
    async close() {
      await Promise.all([shared.close(), own.close()]);
    },
  };
}
