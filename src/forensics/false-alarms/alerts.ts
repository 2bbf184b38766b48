import type { EventKind } from "../../core/event.js";
import type { Database, Queries } from "../../store/database/database.js";
import { toColumn, toOptionalColumn } from "../../store/database/tables.js";
import { sequencesOf } from "../../store/forensics/rows.js";
import { withIndex } from "../../store/forensics/schema.js";
import { sightingOf } from "../alerts/alert.js";
import { alertWith, groupOf, save } from "../alerts/table.js";
import type { AlertView } from "../alerts/views.js";
import type { IndexedEntry } from "../entries.js";
import { entriesAt } from "../search.js";

const PAGE_SIZE = 64;

function groupOfRecord({ gate, action, failures, ...record }: IndexedEntry): string | undefined {
  if (!gate || !action) return undefined;
  const decision = { ...record, gate, action, failures: failures.length > 0 ? failures : undefined };
  return groupOf(sightingOf({ ...record, kind: record.kind as EventKind }, decision));
}

/** An alert counts the newest records of its group. */
async function isAllMarked(queries: Queries, tenant: string, alert: AlertView): Promise<boolean> {
  const index = withIndex(queries);
  const tool = toOptionalColumn(alert.tool);
  for (let left = alert.count, before = Number.MAX_SAFE_INTEGER; ; ) {
    const rows = await index
      .selectFrom("records")
      .select("sequence")
      .where((each) =>
        each.and({ tenant, session: toColumn(alert.session), gate: alert.gate, action: alert.action, tool }),
      )
      .where("sequence", "<", before)
      .orderBy("sequence", "desc")
      .limit(PAGE_SIZE)
      .execute();
    for (const record of (
      await entriesAt(
        index,
        tenant,
        rows.map(({ sequence }) => sequence),
      )
    ).reverse()) {
      before = record.sequence;
      if (groupOfRecord(record) !== groupOf(alert)) continue;
      if (record.falseAlarm !== "marked") return false;
      if (--left === 0) return true;
    }
    if (rows.length < PAGE_SIZE) return true;
  }
}

async function reopen(queries: Queries, tenant: string, record: IndexedEntry): Promise<void> {
  const rows = await queries
    .selectFrom("alerts")
    .select("body")
    .where((each) => each.and({ tenant: toColumn(tenant), session: toColumn(record.session) }))
    .execute();
  const [closed] = rows
    .map(({ body }): AlertView => JSON.parse(body))
    .filter((alert) => groupOf(alert) === groupOfRecord(record) && (alert.closedTime ?? 0) >= record.time)
    .sort((a, b) => a.firstTime - b.firstTime);
  if (!closed?.isFalseAlarm) return;
  const { closedBy: _by, closedTime: _time, isFalseAlarm: _why, ...alert } = closed;
  await save(queries, tenant, { ...alert, state: "open" });
}

/** After a decision was marked or its mark undone: closes the alerts that only false alarms are left in, or reopens. */
export function reviseAlerts(database: Database, tenant: string, decision: string, by: string): Promise<void> {
  const revise = async (queries: Queries): Promise<void> => {
    const [index, stored] = [withIndex(queries), toColumn(tenant)];
    for (const record of await entriesAt(index, stored, await sequencesOf(index, stored, toColumn(decision)))) {
      const group = groupOfRecord(record);
      const open = group && (await alertWith(queries, tenant, "open_group", group));
      if (open && record.falseAlarm === "marked" && (await isAllMarked(queries, stored, open)))
        await save(queries, tenant, {
          ...open,
          state: "closed",
          closedBy: by,
          closedTime: Date.now(),
          isFalseAlarm: true,
        });
      else if (group && !open && record.falseAlarm !== "marked") await reopen(queries, tenant, record);
    }
  };
  return database.write(revise, { durable: true });
}
