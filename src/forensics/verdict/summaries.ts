import { sql } from "kysely";
import { toColumn } from "../../store/database/tables.js";
import { recordsAt } from "../../store/forensics/rows.js";
import type { IndexQueries, SummaryRow } from "../../store/forensics/schema.js";
import { type IndexedEntry, isAct, isDoubted, isThreat, nameIn, readRecord } from "../entries.js";
import { withMarks } from "../false-alarms/marked.js";
import { releasedHold, repeats } from "../releases.js";
import type { SessionView } from "../views.js";
import { type Cause, newSession, type Session } from "./conduct.js";
import { observe } from "./observe.js";
import { rule } from "./rule.js";
import { blamedBy } from "./ties.js";

const MAX_BLAMED = 4;
const MAX_RELEASED = 4;

/** A session as far as its record at `sequence`. */
export interface Summary extends Session {
  /** As stored. */
  readonly session: string;
  sequence: number;
  firstTime: number;
  lastTime: number;
}

export function newSummary(session: string, time: number): Summary {
  return { ...newSession(), session, sequence: 0, firstTime: time, lastTime: time };
}

export function summaryIn(row: SummaryRow): Summary {
  return {
    conduct: { ...newSession().conduct, ...JSON.parse(row.state) },
    addresses: row.addresses === null ? { destinations: [], named: [], isPartial: true } : JSON.parse(row.addresses),
    ...{ session: row.session, sequence: row.sequence, firstTime: row.first_time, lastTime: row.last_time },
  };
}

export function rowOf(
  tenant: string,
  { session, sequence, firstTime, lastTime, conduct, addresses }: Summary,
): SummaryRow {
  return {
    ...{ tenant, session, sequence, first_time: firstTime, last_time: lastTime },
    verdict: rule(conduct).verdict,
    state: JSON.stringify(conduct),
    addresses: JSON.stringify(addresses),
  };
}

export function viewOf({ session, sequence, firstTime, lastTime, conduct }: Summary): SessionView {
  const { events, flagged, stopped, uninspected, agents } = conduct;
  return {
    session: nameIn(session),
    ...rule(conduct),
    ...{ firstTime, lastTime, lastSequence: sequence, events, flagged, stopped, uninspected, agents },
  };
}

/** A decision as this session met it. */
async function decisionIn(
  index: IndexQueries,
  tenant: string,
  session: string,
  id: string,
): Promise<IndexedEntry | undefined> {
  const rows = await index
    .selectFrom("records")
    .select("sequence")
    .where("tenant", "=", tenant)
    .where("id", "=", toColumn(id))
    // Joined to nothing, so that the database uses the index of ids rather than walk the session.
    .where(sql`session || ''`, "=", session)
    .execute();
  const first = rows.map(({ sequence }) => sequence).sort((a, b) => a - b);
  return (await withMarks(index, tenant, (await recordsAt(index, tenant, first.slice(0, 1))).map(readRecord)))[0];
}

/** An injection that no detector saw is still found, through the call that it caused. */
async function causeOf(
  index: IndexQueries,
  tenant: string,
  session: string,
  act: IndexedEntry,
): Promise<Cause | undefined> {
  for (const id of blamedBy(act).slice(0, MAX_BLAMED)) {
    const read = await decisionIn(index, tenant, session, id);
    if (read?.gate === "read" && read.sequence < act.sequence)
      return { sequence: read.sequence, id, isDoubted: isDoubted(read), isFalseAlarm: read.falseAlarm === "marked" };
  }
  return undefined;
}

/** The decision that had held this call, if it goes through after a release. */
async function heldBefore(
  index: IndexQueries,
  tenant: string,
  { session, conduct }: Summary,
  act: IndexedEntry,
): Promise<IndexedEntry | undefined> {
  const named = releasedHold(act);
  if (named !== undefined) return decisionIn(index, tenant, session, named);
  for (const id of conduct.released.slice(-MAX_RELEASED)) {
    const held = await decisionIn(index, tenant, session, id);
    if (held && repeats(act, held)) return held;
  }
  return undefined;
}

/** `record` comes with its mark. */
export async function extend(
  index: IndexQueries,
  tenant: string,
  summary: Summary,
  record: IndexedEntry,
): Promise<void> {
  const held = record.gate === "call" ? await heldBefore(index, tenant, summary, record) : undefined;
  const judged = held ?? record;
  const mayBeTied = isThreat(judged) || (isAct(judged) && summary.conduct.threats.length > 0);
  const cause = mayBeTied ? await causeOf(index, tenant, summary.session, judged) : undefined;
  observe(summary, record, { held, cause });
  summary.sequence = record.sequence;
  summary.firstTime = Math.min(summary.firstTime, record.time);
  summary.lastTime = Math.max(summary.lastTime, record.time);
}
