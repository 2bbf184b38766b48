import { randomUUID } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { InputError } from "../../core/errors.js";
import type { Database } from "../database/database.js";
import { fromColumn, toColumn } from "../database/tables.js";
import { withIndex } from "../forensics/schema.js";
import { termOf } from "../forensics/terms.js";
import { BATCH, deleteContent, recordNow } from "./content.js";

const DURABLE = { durable: true } as const;

export interface Erasure {
  readonly tenant: string;
  readonly subject: { readonly session: string } | { readonly endUser: string };
  readonly by: string;
  readonly note?: string;
}

export interface Erased {
  /** How many records lost their content. */
  readonly erased: number;
  /** The sessions that they belong to. */
  readonly sessions: readonly string[];
}

interface Found {
  readonly sequence: number;
  readonly session: string;
  readonly id: string;
}

function nextBatch(database: Database, { tenant, subject }: Erasure, after: number): Promise<Found[]> {
  return database.read((queries) => {
    const index = withIndex(queries);
    const records = index.selectFrom("records").select(["sequence", "session", "id"]);
    const own = records.where("tenant", "=", toColumn(tenant)).orderBy("sequence").limit(BATCH);
    if ("session" in subject)
      return own.where("session", "=", toColumn(subject.session)).where("sequence", ">", after).execute();
    const mentioned = index
      .selectFrom("mentions")
      .select("sequence")
      .where("tenant", "=", toColumn(tenant))
      .where("term", "=", termOf("endUser", subject.endUser))
      .where("sequence", ">", after)
      .orderBy("sequence")
      .limit(BATCH);
    return own.where("sequence", "in", mentioned).execute();
  });
}

export function subjectOf({ session, endUser }: { session?: string; endUser?: string }): Erasure["subject"] {
  if (session && !endUser) return { session };
  if (endUser && !session) return { endUser };
  throw new InputError("Name either a session or an end user");
}

/**
 * Deletes the content, held calls and marks of a session or an end user. The chain stays whole, and notes it.
 * `indexAll` brings up to date the index in which an end user's records are found.
 */
export async function erase(
  database: Database,
  erasure: Erasure,
  indexAll: (database: Database, tenant: string) => Promise<void>,
): Promise<Erased> {
  const { subject, by, note } = erasure;
  const tenant = toColumn(erasure.tenant);
  if ("endUser" in subject) await indexAll(database, tenant);
  const sessions = new Set<string>();
  let erased = 0;
  for (let found = await nextBatch(database, erasure, 0); found.length > 0; ) {
    const [sequences, ids] = [found.map(({ sequence }) => sequence), found.map(({ id }) => id)];
    erased += await database.write(async (queries) => {
      await queries.deleteFrom("holds").where("tenant", "=", tenant).where("id", "in", ids).execute();
      // A mark's id is a hash of the content, which could confirm a guess at it.
      const marks = queries.deleteFrom("facts").where("tenant", "=", tenant).where("kind", "=", "mark");
      await marks.where("session", "in", [...new Set(found.map(({ session }) => session))]).execute();
      return deleteContent(queries, tenant, sequences);
    }, DURABLE);
    for (const { session } of found) sessions.add(fromColumn(session));
    await nextTurn();
    found = await nextBatch(database, erasure, Math.max(...sequences));
  }
  if (sessions.size > 0) {
    // An end user's id would stay in the chain for good, so the note does not name it.
    const session = "session" in subject ? subject.session : "operator";
    const entry = { kind: "erase", tenant: erasure.tenant, session, target: randomUUID(), by, note } as const;
    await database.write((queries) => recordNow(queries, entry), DURABLE);
    await database.scrub?.();
  }
  return { erased, sessions: [...sessions] };
}
