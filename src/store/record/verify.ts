import { InputError, messageOf } from "../../core/errors.js";
import { DEFAULT_TENANT } from "../../core/event.js";
import { connectToExisting, type Location, nameOf } from "../database/connect.js";
import type { Database } from "../database/database.js";
import { knownVersion } from "../database/migrations.js";
import { toColumn } from "../database/tables.js";
import { tenantsOf } from "../integrity/bounds.js";
import type { Checkpoint } from "../integrity/checkpoints.js";
import { damageOf } from "../integrity/status.js";
import { structuralDamage } from "../integrity/structure.js";
import { type Fault, type Progress, walkChain } from "../integrity/walk.js";

export interface Verification extends Partial<Progress> {
  readonly records: number;
  /** The first fault. Sequence 0 means the database as a whole. */
  readonly fault?: Fault;
}

function pinsByTenant(checkpoints: readonly Checkpoint[]): Map<string, Map<number, Set<string>>> {
  const tenants = new Map<string, Map<number, Set<string>>>();
  for (const { tenant, sequence, hash } of checkpoints) {
    const pins = tenants.get(toColumn(tenant)) ?? new Map<number, Set<string>>();
    tenants.set(toColumn(tenant), pins.set(sequence, (pins.get(sequence) ?? new Set<string>()).add(hash)));
  }
  return tenants;
}

async function verifyChains(
  database: Database,
  checkpoints: readonly Checkpoint[],
  progress: Progress,
): Promise<Fault | undefined> {
  const { dialect } = database;
  if ((await database.read((queries) => knownVersion(queries, dialect))) === 0)
    return { sequence: 0, reason: "the database holds no Taintline record" };
  const pins = pinsByTenant(checkpoints);
  const present = await database.read((queries) => tenantsOf(queries, dialect));
  for (const tenant of new Set([...present, ...pins.keys()])) {
    const fault = await walkChain(database, tenant, progress, { pins: pins.get(tenant) });
    if (!fault) continue;
    return tenant === DEFAULT_TENANT
      ? fault
      : { ...fault, reason: `${fault.reason} (tenant ${JSON.stringify(tenant)})` };
  }
  const reason = await database.read((queries) => structuralDamage(queries, dialect));
  return reason ? { sequence: 0, reason } : undefined;
}

/**
 * Checks every tenant's chain and the database around them, and changes nothing.
 * The signatures of `checkpoints` must have been checked.
 */
export async function verifyRecord(location: Location, checkpoints: readonly Checkpoint[] = []): Promise<Verification> {
  const progress = { records: 0, pruned: 0, checkpoints: 0 };
  let database: Database | undefined;
  try {
    const fault = await connectToExisting(location)
      .then((opened) => {
        database = opened;
        return verifyChains(opened, checkpoints, progress);
      })
      .catch(damageOf);
    return {
      records: progress.records,
      ...(progress.pruned > 0 && { pruned: progress.pruned }),
      ...(checkpoints.length > 0 && { checkpoints: progress.checkpoints }),
      ...(fault && { fault }),
    };
  } catch (error) {
    throw new InputError(`Cannot read the record in ${nameOf(location)}: ${messageOf(error)}`);
  } finally {
    await database?.close();
  }
}
