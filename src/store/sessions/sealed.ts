import { createHmac } from "node:crypto";
import { LRUCache } from "lru-cache";
import { LOST_RECORD, type SessionKey, type SessionStore } from "../../core/sessions.js";
import { seal, unseal } from "../keys/seal.js";
import { type LogName, nameOfLog, type StoredLog } from "./logs.js";

const REMEMBERED_KEYS = 1000;
/** Follows the seed that a record brought from another store. Base64 has no such character. */
const AFTER_SEED = ".";

function derived(secret: Buffer, ...names: readonly string[]): Buffer {
  return createHmac("sha256", secret).update(JSON.stringify(names)).digest();
}

const seedOf = (secret: Buffer, name: LogName): Buffer => derived(secret, "session log", ...name);

/** A record's sealed text, and the seed of its key: its log's own, unless it was moved here. */
function partsOf(record: string, own: Buffer): { seed: Buffer; text: string } {
  const at = record.indexOf(AFTER_SEED);
  const brought = at < 0 ? undefined : unseal<string>(own, record.slice(0, at));
  return { seed: brought ? Buffer.from(brought, "hex") : own, text: record.slice(at + 1) };
}

/** For a store with another secret. Nothing is decrypted, which would take the session's name. */
export function moved(log: StoredLog, from: Buffer, to: Buffer): StoredLog {
  const [old, next] = [seedOf(from, log.name), seedOf(to, log.name)];
  const records = log.records.map((record) => {
    const { seed, text } = partsOf(record, old);
    return seed.equals(next) ? text : seal(next, seed.toString("hex")) + AFTER_SEED + text;
  });
  return { ...log, records };
}

/**
 * Encrypts each log under a key of its own, made from `secret` and the session's name, which no store keeps. So a
 * record that is put into another session or tenant cannot be read there.
 */
export function sealedSessions(store: SessionStore, secret: Buffer): SessionStore {
  const keyOf = (seed: Buffer, { tenant, session }: SessionKey): Buffer => derived(seed, tenant, session);
  const known = new LRUCache<string, { seed: Buffer; key: Buffer }, SessionKey>({
    max: REMEMBERED_KEYS,
    memoMethod(_name, _stale, { context }) {
      const seed = seedOf(secret, nameOfLog(context));
      return { seed, key: keyOf(seed, context) };
    },
  });
  const ownOf = (key: SessionKey): { seed: Buffer; key: Buffer } =>
    known.memo(JSON.stringify([key.tenant, key.session]), { context: key });
  const sealed = (key: SessionKey, records: readonly string[]): string[] =>
    records.map((record) => seal(ownOf(key).key, record));
  const opened = (key: SessionKey, record: string): string => {
    const own = ownOf(key);
    const { seed, text } = partsOf(record, own.seed);
    return unseal<string>(seed === own.seed ? own.key : keyOf(seed, key), text) ?? LOST_RECORD;
  };
  return {
    async exchange(key, since, added, idleMs) {
      const { records, cursor } = await store.exchange(key, since, sealed(key, added), idleMs);
      return { cursor, records: records.map((record) => opened(key, record)) };
    },
    compact: (key, upTo, kept) => store.compact(key, upTo, sealed(key, kept)),
    delete: (key) => store.delete(key),
    fault: () => store.fault(),
    close: () => store.close(),
  };
}
