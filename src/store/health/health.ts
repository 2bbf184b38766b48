import { join } from "node:path";
import { messageOf } from "../../core/errors.js";
import type { Location } from "../database/connect.js";
import { DATABASE_FILE } from "../database/database.js";
import { isKeyInFolder, KEY_FILE } from "../folder.js";
import { isCorruption } from "./damage.js";
import { watchDatabaseFiles } from "./files.js";

/** What is wrong with a record though its writes may succeed. The words hold no path, since callers see them. */
export interface Health {
  /** Why nothing that is written would be there after a restart. */
  loss(): string | undefined;
  /** Why what is stored cannot all be read back. */
  damage(): string | undefined;
  /** Why a hold that is stored now could not be opened after a restart. */
  keyLoss(): string | undefined;
  /** Takes each error of a query. Corruption is remembered, since the next query may not touch the same page. */
  note(error: unknown): void;
  close(): void;
}

export async function openHealth({ databaseUrl, dataDir }: Location, key: Buffer): Promise<Health> {
  const folder = databaseUrl ? undefined : dataDir;
  const file = folder && join(folder, DATABASE_FILE);
  const patrol = file ? new (await import("./patrol.js")).Patrol(file) : undefined;
  let corruption: string | undefined;
  return {
    loss: file ? watchDatabaseFiles(file) : () => undefined,
    damage() {
      const table = patrol?.damagedTable();
      return table ? `the table ${table} is damaged` : corruption;
    },
    keyLoss: () =>
      folder && !isKeyInFolder(folder, key) ? `${KEY_FILE} was deleted or replaced. Restart Taintline` : undefined,
    note(error) {
      if (isCorruption(error)) corruption ??= `the database is damaged: ${messageOf(error)}`;
    },
    close: () => patrol?.close(),
  };
}
