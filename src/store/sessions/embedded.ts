import { messageOf, UnavailableError } from "../../core/errors.js";
import type { Cursor, LogPage, SessionKey } from "../../core/sessions.js";
import { LockWait } from "../database/lock-wait.js";
import { watchDatabaseFiles } from "../health/files.js";
import { type Layout, type Log, LogTables } from "./log-tables.js";
import { LOG_OVERHEAD, type LogStore, MAX_TENANT_SIZE, nameOfLog, type StoredLog } from "./logs.js";

const SWEEP_MS = 30_000;
const SWEEP_SOON_MS = 500;
/** A read renews a log only once this share of its idle time has passed, so that most reads write nothing. */
const RENEW_SHARE = 0.001;
/** A tenant is measured each time that it has added this share of its room. */
const MEASURE_SHARE = 0.02;
const NO_LOG: LogPage = { records: [], cursor: { generation: "", offset: 0 } };

/** Sessions in SQLite. What a call has added outlives a kill of the process. */
export class EmbeddedSessions implements LogStore {
  readonly #tables: LogTables;
  readonly #maxSize: number;
  readonly #lock = new LockWait();
  /** By tenant: how much more it may add before it is measured. */
  readonly #credit = new Map<string, number>();
  readonly #fileFault?: () => string | undefined;
  #fault?: string;
  #sweeper?: NodeJS.Timeout;
  #isClosed = false;

  /** Each tenant has `maxSize` characters, past which its idlest sessions are lost. */
  constructor({ maxSize = MAX_TENANT_SIZE, ...layout }: Layout & { readonly maxSize?: number } = {}) {
    this.#tables = new LogTables(layout);
    this.#fileFault = layout.file === undefined ? undefined : watchDatabaseFiles(layout.file);
    this.#maxSize = maxSize;
    this.#sweepIn(SWEEP_SOON_MS);
  }

  async exchange(
    key: SessionKey,
    since: Cursor | undefined,
    added: readonly string[],
    idleMs: number,
  ): Promise<LogPage> {
    const tables = this.#tables;
    const [tenant, name] = nameOfLog(key);
    return this.#run(added.length > 0 ? "immediate" : "deferred", () => {
      const log = this.#live(tenant, name) ?? (added.length > 0 ? tables.create(tenant, name) : undefined);
      if (!log) return NO_LOG;
      const { generation, offset } = log;
      const records = tables.read(log, since?.generation === generation ? since.offset : 0);
      const expiresAt = Date.now() + idleMs;
      if (added.length > 0 || Math.abs(expiresAt - log.expiresAt) > idleMs * RENEW_SHARE)
        this.#charge(tenant, log, tables.append(log, added, expiresAt) + (offset === 0 ? LOG_OVERHEAD : 0));
      return { records, cursor: { generation, offset: offset + added.length } };
    });
  }

  compact(key: SessionKey, upTo: Cursor, kept: readonly string[]): Promise<boolean> {
    const tables = this.#tables;
    const [tenant, name] = nameOfLog(key);
    return this.#run("immediate", () => {
      const log = this.#live(tenant, name);
      if (log?.generation !== upTo.generation) return false;
      const records = [...kept, ...tables.read(log, upTo.offset)];
      tables.delete(log);
      tables.append(tables.create(tenant, name), records, log.expiresAt);
      return true;
    });
  }

  delete(key: SessionKey): Promise<void> {
    return this.#run("immediate", () => {
      const log = this.#tables.find(...nameOfLog(key));
      if (log) this.#tables.delete(log);
    });
  }

  async *logs(): AsyncIterable<StoredLog> {
    const tables = this.#tables;
    for (const name of await this.#run("deferred", () => tables.names())) {
      const log = await this.#run("immediate", () => this.#live(...name));
      if (log)
        yield { name, expiresAt: log.expiresAt, records: await this.#run("deferred", () => tables.read(log, 0)) };
    }
  }

  put({ name, records, expiresAt }: StoredLog): Promise<void> {
    return this.#run("immediate", () => {
      if (!this.#live(...name)) this.#tables.append(this.#tables.create(...name), records, expiresAt);
    });
  }

  fault(): string | undefined {
    return this.#fault ?? this.#fileFault?.();
  }

  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    clearTimeout(this.#sweeper);
    // libsql keeps the file open until its statements are collected, so it would not fold the log in by itself.
    this.#checkpoint();
    this.#tables.close();
  }

  #live(tenant: string, name: string): Log | undefined {
    const log = this.#tables.find(tenant, name);
    if (!log || log.expiresAt > Date.now()) return log;
    this.#tables.delete(log);
    return undefined;
  }

  #charge(tenant: string, log: Log, size: number): void {
    const credit = (this.#credit.get(tenant) ?? 0) - size;
    if (credit < 0) this.#tables.trim(tenant, this.#maxSize, log);
    this.#credit.set(tenant, credit < 0 ? this.#maxSize * MEASURE_SHARE : credit);
  }

  async #run<T>(mode: "deferred" | "immediate", work: () => T): Promise<T> {
    try {
      const result = await this.#lock.run(async () => this.#tables.transaction(mode, work));
      if (mode === "immediate") this.#fault = undefined;
      return result;
    } catch (error) {
      if (!this.#fault) this.#sweepIn(SWEEP_SOON_MS);
      this.#fault = `The session store is failing: ${messageOf(error)}`;
      throw new UnavailableError(this.#fault, { cause: error });
    }
  }

  #checkpoint(): void {
    try {
      this.#tables.checkpoint();
    } catch {
      // What it would have folded in stays in the log, and a failing disk shows at the next write.
    }
  }

  /** A sweep is also what ends a fault on an idle gateway. */
  #sweepIn(delayMs: number): void {
    clearTimeout(this.#sweeper);
    if (this.#isClosed) return;
    this.#sweeper = setTimeout(async () => {
      const isBehind = await this.#run("immediate", () => this.#tables.deleteExpired(Date.now())).catch(() => true);
      if (!isBehind && !this.#isClosed) this.#checkpoint();
      this.#sweepIn(isBehind ? SWEEP_SOON_MS : SWEEP_MS);
    }, delayMs).unref();
  }
}
