import { InputError, messageOf } from "../core/errors.js";
import { DEFAULT_TENANT } from "../core/event.js";
import { GENESIS, rowHash } from "./chain.js";
import { connectToExisting, type Location, nameOf } from "./connect.js";
import { type Database, type Dialect, errorCode, type Queries } from "./database.js";
import { knownVersion } from "./migrations.js";
import type { Tables } from "./tables.js";
import { type ReadRecord, ROWS } from "./verify-rows.js";

export interface Verification {
  /** How many records were found sound, before the fault if there is one. */
  readonly records: number;
  /** The first fault. Sequence 0 means the database as a whole. */
  readonly fault?: { readonly sequence: number; readonly reason: string };
}

type Fault = NonNullable<Verification["fault"]>;
type Head = Tables["heads"];

/** PostgreSQL's are a missing table, column or operator, and corrupt data. */
const DAMAGED = /^(?:SQLITE_(?:CORRUPT|NOTADB|ERROR)|42P01|42703|42883|XX00[12])/;

function faultAt(tenant: string, sequence: number, reason: string): Fault {
  return { sequence, reason: tenant === DEFAULT_TENANT ? reason : `${reason} (tenant ${JSON.stringify(tenant)})` };
}

function checkRow({ row, hasSoundContent }: ReadRecord, last: Omit<Head, "tenant">): Fault | undefined {
  const at = (reason: string): Fault => faultAt(row.tenant, last.sequence + 1, reason);
  if (row.sequence !== last.sequence + 1) return at("the record is missing");
  if (row.previous !== last.hash) return at("the record is out of order, or the one before it was replaced");
  if (rowHash(row) !== row.hash) return at("the record was edited");
  if (!hasSoundContent) return at("the record's content no longer matches its hash");
  return undefined;
}

/** A chain cut short is still a chain, so its end is compared with the head noted at the last write. */
function checkEnd(
  tenant: string,
  end: Omit<Head, "tenant"> = GENESIS,
  head: Omit<Head, "tenant"> = GENESIS,
): Fault | undefined {
  if (end.sequence < head.sequence) return faultAt(tenant, end.sequence + 1, "the record is missing");
  if (end.sequence > head.sequence)
    return faultAt(tenant, head.sequence + 1, "the record lies past the chain's noted end");
  return end.hash === head.hash ? undefined : faultAt(tenant, end.sequence, "the record was replaced");
}

async function verifyChains(
  queries: Queries,
  dialect: Dialect,
  progress: { records: number },
): Promise<Fault | undefined> {
  if ((await knownVersion(queries, dialect)) === 0)
    return { sequence: 0, reason: "the database holds no Taintline record" };
  const ends = new Map<string, Head>();
  for await (const read of ROWS[dialect].records(queries)) {
    const { row } = read;
    const fault = checkRow(read, ends.get(row.tenant) ?? GENESIS);
    if (fault) return fault;
    ends.set(row.tenant, { tenant: row.tenant, sequence: row.sequence, hash: row.hash });
    progress.records++;
  }
  const heads = new Map<string, Head>();
  for await (const head of ROWS[dialect].heads(queries)) heads.set(head.tenant, head);
  return [...new Set([...ends.keys(), ...heads.keys()])]
    .map((tenant) => checkEnd(tenant, ends.get(tenant), heads.get(tenant)))
    .find((fault) => fault !== undefined);
}

/** Reads one snapshot row by row and changes nothing, so a gateway may go on writing meanwhile. */
export async function verifyRecord(location: Location): Promise<Verification> {
  const progress = { records: 0 };
  let database: Database | undefined;
  try {
    database = await connectToExisting(location);
    const { dialect } = database;
    const fault = await database.read((queries) => verifyChains(queries, dialect, progress));
    return fault ? { ...progress, fault } : progress;
  } catch (error) {
    if (!DAMAGED.test(errorCode(error)))
      throw new InputError(`Cannot read the record in ${nameOf(location)}: ${messageOf(error)}`);
    return { ...progress, fault: { sequence: 0, reason: `the database is damaged: ${messageOf(error)}` } };
  } finally {
    await database?.close();
  }
}
