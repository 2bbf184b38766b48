import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { Kysely, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import { LRUCache } from "lru-cache";
import type { Database, Queries } from "./database.js";
import { LockWait } from "./lock-wait.js";
import type { Tables } from "./tables.js";

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * A reader must create the log and its shared index if they are missing, which it cannot in a read-only copy. No
 * writer runs without them, so there it needs no locks, and keeps the index in its own memory.
 */
export function openFile(file: string, mode: "rw" | "ro"): Libsql.Database {
  const url = `${pathToFileURL(file).href}?mode=${mode}`;
  const [hasLog, hasIndex] = [existsSync(`${file}-wal`), existsSync(`${file}-shm`)];
  if (mode === "rw" || (hasLog && hasIndex) || isWritable(dirname(file))) return new Libsql(url);
  if (!hasLog) return new Libsql(`${url}&immutable=1`);
  const database = new Libsql(`${url}&vfs=${process.platform === "win32" ? "win32" : "unix"}-none`);
  database.exec("pragma locking_mode = exclusive");
  return database;
}

/** Without a file, the database lives in memory. */
export function connectSqlite(file?: string, mode: "rw" | "ro" = "rw"): Database {
  const native = file === undefined ? new Libsql(":memory:") : openFile(file, mode);
  const statements = new LRUCache<string, SqliteStatement>({
    max: 128,
    memoMethod: (sql) => native.prepare<unknown[]>(sql),
  });
  const database = { prepare: (sql: string) => statements.memo(sql), close: () => void native.close() };
  const kysely = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });

  const [reading, writing] = [new LockWait(), new LockWait()];
  const transaction = <T>(wait: LockWait, begin: string, work: (queries: Queries) => Promise<T>): Promise<T> =>
    wait.run(() =>
      kysely.connection().execute(async (queries) => {
        try {
          native.exec(begin);
          const result = await work(queries);
          native.exec("commit");
          return result;
        } finally {
          if (native.inTransaction) native.exec("rollback");
        }
      }),
    );

  // Gives up while another process is reading, whose own close then does it.
  const emptyLog = (): Promise<void> =>
    kysely
      .connection()
      .execute(async () => void native.exec("pragma wal_checkpoint(truncate)"))
      .catch(() => undefined);

  let setup = "pragma journal_mode = wal; pragma secure_delete = on; pragma journal_size_limit = 8388608;";
  return {
    dialect: "sqlite",
    fault: () => undefined,
    read: (work) => transaction(reading, "begin", work),
    async write(work, { durable }) {
      const result = await transaction(
        writing,
        `${setup} pragma synchronous = ${durable ? 2 : 1}; begin immediate`,
        work,
      );
      setup = "";
      return result;
    },
    scrub: emptyLog,
    async close() {
      // libsql keeps the file open until its statements are collected, so it would not fold the log in by itself.
      if (mode === "rw") await emptyLog();
      await kysely.destroy();
      statements.clear();
    },
  };
}
