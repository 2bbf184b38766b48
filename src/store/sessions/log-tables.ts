import { randomUUID } from "node:crypto";
import Libsql from "libsql";
import { type Cursor, LOST_RECORD } from "../../core/sessions.js";
import { LOG_OVERHEAD, type LogName } from "./logs.js";

export interface Layout {
  /** Without one, the logs live in memory. */
  readonly file?: string;
  /** The records go to SQLite's temporary file, which no other process can name and which goes with this one. */
  readonly isContentTemporary?: boolean;
}

/** A row of `logs`. Its `offset` is the number of records that it has been given. */
export interface Log extends Cursor {
  readonly id: number;
  readonly expiresAt: number;
}

const LOGS_PER_SWEEP = 200;

const schemaFor = ({ file, isContentTemporary }: Layout): string => `
  pragma auto_vacuum = incremental; pragma journal_mode = wal; pragma journal_size_limit = 8388608;
  pragma synchronous = normal; pragma secure_delete = on; pragma temp_store = ${file || isContentTemporary ? "file" : "memory"};
  create table if not exists logs (
    id integer primary key autoincrement, tenant text not null, name text not null, generation text not null,
    length integer not null, size integer not null, expires_at integer not null, unique (tenant, name)
  ) strict;
  create ${isContentTemporary ? "temp" : ""} table if not exists records (
    log integer not null, position integer not null, body text not null, primary key (log, position)
  ) strict`;

/** The embedded store's two tables. It is on every request's path, so it uses the driver with no query builder. */
export class LogTables {
  readonly #database: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement>();
  #schema?: string;

  constructor(layout: Layout) {
    this.#database = new Libsql(layout.file ?? ":memory:");
    this.#schema = schemaFor(layout);
  }

  /** Throws `SQLITE_BUSY` at once while another process holds the lock that it needs. */
  transaction<T>(mode: "deferred" | "immediate", work: () => T): T {
    const database = this.#database;
    if (!database.open) throw new Error("it is closed");
    if (this.#schema) database.exec(this.#schema);
    this.#schema = undefined;
    try {
      this.#run(`begin ${mode}`);
      const result = work();
      this.#run("commit");
      return result;
    } finally {
      if (database.inTransaction) database.exec("rollback");
    }
  }

  /** Whether or not it has expired. */
  find(tenant: string, name: string): Log | undefined {
    const columns = `id, generation, length as "offset", expires_at as expiresAt`;
    return this.#all<Log>(`select ${columns} from logs where tenant = ? and name = ?`, tenant, name)[0];
  }

  names(): LogName[] {
    const rows = this.#all<{ tenant: string; name: string }>("select tenant, name from logs");
    return rows.map(({ tenant, name }) => [tenant, name]);
  }

  create(tenant: string, name: string): Log {
    const generation = randomUUID();
    const insert = "insert into logs values (null, ?, ?, ?, 0, ?, 0)";
    const id = Number(this.#run(insert, tenant, name, generation, LOG_OVERHEAD).lastInsertRowid);
    return { id, generation, offset: 0, expiresAt: 0 };
  }

  read({ id, offset }: Log, from: number): string[] {
    if (from >= offset) return [];
    const select = "select body from records where log = ? and position >= ? order by position";
    const records = this.#all<{ body: string }>(select, id, from).map(({ body }) => body);
    return records.length < offset - from ? [LOST_RECORD, ...records] : records;
  }

  /** Returns the size of what was added. */
  append({ id, offset }: Log, records: readonly string[], expiresAt: number): number {
    let size = 0;
    for (const [index, record] of records.entries()) {
      this.#run("insert into records values (?, ?, ?)", id, offset + index, record);
      size += record.length;
    }
    const update = "update logs set length = length + ?, size = size + ?, expires_at = ? where id = ?";
    this.#run(update, records.length, size, Math.ceil(expiresAt), id);
    return size;
  }

  delete({ id }: Pick<Log, "id">): void {
    this.#run("delete from records where log = ?", id);
    // A temporary table hides the one in the file, which may hold content from before `record: metadata` was set.
    if (this.#all("select 1 from main.sqlite_master where name = 'records'").length > 0)
      this.#run("delete from main.records where log = ?", id);
    this.#run("delete from logs where id = ?", id);
  }

  /** Empties the tenant's idlest logs. Their rows stay until they expire, so that none is taken for a new session. */
  trim(tenant: string, maxSize: number, spared: Log): void {
    const overflow = `select id from (
      select id, sum(size) over (order by id = ? desc, expires_at desc, id desc) as total
      from logs where tenant = ? and size > 0
    ) where total > ? and id != ?`;
    for (const { id } of this.#all<Log>(overflow, spared.id, tenant, maxSize, spared.id)) {
      this.#run("delete from records where log = ?", id);
      this.#run("update logs set size = 0 where id = ?", id);
    }
  }

  /** True when more may have expired. */
  deleteExpired(now: number): boolean {
    const expired = this.#all<Log>("select id from logs where expires_at <= ? limit ?", now, LOGS_PER_SWEEP);
    for (const log of expired) this.delete(log);
    // A write in any case, so that a disk that is still failing says so.
    this.#database.exec("pragma user_version = 1; pragma incremental_vacuum(2000)");
    return expired.length === LOGS_PER_SWEEP;
  }

  /** Syncs the file, and clears deleted records out of its write-ahead log. */
  checkpoint(): void {
    this.#database.exec("pragma wal_checkpoint(truncate)");
  }

  close(): void {
    this.#statements.clear();
    this.#database.close();
  }

  #statement(sql: string): Libsql.Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #run(sql: string, ...values: readonly (string | number)[]): Libsql.RunResult {
    return this.#statement(sql).run(values);
  }

  #all<Row>(sql: string, ...values: readonly (string | number)[]): Row[] {
    return this.#statement(sql).all(values) as Row[];
  }
}
