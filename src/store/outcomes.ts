import { hash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Outcome, WriteOptions } from "../core/store.js";
import type { Database, Queries } from "./database/database.js";
import { toColumn } from "./database/tables.js";
import { seal, unseal } from "./keys/seal.js";
import { NotQueuedError } from "./queue.js";

const KEYS_PER_QUERY = 32;
const CACHE_BYTES = 4 * 1024 * 1024;

export interface OutcomeWrite {
  readonly tenant: string;
  readonly key: string;
  /** Replaced by the one that stands, if another writer was first. */
  outcome: Outcome;
}

function nameOf(tenant: string, key: string): string {
  return JSON.stringify([tenant, key]);
}

/**
 * An outcome's paths and notice can hold content. It is encrypted under its own lookup key, which is not stored, so
 * only someone who has the history can read it.
 */
function derive(tenant: string, key: string): { row: string; secret: Buffer } {
  const digest = hash("sha512", nameOf(tenant, key), "buffer");
  return { row: digest.toString("hex", 0, 32), secret: digest.subarray(32) };
}

async function select(queries: Queries, tenant: string, keys: readonly string[]): Promise<Map<string, Outcome>> {
  const found = new Map<string, Outcome>();
  for (let start = 0; start < keys.length; start += KEYS_PER_QUERY) {
    const wanted = keys.slice(start, start + KEYS_PER_QUERY).map((key) => ({ key, ...derive(tenant, key) }));
    const rows = await queries
      .selectFrom("outcomes")
      .select(["key", "sealed"])
      .where("tenant", "=", toColumn(tenant))
      .where(
        "key",
        "in",
        wanted.map(({ row }) => row),
      )
      .execute();
    const sealedByRow = new Map(rows.map(({ key, sealed }) => [key, sealed]));
    for (const { key, row, secret } of wanted) {
      const sealed = sealedByRow.get(row);
      const outcome = sealed && unseal<Outcome>(secret, sealed);
      if (outcome) found.set(key, outcome);
    }
  }
  return found;
}

interface Lookup {
  readonly keys: Set<string>;
  readonly found: Promise<Map<string, Outcome>>;
}

export class Outcomes {
  readonly #database: Database;
  readonly #queued = new Map<string, OutcomeWrite>();
  /** A written outcome never changes, so this cannot go stale. */
  readonly #written = new LRUCache<string, Outcome>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ cuts, decision }) => 512 + 256 * (cuts.length + decision.findings.length),
  });

  /** For each tenant, the keys that are about to be looked up. */
  readonly #lookups = new Map<string, Lookup>();

  constructor(database: Database) {
    this.#database = database;
  }

  async get(tenant: string, keys: readonly string[]): Promise<Map<string, Outcome>> {
    const found = new Map<string, Outcome>();
    const unwritten: string[] = [];
    for (const key of keys) {
      const name = nameOf(tenant, key);
      const written = this.#written.get(name);
      const outcome = written ?? this.#queued.get(name)?.outcome;
      if (outcome) found.set(key, outcome);
      if (!written) unwritten.push(key);
    }
    if (unwritten.length === 0) return found;
    const stored = await this.#lookUp(tenant, unwritten).catch((error: unknown) => {
      // While the database is away, what this process decided must still repeat.
      if (found.size === 0) throw error;
    });
    for (const key of unwritten) {
      const outcome = stored?.get(key);
      if (!outcome) continue;
      this.#written.set(nameOf(tenant, key), outcome);
      found.set(key, outcome);
    }
    return found;
  }

  /** Requests that arrive in the same turn of the event loop share one read. */
  #lookUp(tenant: string, keys: readonly string[]): Lookup["found"] {
    let lookup = this.#lookups.get(tenant);
    if (!lookup) {
      const wanted = new Set<string>();
      const found = nextTurn().then(() => {
        this.#lookups.delete(tenant);
        return this.#database.read((queries) => select(queries, tenant, [...wanted]));
      });
      lookup = { keys: wanted, found };
      this.#lookups.set(tenant, lookup);
    }
    for (const key of keys) lookup.keys.add(key);
    return lookup.found;
  }

  async put(
    fresh: OutcomeWrite,
    { durable }: WriteOptions,
    enqueue: (write: OutcomeWrite) => Promise<void>,
  ): Promise<Outcome> {
    const name = nameOf(fresh.tenant, fresh.key);
    const write = this.#queued.get(name) ?? fresh;
    const written = this.#written.get(name);
    if (written) return written;
    if (write !== fresh && !durable) return write.outcome;
    this.#queued.set(name, write);
    try {
      await enqueue(write);
    } catch (error) {
      if (error instanceof NotQueuedError && write === fresh) this.#queued.delete(name);
      throw error;
    }
    return write.outcome;
  }

  /** Returns what to do once the transaction has committed. */
  async insert(queries: Queries, writes: readonly OutcomeWrite[]): Promise<() => void> {
    if (writes.length === 0) return () => undefined;
    const rows = writes.map(({ tenant, key, outcome }) => {
      const { row, secret } = derive(tenant, key);
      return { tenant: toColumn(tenant), key: row, created_at: Date.now(), sealed: seal(secret, outcome) };
    });
    const { numInsertedOrUpdatedRows } = await queries
      .insertInto("outcomes")
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    const standing = new Map<OutcomeWrite, Outcome | undefined>();
    if (Number(numInsertedOrUpdatedRows) < writes.length) {
      for (const write of writes)
        standing.set(write, (await select(queries, write.tenant, [write.key])).get(write.key));
    }
    return () => {
      for (const write of writes) {
        write.outcome = standing.get(write) ?? write.outcome;
        this.#written.set(nameOf(write.tenant, write.key), write.outcome);
        this.#queued.delete(nameOf(write.tenant, write.key));
      }
    };
  }
}
