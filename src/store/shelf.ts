import { randomBytes } from "node:crypto";
import Libsql from "libsql";
import type { Shelf } from "../core/sessions.js";
import { KEY_BYTES, seal, unseal } from "./seal.js";

/**
 * Keeps idle history in SQLite's temporary file, which no other process can name and which goes with this one,
 * however it ends. The key is never written anywhere.
 */
export function openShelf(): Shelf {
  const key = randomBytes(KEY_BYTES);
  const database = new Libsql(":memory:");
  database.exec(`pragma temp_store = file; pragma temp.cache_size = -512;
    create temp table shelf (place integer primary key autoincrement, sealed text not null)`);
  const insert = database.prepare("insert into shelf (sealed) values (?)");
  const select = database.prepare("select sealed from shelf where place = ?");
  const remove = database.prepare("delete from shelf where place = ?");
  return {
    put: (value) => Number(insert.run([seal(key, value)]).lastInsertRowid),
    get(place) {
      const row = select.get([place]) as { sealed: string } | undefined;
      const value = row && unseal<object>(key, row.sealed);
      if (!value) throw new Error("the temporary file of idle history is damaged");
      return value;
    },
    drop(place) {
      try {
        remove.run([place]);
      } catch {
        // On a full disk it stays, unreadable to others, until the process ends.
      }
    },
    close: () => void database.close(),
  };
}
