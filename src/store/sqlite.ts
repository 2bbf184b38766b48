import { pathToFileURL } from "node:url";
import { Kysely, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import { LRUCache } from "lru-cache";
import type { Database, Queries } from "./database.js";
import { LockWait } from "./lock-wait.js";
import type { Tables } from "./tables.js";

/** Without a file, the database lives in memory. */
export function connectSqlite(file?: string, mode: "rw" | "ro" = "rw"): Database {
  const native = new Libsql(file === undefined ? ":memory:" : `${pathToFileURL(file).href}?mode=${mode}`);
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
