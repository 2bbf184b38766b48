import { setImmediate as nextTurn } from "node:timers/promises";
import { TWIN_NOTE } from "../../holds/context.js";
import type { Database } from "../../store/database/database.js";
import { toColumn } from "../../store/database/tables.js";
import { headOf, progressOf, recordsAt, sequencesOf, setProgress } from "../../store/forensics/rows.js";
import { type IndexQueries, type StopRow, withIndex } from "../../store/forensics/schema.js";
import { type IndexedEntry, readRecord } from "../entries.js";
import { groupKeyOf, isStop } from "./group.js";

type Marking = Pick<StopRow, "mark" | "marked_by">;

/** Before a decision's id, it makes a mark stand for that call's group, up to that call. */
export const GROUP = "group:";
/** One transaction looks through this many records, and reads at most `READ` of them. */
const LOOKED_THROUGH = 4096;
const READ = 128;

const MARKINGS = new Map<string, Marking>([
  ["mark_right", { mark: "right", marked_by: "item" }],
  ["mark_wrong", { mark: "wrong", marked_by: "item" }],
  ["unmark", { mark: null, marked_by: null }],
  ["release", { mark: "wrong", marked_by: "release" }],
  ["reject", { mark: "right", marked_by: "reject" }],
  ["mark_false_alarm", { mark: "wrong", marked_by: "false_alarm" }],
  ["unmark_false_alarm", { mark: null, marked_by: null }],
]);

/** The row of a decision that stopped a call, unless its content has been erased. */
export async function stopOf(index: IndexQueries, tenant: string, id: string): Promise<StopRow | undefined> {
  const [sequence = 0] = await sequencesOf(index, tenant, toColumn(id));
  return index
    .selectFrom("stops")
    .selectAll()
    .where("tenant", "=", tenant)
    .where("sequence", "=", sequence)
    .executeTakeFirst();
}

/** The latest word on a call stands. What is said of a group leaves alone what was said of one of its calls. */
async function applyMark(
  index: IndexQueries,
  tenant: string,
  { id, kind }: IndexedEntry,
  marking: Marking,
): Promise<void> {
  const isGroup = id.startsWith(GROUP);
  const stop = await stopOf(index, tenant, isGroup ? id.slice(GROUP.length) : id);
  if (!stop || (kind === "unmark_false_alarm" && stop.marked_by !== "false_alarm")) return;
  const stops = index.updateTable("stops").where("tenant", "=", tenant);
  if (!isGroup) return void (await stops.set(marking).where("sequence", "=", stop.sequence).execute());
  await stops
    .set({ mark: marking.mark, marked_by: marking.mark && "group" })
    .where("group_key", "=", stop.group_key)
    .where("sequence", "<=", stop.sequence)
    .where((row) => row.or([row("marked_by", "is", null), row("marked_by", "=", "group")]))
    .execute();
}

async function indexBatch(index: IndexQueries, tenant: string, head: number): Promise<void> {
  const after = await progressOf(index, tenant, "stops");
  const end = Math.min(head, after + LOOKED_THROUGH);
  if (end <= after) return;
  const found = await index
    .selectFrom("records")
    .select("sequence")
    .where("tenant", "=", tenant)
    .where((row) => row.between("sequence", after + 1, end))
    .where((row) =>
      row.or([row.and([row("gate", "=", "call"), row("action", "<>", "allow")]), row("actor", "is not", null)]),
    )
    .orderBy("sequence")
    .limit(READ)
    .execute();
  const sequences = found.map(({ sequence }) => sequence);
  for (const record of (await recordsAt(index, tenant, sequences)).map(readRecord)) {
    const { sequence, time, kind, kept } = record;
    const marking = record.note !== TWIN_NOTE && MARKINGS.get(kind);
    if (marking) await applyMark(index, tenant, record, marking);
    else if (isStop(record) && kept !== "erased")
      await index
        .insertInto("stops")
        .values({ tenant, sequence, time, group_key: groupKeyOf(record) })
        .execute();
  }
  await setProgress(index, tenant, "stops", sequences[READ - 1] ?? end);
}

/** Lists the stopped calls with their marks. It has its own progress, so an older record's are found too. */
export async function indexStops(database: Database, tenant: string, signal?: AbortSignal): Promise<void> {
  const head = await database.read((queries) => headOf(withIndex(queries), tenant));
  const progress = (): Promise<number> => database.read((queries) => progressOf(withIndex(queries), tenant, "stops"));
  while (!signal?.aborted && (await progress()) < head) {
    await database.write((queries) => indexBatch(withIndex(queries), tenant, head), { durable: false });
    await nextTurn();
  }
}
