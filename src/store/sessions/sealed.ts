import { createHmac } from "node:crypto";
import { LRUCache } from "lru-cache";
import { LOST_RECORD, type SessionKey, type SessionStore } from "../../core/sessions.js";
import { seal, unseal } from "../seal.js";

const REMEMBERED_KEYS = 1000;

/**
 * Encrypts each log under a key of its own, made from `secret` and the session's name, which no store keeps. So a
 * record that is moved to another session or tenant cannot be read there.
 */
export function sealedSessions(store: SessionStore, secret: Buffer): SessionStore {
  const keys = new LRUCache<string, Buffer>({
    max: REMEMBERED_KEYS,
    memoMethod: (name) => createHmac("sha256", secret).update(name).digest(),
  });
  const keyOf = ({ tenant, session }: SessionKey): Buffer =>
    keys.memo(JSON.stringify(["session log", tenant, session]));
  const sealed = (key: SessionKey, records: readonly string[]): string[] =>
    records.map((record) => seal(keyOf(key), record));
  return {
    async exchange(key, since, added, idleMs) {
      const { records, cursor } = await store.exchange(key, since, sealed(key, added), idleMs);
      return { cursor, records: records.map((record) => unseal<string>(keyOf(key), record) ?? LOST_RECORD) };
    },
    compact: (key, upTo, kept) => store.compact(key, upTo, sealed(key, kept)),
    delete: (key) => store.delete(key),
    fault: () => store.fault(),
    close: () => store.close(),
  };
}
