import { errorCode } from "../database/database.js";

/** Small tables on which approvals and the chain's end depend. They are checked whole, with their indexes. */
export const VITAL_TABLES = ["holds", "allowances", "heads"] as const;

/** A value that Taintline cannot have written. */
export class DamageError extends Error {}

const SQLITE_CORRUPT = 11;
const SQLITE_NOTADB = 26;

/** The stored bytes are wrong, so trying again will not help. */
export function isCorruption(error: unknown): boolean {
  // libsql has no name for some extended codes, whose low byte is the primary one.
  const primary = Number((error as { rawCode?: number } | undefined)?.rawCode) & 0xff;
  const isSqlites = primary === SQLITE_CORRUPT || primary === SQLITE_NOTADB;
  return error instanceof DamageError || isSqlites || /^XX00[12]/.test(errorCode(error));
}

/** Corruption, or a missing table, column or operator. */
export function isDamage(error: unknown): boolean {
  return (
    isCorruption(error) ||
    isCorruption((error as Error | undefined)?.cause) ||
    /^(?:SQLITE_ERROR|42P01|42703|42883)/.test(errorCode(error))
  );
}
