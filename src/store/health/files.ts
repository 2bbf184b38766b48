import { statSync } from "node:fs";
import { basename } from "node:path";
import { errorCode } from "../database/database.js";

function identityOf(file: string): string | undefined {
  try {
    const { dev, ino } = statSync(file, { bigint: true });
    return `${dev}/${ino}`;
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(errorCode(error))) return "";
    return undefined;
  }
}

/**
 * SQLite goes on writing to a file that was deleted, and says nothing. The result names the database's file or its
 * log, once another file or none has taken its place. Call it while the database is open.
 */
export function watchDatabaseFiles(file: string): () => string | undefined {
  const known = new Map<string, string>();
  const check = (): string | undefined => {
    for (const each of [file, `${file}-wal`]) {
      const identity = identityOf(each);
      // The log may appear only with the first write.
      if (identity && !known.has(each)) known.set(each, identity);
      if (identity !== undefined && known.has(each) && identity !== known.get(each))
        return `${basename(each)} was deleted or replaced. Restart Taintline`;
    }
    return undefined;
  };
  check();
  return check;
}
