import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { SessionKey, SessionStore, Shelf } from "../../core/sessions.js";
import { Keeper, type Kept } from "./keeper.js";

/** Characters of log that one tenant keeps. Past that, its sessions that have been idle longest go. */
export const MAX_TENANT_SIZE = 256_000_000;
const LOG_OVERHEAD = 500;

interface Log {
  readonly generation: string;
  readonly records: Kept<string[]>;
  readonly size: number;
}

function sizeOf(records: readonly string[]): number {
  return records.reduce((sum, record) => sum + record.length, 0);
}

/** Sessions in this process. Each tenant has its own room, so that none can push out another's. */
export function embeddedSessions(maxSize = MAX_TENANT_SIZE, shelf?: Shelf): SessionStore {
  const keeper = new Keeper(shelf);
  const options: LRUCache.Options<string, Log, unknown> = {
    maxSize,
    sizeCalculation: (log) => log.size + LOG_OVERHEAD,
    dispose: ({ records }) => keeper.forget(records),
    noDisposeOnSet: true,
  };
  const tenants = new Map<string, LRUCache<string, Log>>();
  function logsOf({ tenant }: SessionKey): LRUCache<string, Log> {
    const logs = tenants.get(tenant) ?? new LRUCache(options);
    tenants.set(tenant, logs);
    return logs;
  }

  return {
    async exchange(key, since, added, idleMs) {
      const logs = logsOf(key);
      const found = logs.get(key.session);
      if (!found && added.length === 0) return { records: [], cursor: { generation: "", offset: 0 } };
      const log = found ?? { generation: randomUUID(), records: keeper.keep<string[]>([]), size: 0 };
      const all = keeper.use(log.records);
      const records = all.slice(since?.generation === log.generation ? since.offset : 0);
      for (const record of added) all.push(record);
      logs.set(key.session, { ...log, size: log.size + sizeOf(added) }, { ttl: idleMs });
      return { records, cursor: { generation: log.generation, offset: all.length } };
    },
    async compact(key, upTo, kept) {
      const logs = logsOf(key);
      const log = logs.get(key.session);
      if (log?.generation !== upTo.generation) return false;
      const records = [...kept, ...keeper.use(log.records).slice(upTo.offset)];
      log.records.value = records;
      logs.set(key.session, { ...log, generation: randomUUID(), size: sizeOf(records) }, { noUpdateTTL: true });
      return true;
    },
    async delete(key) {
      logsOf(key).delete(key.session);
    },
    fault: () => undefined,
    async close() {
      tenants.clear();
      keeper.close();
    },
  };
}
