import { toColumn } from "../../store/database/tables.js";
import { type IndexQueries, slices } from "../../store/forensics/schema.js";
import { type IndexedEntry, isFlagged, nameIn } from "../entries.js";

export const MARK_KINDS = ["mark_false_alarm", "unmark_false_alarm"];

/** Says of each record whether it stands marked now. A mark follows a decision into every session that repeats it. */
export async function withMarks(
  index: IndexQueries,
  tenant: string,
  records: readonly IndexedEntry[],
): Promise<IndexedEntry[]> {
  const marked = new Map<string, boolean>();
  for (const ids of slices([...new Set(records.filter(isFlagged).map(({ id }) => toColumn(id)))])) {
    const rows = await index
      .selectFrom("records")
      .select(["id", "kind", "sequence"])
      .where("tenant", "=", tenant)
      .where("id", "in", ids)
      .where("actor", "is not", null)
      .execute();
    for (const { id, kind } of rows.sort((a, b) => a.sequence - b.sequence))
      if (MARK_KINDS.includes(kind)) marked.set(nameIn(id), kind === "mark_false_alarm");
  }
  return records.map((each) => (isFlagged(each) && marked.get(each.id) ? { ...each, falseAlarm: "marked" } : each));
}
