import { hash } from "node:crypto";

/** Characters of log that one tenant keeps, so that none can push out another's. */
export const MAX_TENANT_SIZE = 256_000_000;
/** What a store spends on a log besides its records, roughly. */
export const LOG_OVERHEAD = 500;

/** What a store keeps in place of a tenant's or a session's name. */
export function digestOf(name: string): string {
  return hash("sha256", JSON.stringify(name)).slice(0, 32);
}
