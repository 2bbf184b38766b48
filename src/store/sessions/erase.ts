import type { Config } from "../../core/config.js";
import { eraseSession } from "../../history/sessions/logs.js";
import type { Database } from "../database/database.js";
import { openSessions } from "./open.js";

/** Erases sessions with no gateway at hand. One that is running drops its copies when it next uses them. */
export async function eraseSessions(
  config: Config,
  database: Database,
  tenant: string,
  names: readonly string[],
): Promise<void> {
  const store = await openSessions(config, database);
  try {
    for (const name of names) await eraseSession(store, tenant, name, config.sessions.idleMs);
  } finally {
    await store.close();
  }
}
