import { vi } from "vitest";
import { decision, entry, finding, QUEUED } from "../samples.js";
import { psql } from "../servers.js";
import { shell } from "../support.js";

export const DAY = 24 * 60 * 60 * 1000;

export async function fill(store, count, more = {}) {
  for (let index = 0; index < count; index++) {
    const flagged = index % 7 === 0 && { action: "redact", tier: "block", findings: [finding({ span: [0, 5] })] };
    await store.append(entry({ decision: decision({ id: `d${index}`, ...flagged }), ...more }), QUEUED);
  }
  await store.flush();
}

export async function daysAgo(days, work) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() - days * DAY });
  try {
    await work();
  } finally {
    vi.useRealTimers();
  }
}

export async function tamper({ dataDir, databaseUrl }, statements) {
  await (databaseUrl ? psql(databaseUrl, statements) : shell(dataDir).exec(statements));
}

export async function countOf({ database }, table) {
  return (await database.read((queries) => queries.selectFrom(table).select("tenant").execute())).length;
}
