import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Libsql from "libsql";
import { onTestFinished } from "vitest";

export function folder() {
  const parent = mkdtempSync(join(tmpdir(), "taintline store ?#%"));
  onTestFinished(() => rmSync(parent, { recursive: true, force: true }));
  return join(parent, "data");
}

/** The database as someone with a SQLite shell sees it. */
export function shell(dataDir) {
  const database = new Libsql(join(dataDir, "record.db"));
  database.exec("pragma busy_timeout = 2000");
  onTestFinished(() => void database.close());
  return { exec: (sql) => database.exec(sql), all: (sql) => database.prepare(sql).all() };
}

export function bytesOnDisk(dataDir) {
  return readdirSync(dataDir)
    .map((name) => readFileSync(join(dataDir, name), "latin1"))
    .join("");
}
