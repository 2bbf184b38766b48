// Times the queries behind each page of the dashboard on a large record.
// Usage: npx tsx bench/record.ts [RECORDS] [FOLDER]. A folder that is given is kept, and filled only once.
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { table } from "../src/cli/format.js";
import { listCampaigns } from "../src/forensics/campaigns/list.js";
import { Forensics } from "../src/forensics/forensics.js";
import { overviewOf } from "../src/forensics/overview.js";
import type { RecordQuery, SessionQuery } from "../src/forensics/queries.js";
import { findRecords, findSessions, reading, type Scope } from "../src/forensics/search.js";
import { timelineOf } from "../src/forensics/timeline.js";
import { openDatabase } from "../src/store/database/connect.js";
import { DATABASE_FILE } from "../src/store/database/database.js";
import { headOf } from "../src/store/forensics/rows.js";
import { withIndex } from "../src/store/forensics/schema.js";
import { DAYS, fill, LONG_SESSION, RARE_DESTINATION } from "./record/fill.js";

const RUNS = 7;
const NEVER_MEET = { gate: "read", kind: "tool_call" } as const;
const DAY = 86_400_000;

const [size = "1000000", kept] = process.argv.slice(2);
const dataDir = kept ?? mkdtempSync(join(tmpdir(), "taintline-bench-"));
const { database } = await openDatabase({ dataDir });
const forensics = new Forensics({ database });

/** `cpuMs` leaves out the time that other programs had the processor. */
async function timed<T>(work: () => Promise<T>): Promise<{ result: T; ms: number; cpuMs: number }> {
  const [startedAt, used] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(used);
  return { result, ms: performance.now() - startedAt, cpuMs: (user + system) / 1000 };
}

/** A search that is cut short by its time budget is followed up, so the figure is for a full page or the end. */
async function wholePage(page: (before?: number) => Promise<{ rows: unknown[]; next?: number }>): Promise<unknown[]> {
  let { rows, next } = await page();
  while (rows.length < 50 && next !== undefined) {
    const more = await page(next);
    [rows, next] = [[...rows, ...more.rows], more.next];
  }
  return rows;
}

type Page = (scope: Scope) => Promise<readonly unknown[] | undefined>;

const search =
  (query: RecordQuery): Page =>
  (scope) =>
    wholePage((before) => findRecords(scope, { ...query, before }).then(({ found, next }) => ({ rows: found, next })));
const sessions =
  (query: SessionQuery): Page =>
  (scope) =>
    wholePage((before) =>
      findSessions(scope, { ...query, before }).then((page) => ({ rows: page.sessions, next: page.next })),
    );
const overview =
  (days: number): Page =>
  async (scope) => {
    await reading(scope, (index) => overviewOf(index, scope.tenant, { since: Date.now() - days * DAY }));
    await sessions({ verdict: "not_clean" })(scope);
    return search({})(scope);
  };
const timeline =
  (session: string): Page =>
  async (scope) =>
    (await timelineOf(scope, { session }))?.entries;

if ((await database.read((queries) => headOf(withIndex(queries), "default"))) === 0) {
  await fill(database, Number(size));
  const { cpuMs } = await timed(() => forensics.complete("default", { campaigns: true }));
  console.log(`Indexed ${Math.round((Number(size) / cpuMs) * 1000)} records per second of processor time`);
}
const scope = await forensics.complete("default", { campaigns: true });
const [attacked] = (await findSessions(scope, { verdict: "contained", limit: 1 })).sessions;
const campaigns: Page = async () => (await reading(scope, (index) => listCampaigns(index, "default", {}))).campaigns;
const [campaign] = (await reading(scope, (index) => listCampaigns(index, "default", { limit: 1 }))).campaigns;

const PAGES: Record<string, Page> = {
  "overview, a day": overview(1),
  "overview, a week": overview(7),
  "overview, everything": overview(DAYS + 1),
  sessions: sessions({}),
  "sessions, compromised": sessions({ verdict: "compromised" }),
  "sessions, by a name that none has": sessions({ q: "nobody" }),
  "timeline, an attack": timeline(attacked?.session ?? ""),
  "timeline, 2% of the record": timeline(LONG_SESSION),
  campaigns,
  "a campaign's sightings": search({ campaign: campaign?.name }),
  "search, a domain": search({ destination: "drop7.example" }),
  "search, the oldest destination": search({ q: RARE_DESTINATION }),
  "search, a source": search({ source: "site12.example" }),
  "search, common words": search({ q: "previous instructions" }),
  "search, words that none has": search({ q: "no such words" }),
  "filters, held calls of one tool": search({ action: "hold", tool: "send_6", agent: "agent-4" }),
  "filters, a day three weeks ago": search({ since: Date.now() - 22 * DAY, until: Date.now() - 21 * DAY }),
  "common filters that never meet, first answer": async (scope) => (await findRecords(scope, NEVER_MEET)).found,
  "common filters that never meet, to the end": search(NEVER_MEET),
};

const rows = [["page", "rows", "median ms", "slowest ms", "median CPU ms", "longest stall ms"]];
for (const [name, page] of Object.entries(PAGES)) {
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    await new Promise((resolve) => setTimeout(resolve, 5));
    const answer = async (): ReturnType<Page> =>
      JSON.parse(JSON.stringify(await page(await forensics.recent("default"))));
    runs.push(await timed(answer));
  }
  stalls.disable();
  const median = (values: number[]): number => values.sort((a, b) => a - b)[RUNS >> 1] ?? 0;
  const times = runs.map(({ ms }) => ms);
  const figures = [median(times), Math.max(...times), median(runs.map(({ cpuMs }) => cpuMs)), stalls.max / 1e6];
  rows.push([name, String(runs[0]?.result?.length), ...figures.map((figure) => figure.toFixed(0))]);
}
const records = await reading(scope, (index) => headOf(index, "default"));
await database.close();
console.log(`${records} records in ${Math.round(statSync(join(dataDir, DATABASE_FILE)).size / 1e6)} MB`);
console.log(table(rows).join("\n"));
if (!kept) rmSync(dataDir, { recursive: true });
