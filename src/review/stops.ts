import type { IndexedEntry } from "../forensics/entries.js";
import { readRecord } from "../forensics/entries.js";
import { reading, type Scope } from "../forensics/search.js";
import { recordsAt } from "../store/forensics/rows.js";
import { type IndexQueries, type StopRow, slices } from "../store/forensics/schema.js";
import { type Stop, stopSchema } from "./views.js";

const MARKS_PER_READ = 256;

export type MarkedCall = IndexedEntry & Pick<Stop, "mark" | "markedBy">;
type Row = Pick<StopRow, "sequence" | "mark" | "marked_by">;

/** The records behind rows of the index, in the order of the rows. */
export async function callsAt(index: IndexQueries, tenant: string, rows: readonly Row[]): Promise<MarkedCall[]> {
  const records = new Map<number, IndexedEntry>();
  for (const slice of slices(rows.map(({ sequence }) => sequence)))
    for (const record of await recordsAt(index, tenant, slice)) records.set(record.sequence, readRecord(record));
  return rows.flatMap(({ sequence, mark, marked_by }) => {
    const record = records.get(sequence);
    return record ? { ...record, mark: mark ?? undefined, markedBy: marked_by ?? undefined } : [];
  });
}

export function stopView(call: MarkedCall): Stop {
  return stopSchema.parse(call);
}

/** Those that have a mark, an approval or a rejection, or else those that have none. Newest first. */
export async function* stoppedCalls(scope: Scope, isMarked: boolean): AsyncGenerator<MarkedCall> {
  for (let before: number | undefined = Number.MAX_SAFE_INTEGER; before !== undefined; ) {
    const end: number = before;
    const calls: MarkedCall[] = await reading(scope, async (index) => {
      const marked = index
        .selectFrom("stops")
        .selectAll()
        .where("tenant", "=", scope.tenant)
        .where("mark", isMarked ? "is not" : "is", null);
      const rows = await marked.where("sequence", "<", end).orderBy("sequence", "desc").limit(MARKS_PER_READ).execute();
      return callsAt(index, scope.tenant, rows);
    });
    yield* calls;
    before = calls.at(-1)?.sequence;
  }
}
