import { setImmediate as nextTurn } from "node:timers/promises";
import { type IndexQueries, type SummaryRow, withIndex } from "../../store/forensics/schema.js";
import { entriesAt, reading, type Scope } from "../search.js";
import { Tallies } from "../tallies.js";
import { rank } from "./conduct.js";
import { extend, newSummary, rowOf, type Summary, summaryIn } from "./summaries.js";

const PAGE_SIZE = 200;

type Reader = (work: (index: IndexQueries) => Promise<boolean>) => Promise<boolean>;

async function replayWith(
  read: Reader,
  tenant: string,
  session: string,
  known?: Summary,
  last = Number.MAX_SAFE_INTEGER,
): Promise<Summary | undefined> {
  let summary = known;
  for (let isWhole = false; !isWhole; await nextTurn()) {
    isWhole = await read(async (index) => {
      const page = await index
        .selectFrom("records")
        .select("sequence")
        .where("tenant", "=", tenant)
        .where("session", "=", session)
        .where("sequence", ">", summary?.sequence ?? 0)
        .orderBy("sequence")
        .limit(PAGE_SIZE)
        .execute();
      const sequences = page.map(({ sequence }) => sequence).filter((sequence) => sequence <= last);
      for (const record of await entriesAt(index, tenant, sequences)) {
        summary ??= newSummary(session, record.time);
        await extend(index, tenant, summary, record);
      }
      return sequences.length < PAGE_SIZE;
    });
  }
  return summary;
}

/** Works a session out from its records alone, or goes on from where `known` ends. `session` is as stored. */
export function replay(scope: Scope, session: string, known?: Summary, last?: number): Promise<Summary | undefined> {
  return replayWith((work) => reading(scope, work), scope.tenant, session, known, last);
}

export function summaryRow(index: IndexQueries, tenant: string, session: string): Promise<SummaryRow | undefined> {
  return index
    .selectFrom("summaries")
    .selectAll()
    .where((each) => each.and({ tenant, session }))
    .executeTakeFirst();
}

/** A compromise that rested on content which is gone cannot be found again, and must not be forgotten for that. */
async function keepCompromise(index: IndexQueries, tenant: string, old: Summary, { conduct }: Summary): Promise<void> {
  if (!old.addresses.isPartial || conduct.wentThrough.length > 0) return;
  const acts = await entriesAt(index, tenant, old.conduct.wentThrough);
  const marked = acts.filter(({ falseAlarm }) => falseAlarm === "marked").map(({ sequence }) => sequence);
  conduct.wentThrough = old.conduct.wentThrough.filter((sequence) => !marked.includes(sequence));
  conduct.certainty = old.conduct.certainty;
  for (const sequence of conduct.wentThrough) rank(conduct, { sequence, reach: "confirmed" });
}

/** The session is replayed outside the lock. Only what the index took in meanwhile is added under it. */
async function rework(scope: Scope, { session, sequence, outdated_by }: SummaryRow): Promise<void> {
  const { database, tenant } = scope;
  const fresh = await replay(scope, session, undefined, sequence);
  const save = async (index: IndexQueries): Promise<void> => {
    const row = await summaryRow(index, tenant, session);
    if (!row || row.outdated_by !== outdated_by) return;
    const summary = fresh && (await replayWith((work) => work(index), tenant, session, fresh, row.sequence));
    if (summary) await keepCompromise(index, tenant, summaryIn(row), summary);
    const { verdict, state, addresses } = summary ? rowOf(tenant, summary) : row;
    await index
      .updateTable("summaries")
      // Content may have been erased during the replay.
      .set({
        verdict,
        state,
        addresses: summaryIn(row).addresses.isPartial ? row.addresses : addresses,
        outdated_by: null,
      })
      .where((each) => each.and({ tenant, session }))
      .execute();
    const tallies = new Tallies();
    tallies.add(row.last_time, "session", row.verdict, -1);
    tallies.add(row.last_time, "session", verdict);
    await tallies.write(index, tenant);
  };
  await database.write((queries) => save(withIndex(queries)), { durable: false });
}

/** Works out afresh each session whose past has a new meaning, the one that was outdated last first. */
export async function reworkOutdated(scope: Scope, signal?: AbortSignal): Promise<void> {
  while (!signal?.aborted) {
    const row = await reading(scope, (index) =>
      index
        .selectFrom("summaries")
        .selectAll()
        .where("tenant", "=", scope.tenant)
        .where("outdated_by", "is not", null)
        .orderBy("outdated_by", "desc")
        .limit(1)
        .executeTakeFirst(),
    );
    if (!row) return;
    await rework(scope, row);
  }
}
