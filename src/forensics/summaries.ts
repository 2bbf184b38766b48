import { recordsAt, sequencesOf } from "../store/forensics/rows.js";
import type { IndexQueries, SummaryRow } from "../store/forensics/schema.js";
import { toColumn } from "../store/tables.js";
import { blamedBy, newSession, observe, type Session, type Turn } from "./conduct.js";
import { isThreat, nameIn, type Reading } from "./entries.js";
import { rule } from "./verdict.js";
import type { SessionView } from "./views.js";

const MAX_BLAMED = 4;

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
    conduct: JSON.parse(row.state),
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

/** An injection that no detector saw is still found, through the call that it caused. */
async function causeOf(index: IndexQueries, tenant: string, session: string, act: Reading): Promise<Turn | undefined> {
  for (const id of [...new Set(blamedBy(act))].slice(0, MAX_BLAMED)) {
    const [read] = await recordsAt(index, tenant, (await sequencesOf(index, tenant, toColumn(id))).slice(0, 1));
    if (read?.session === session && read.gate === "read" && read.sequence < act.sequence)
      return { sequence: read.sequence, id };
  }
  return undefined;
}

export async function extend(index: IndexQueries, tenant: string, summary: Summary, record: Reading): Promise<void> {
  observe(summary, record, isThreat(record) ? await causeOf(index, tenant, summary.session, record) : undefined);
  summary.sequence = record.sequence;
  summary.firstTime = Math.min(summary.firstTime, record.time);
  summary.lastTime = Math.max(summary.lastTime, record.time);
}
