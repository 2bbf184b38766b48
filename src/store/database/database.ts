import type { Kysely } from "kysely";
import type { WriteOptions } from "../../core/store.js";
import type { Tables } from "./tables.js";

export const DATABASE_FILE = "record.db";
/** Where the tables live in PostgreSQL. */
export const SCHEMA = "taintline";
/** How long a caller waits for a lock or a failing disk before it is told. */
export const PATIENCE_MS = 5000;

export type Dialect = "sqlite" | "postgres";
export type Queries = Kysely<Tables>;

/** What the store needs of a database. Nothing here blocks the event loop while another process holds a lock. */
export interface Database {
  readonly dialect: Dialect;
  /** One snapshot. */
  read<T>(work: (queries: Queries) => Promise<T>): Promise<T>;
  /** One transaction, with every other writer locked out from its start. `work` may be run again. */
  write<T>(work: (queries: Queries) => Promise<T>, options: WriteOptions): Promise<T>;
  /** Clears deleted rows out of the files, where the database would keep copies of them for a while. */
  scrub?(): Promise<void>;
  /** What a running store has found wrong with the stored bytes or their files. */
  damage?(): string | undefined;
  /** Why the server is away, if it is. Meanwhile `read` and `write` reject at once. */
  fault(): string | undefined;
  close(): Promise<void>;
}

export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}
