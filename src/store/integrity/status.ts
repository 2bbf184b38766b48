import { messageOf } from "../../core/errors.js";
import type { Database } from "../database/database.js";
import { toColumn } from "../database/tables.js";
import { isDamage } from "../health/damage.js";
import { type Fault, walkChain } from "./walk.js";

export interface ChainStatus {
  readonly intact: boolean;
  /** How many records were found sound, before the fault if there is one. */
  readonly records: number;
  /** The first fault. Sequence 0 means the database as a whole. */
  readonly fault?: Fault;
}

export function faultLine({ sequence, reason }: Fault): string {
  return `${sequence > 0 ? `Altered at record ${sequence}` : "Not verified"}: ${reason}`;
}

/** Throws the error again unless the database's own damage caused it. */
export function damageOf(error: unknown): Fault {
  if (!isDamage(error)) throw error;
  return { sequence: 0, reason: `the database is damaged: ${messageOf(error)}` };
}

/** Reads a tenant's whole chain, without keeping requests or writers waiting. */
export async function chainStatus(database: Database, tenant: string): Promise<ChainStatus> {
  const progress = { records: 0, pruned: 0, checkpoints: 0 };
  const inChain = await walkChain(database, toColumn(tenant), progress).catch(damageOf);
  const reason = database.damage?.();
  const fault = inChain ?? (reason ? { sequence: 0, reason } : undefined);
  return { intact: !fault, records: progress.records, ...(fault && { fault }) };
}
