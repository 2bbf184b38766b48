import { hash } from "node:crypto";
import type { SessionKey, SessionStore } from "../../core/sessions.js";

/** Characters of log that one tenant keeps, so that none can push out another's. */
export const MAX_TENANT_SIZE = 256_000_000;
/** What a store spends on a log besides its records, roughly. */
export const LOG_OVERHEAD = 500;

/** What a store keeps in place of a tenant's or a session's name. */
export function digestOf(name: string): string {
  return hash("sha256", JSON.stringify(name)).slice(0, 32);
}

/** The digests of a tenant's and a session's name. */
export type LogName = readonly [tenant: string, session: string];

export function nameOfLog({ tenant, session }: SessionKey): LogName {
  return [digestOf(tenant), digestOf(session)];
}

/** A whole log as a store has it, still sealed. */
export interface StoredLog {
  readonly name: LogName;
  readonly expiresAt: number;
  readonly records: readonly string[];
}

/** A store whose logs can be copied to another, for a backup. */
export interface LogStore extends SessionStore {
  logs(): AsyncIterable<StoredLog>;
  /** Leaves a log that is already there as it is. */
  put(log: StoredLog): Promise<void>;
}
