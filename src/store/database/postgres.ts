import { Socket } from "node:net";
import { Kysely, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { UnavailableError } from "../../core/errors.js";
import { type Database, errorCode, PATIENCE_MS, type Queries, SCHEMA } from "./database.js";
import { checkUrl, Lookout, reasonOf, SILENCE_MS } from "./remote.js";
import type { Tables } from "./tables.js";

const READERS = 8;
const STATEMENT_MS = 30_000;
/** The advisory lock that writers take: "taintlin" in ASCII. */
const WRITE_LOCK = "8386099865077573998";

// Local to the transaction, so that they hold behind a connection pooler too.
const SETTINGS = `set local search_path = ${SCHEMA}; set local lock_timeout = ${PATIENCE_MS};
  set local statement_timeout = ${STATEMENT_MS}; set local extra_float_digits = 1`;
const BEGIN_READ = `begin isolation level repeatable read read only; ${SETTINGS}`;

/** Read committed, so that what follows the lock sees the writer before. One that freezes is thrown out. */
function beginWrite(durable: boolean): string {
  return `begin isolation level read committed; ${SETTINGS};
    set local idle_in_transaction_session_timeout = ${PATIENCE_MS - 1000};
    set local synchronous_commit = ${durable ? "on" : "off"}; select pg_advisory_xact_lock(${WRITE_LOCK})`;
}

/** Times, counts and sums come back as numbers, as they do from SQLite. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

function queriesOn(client: pg.PoolClient): Queries {
  const lent: PostgresPoolClient = { query: client.query.bind(client), release: () => undefined };
  return new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: { connect: async () => lent, end: async () => undefined } }),
  });
}

/** The server went away in the middle of a transaction. The driver's own errors have no code. */
function isBrokenLink(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const isDrivers = /^(Connection terminated|Client (has encountered|was closed)|Query read timeout)/.test(
    error.message,
  );
  return isDrivers || "syscall" in error || /^(08|57P)/.test(errorCode(error));
}

export function connectPostgres(url: string): Database {
  checkUrl(url);
  const sockets = new Set<Socket>();
  function newSocket(): Socket {
    const socket = new Socket().once("close", () => sockets.delete(socket));
    sockets.add(socket);
    return socket;
  }
  function hangUp(): void {
    for (const socket of sockets) socket.destroy();
  }
  function newPool(max: number, connectMs: number, queryMs: number): pg.Pool {
    const pool = new pg.Pool({
      ...{ connectionString: url, max, types, stream: newSocket, allowExitOnIdle: true },
      ...{ connectionTimeoutMillis: connectMs, query_timeout: queryMs, fallback_application_name: "taintline" },
    });
    // A broken connection also fails its next query, which is where it is dealt with.
    return pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  }
  // Writers wait for one another anyway. With a connection of their own, they keep none from readers meanwhile.
  const writer = newPool(1, PATIENCE_MS, STATEMENT_MS + SILENCE_MS);
  const readers = newPool(READERS, PATIENCE_MS, STATEMENT_MS + SILENCE_MS);
  const pinger = newPool(1, SILENCE_MS, SILENCE_MS);
  const lookout = new Lookout({ name: "PostgreSQL", ping: () => pinger.query("select 1"), hangUp });

  const transaction = <T>(pool: pg.Pool, begin: string, work: (queries: Queries) => Promise<T>): Promise<T> =>
    lookout.whileThere(async (isGivenUp) => {
      const client = await pool.connect().catch((error: unknown) => {
        throw new UnavailableError(`no connection to PostgreSQL: ${reasonOf(error)}`);
      });
      let isDone = false;
      try {
        if (isGivenUp()) throw new Error("the caller has been told that it failed");
        await client.query(begin);
        const result = await work(queriesOn(client));
        if ((await client.query("commit")).command !== "COMMIT") throw new Error("the transaction was rolled back");
        isDone = true;
        return result;
      } catch (error) {
        throw isBrokenLink(error)
          ? new UnavailableError(`lost the connection to PostgreSQL: ${reasonOf(error)}`)
          : error;
      } finally {
        // Closing the connection rolls back, with no answer to wait for.
        client.release(!isDone);
      }
    });

  return {
    dialect: "postgres",
    read: (work) => transaction(readers, BEGIN_READ, work),
    write: (work, { durable }) => transaction(writer, beginWrite(durable), work),
    fault: () => lookout.fault,
    async close() {
      // The lookout goes last, so that a silent server cannot keep this waiting.
      await lookout.whileThere(() => Promise.all([writer.end(), readers.end()])).catch(() => undefined);
      lookout.stop();
      for (const pool of [writer, readers, pinger]) if (!pool.ending) void pool.end();
      hangUp();
    },
  };
}
