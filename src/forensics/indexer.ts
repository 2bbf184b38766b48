import { setImmediate as nextTurn } from "node:timers/promises";
import type { Database } from "../store/database/database.js";
import { escaped } from "../store/database/tables.js";
import { headOf, progressOf, recordsAfter, type StoredRecord, setProgress } from "../store/forensics/rows.js";
import { type IndexQueries, type IndexTables, slices, withIndex } from "../store/forensics/schema.js";
import { addressTerms, termOf } from "../store/forensics/terms.js";
import { type IndexedEntry, isFlagged, isInjection, readRecord } from "./entries.js";
import { MARK_KINDS, withMarks } from "./false-alarms/marked.js";
import { Tallies } from "./tallies.js";
import { rule } from "./verdict/rule.js";
import { extend, newSummary, rowOf, type Summary, summaryIn } from "./verdict/summaries.js";

/** One transaction, during which this process writes nothing else. */
const RECORDS_PER_BATCH = 128;
const MAX_WORDS_LENGTH = 16_000;

export const INJECTION = termOf("is", "injection");

function termsOf(record: IndexedEntry): Set<string> {
  const { destinations, named, source, endUser, traceId, findings } = record;
  const properties = {
    flagged: isFlagged(record),
    uninspected: record.status === "uninspected",
    would_have: record.wouldHave !== undefined,
    operator: record.action === undefined,
    injection: isInjection(record),
  };
  return new Set([
    ...Object.entries(properties).flatMap(([name, holds]) => (holds ? termOf("is", name) : [])),
    ...findings.filter(({ severity }) => severity !== "info").map(({ category }) => termOf("category", category)),
    ...destinations.flatMap((address) => addressTerms("destination", address)),
    ...named.flatMap((address) => addressTerms("named", address)),
    ...(source === undefined ? [] : addressTerms("source", source)),
    ...(endUser === undefined ? [] : [termOf("endUser", endUser)]),
    ...(traceId === undefined ? [] : [termOf("traceId", traceId)]),
  ]);
}

/** Text as it is searched: without letter case, invisible characters or runs of white space. */
export function searchable(text: string): string {
  return escaped(
    text
      .replaceAll(/\p{Default_Ignorable_Code_Point}/gu, "")
      .replaceAll(/\s+/g, " ")
      .trim()
      .toLowerCase(),
  );
}

function wordsOf({ passages, excerpt, destinations, source, request, note, ...record }: IndexedEntry): string {
  const spans = passages.length > 0 ? passages.map(({ span }) => span) : [record.arguments ?? excerpt];
  const texts = [...destinations, source, ...spans, request, note];
  return searchable(texts.join(" ").slice(0, MAX_WORDS_LENGTH));
}

async function summarise(
  index: IndexQueries,
  tenant: string,
  batch: readonly (readonly [StoredRecord, IndexedEntry])[],
  tallies: Tallies,
): Promise<void> {
  const summaries = new Map<string, Summary>();
  for (const names of slices([...new Set(batch.map(([{ session }]) => session))])) {
    const known = index.selectFrom("summaries").selectAll().where("tenant", "=", tenant).where("session", "in", names);
    for (const row of await known.execute()) {
      summaries.set(row.session, summaryIn(row));
      // A session counts once, at the time of its newest record.
      tallies.add(row.last_time, "session", row.verdict, -1);
    }
  }
  for (const [{ session, time }, record] of batch) {
    // What an operator does to no session in particular starts none.
    if (record.action === undefined && !summaries.has(session)) continue;
    const summary = summaries.get(session) ?? newSummary(session, time);
    summaries.set(session, summary);
    await extend(index, tenant, summary, record);
  }
  for (const { lastTime, conduct } of summaries.values()) tallies.add(lastTime, "session", rule(conduct).verdict);
  for (const slice of slices([...summaries.values()])) {
    await index
      .insertInto("summaries")
      .values(slice.map((summary) => rowOf(tenant, summary)))
      .onConflict((conflict) =>
        conflict.columns(["tenant", "session"]).doUpdateSet(({ ref }) => ({
          sequence: ref("excluded.sequence"),
          first_time: ref("excluded.first_time"),
          last_time: ref("excluded.last_time"),
          verdict: ref("excluded.verdict"),
          state: ref("excluded.state"),
          addresses: ref("excluded.addresses"),
        })),
      )
      .execute();
  }
}

/** A mark changes what the past means in every session that met its decision. */
async function outdate(index: IndexQueries, tenant: string, { id, sequence }: StoredRecord): Promise<void> {
  const met = index.selectFrom("records").select("session").where("tenant", "=", tenant).where("id", "=", id);
  const summaries = index.updateTable("summaries").set({ outdated_by: sequence }).where("tenant", "=", tenant);
  await summaries.where("session", "in", met).execute();
}

/** Reads and writes under one lock, so no record counts twice, and none is erased in between. */
async function indexBatch(index: IndexQueries, tenant: string): Promise<void> {
  const rows = await recordsAfter(index, tenant, await progressOf(index, tenant, "records"), RECORDS_PER_BATCH);
  const records = await withMarks(index, tenant, rows.map(readRecord));
  const batch = rows.map((row, at) => [row, records[at] as IndexedEntry] as const);
  const tallies = new Tallies();
  const mentions: IndexTables["mentions"][] = [];
  const wordings: IndexTables["wordings"][] = [];
  for (const [{ sequence }, record] of batch) {
    tallies.addDecision(record);
    for (const term of termsOf(record)) mentions.push({ tenant, term, sequence });
    if (record.action !== "allow" && record.kept !== "erased")
      wordings.push({ tenant, sequence, words: wordsOf(record) });
  }
  await summarise(index, tenant, batch, tallies);
  for (const row of rows.filter(({ kind }) => MARK_KINDS.includes(kind))) await outdate(index, tenant, row);
  await tallies.write(index, tenant);
  for (const slice of slices(mentions)) await index.insertInto("mentions").values(slice).execute();
  for (const slice of slices(wordings)) await index.insertInto("wordings").values(slice).execute();
  await setProgress(index, tenant, "records", rows.at(-1)?.sequence ?? (await headOf(index, tenant)));
}

/**
 * Indexes the records that there are now, and lets other work run between batches. Any number of processes may do so
 * at once. `tenant` is as stored.
 */
export async function indexAll(database: Database, tenant: string, signal?: AbortSignal): Promise<void> {
  const head = await database.read((queries) => headOf(withIndex(queries), tenant));
  const isBehind = async (): Promise<boolean> =>
    (await database.read((queries) => progressOf(withIndex(queries), tenant, "records"))) < head;
  while (!signal?.aborted && (await isBehind())) {
    await database.write((queries) => indexBatch(withIndex(queries), tenant), { durable: false });
    await nextTurn();
  }
}
