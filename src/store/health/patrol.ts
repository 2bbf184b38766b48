import type Libsql from "libsql";
import { openFile } from "../database/sqlite.js";
import { isDamage, VITAL_TABLES } from "./damage.js";

/** After a check, it rests this many times as long, so that large tables cannot slow the gateway. */
const REST = 100;

/** Checks the vital tables as they lie on disk. It has its own connection, since the store's remembers old pages. */
export class Patrol {
  readonly #database: Libsql.Database;
  readonly #checks = new Map<string, Libsql.Statement>();
  #dueAt = 0;
  #damaged?: string;

  constructor(file: string) {
    this.#database = openFile(file, "ro");
  }

  /** The first table that is damaged, as of the last check that was due. */
  damagedTable(): string | undefined {
    const startedAt = performance.now();
    if (startedAt < this.#dueAt || !this.#database.open) return this.#damaged;
    this.#damaged = VITAL_TABLES.find((table) => this.#isDamaged(table));
    this.#dueAt = performance.now() + (performance.now() - startedAt) * REST;
    return this.#damaged;
  }

  close(): void {
    this.#checks.clear();
    this.#database.close();
  }

  #isDamaged(table: string): boolean {
    try {
      this.#database.exec("pragma shrink_memory");
      const check =
        this.#checks.get(table) ??
        this.#database.prepare(`select 1 from pragma_integrity_check('${table}') where integrity_check <> 'ok'`);
      this.#checks.set(table, check);
      return check.all().length > 0;
    } catch (error) {
      // A lock or a failing disk shows at the next write.
      return isDamage(error);
    }
  }
}
