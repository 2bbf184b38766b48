// Times a trial on 100,000 stored calls, and the review pages, on a large record.
// Usage: npx tsx bench/review.ts [RECORDS] [FOLDER]. A folder that is given is kept, and filled only once.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { pino } from "pino";
import { table } from "../src/cli/format.js";
import type { DecisionEntry } from "../src/core/store.js";
import { Forensics } from "../src/forensics/forensics.js";
import { openGateway } from "../src/gateway.js";
import { parseConfig } from "../src/policy/settings/index.js";
import type { Group, GroupPage, Trial } from "../src/review/views.js";
import { startServer } from "../src/server/start.js";
import { discardingStore } from "../src/store/discard.js";
import { headOf } from "../src/store/forensics/rows.js";
import { withIndex } from "../src/store/forensics/schema.js";
import { openStore } from "../src/store/open.js";
import { pendingDraft } from "../src/store/record/draft.js";
import { play } from "./fortnight/play.js";
import { trafficOf } from "./fortnight/traffic.js";
import { fill } from "./record/fill.js";

const TOKEN = "operator-token-of-the-benchmark";
const [size = "1000000", kept] = process.argv.slice(2);
const dataDir = kept ?? mkdtempSync(join(tmpdir(), "taintline-bench-"));
const settings = { profile: "observe", judge: { use: "off" }, detectors: { enabled: false, deadlineMs: 600_000 } };

/** The fortnight's first week, as the real gate decides it. The record is that week many times over. */
async function week(): Promise<DecisionEntry[]> {
  const entries: DecisionEntry[] = [];
  const append = async (entry: object): Promise<void> => void entries.push(entry as DecisionEntry);
  const gateway = await openGateway(parseConfig(settings), { store: { ...discardingStore(), append } });
  await play(gateway, trafficOf(1), "week").finally(gateway.close);
  return entries.map((entry) => ({
    ...entry,
    session: `${entry.session}-#`,
    decision: { ...entry.decision, id: `${entry.decision.id}-#` },
  }));
}

const config = parseConfig({ ...settings, dataDir, server: { port: 0, knownUpstreams: false } });
const store = await openStore(config);
const head = (): Promise<number> => store.database.read((queries) => headOf(withIndex(queries), "default"));
if ((await head()) === 0)
  await fill(
    store.database,
    Number(size),
    (await week()).map((entry) => pendingDraft(entry, "evidence").build()),
  );
await new Forensics(store).complete("default", { campaigns: true });
const gateway = await openGateway(config, { store });
const server = await startServer(gateway, { operatorToken: TOKEN, log: pino({ enabled: false }) });

async function ask<T>(route: string, body?: object): Promise<T> {
  const sending = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`${server.url}/api/v1/${route}`, {
    ...sending,
    headers: { authorization: `Bearer ${TOKEN}` },
  });
  if (!response.ok) throw new Error(await response.text());
  return (response.status === 204 ? undefined : await response.json()) as T;
}

const rows = [["request", "over", "median ms", "slowest ms", "median CPU ms", "longest stall ms"]];

/** The processor's time is this process's, and leaves out the encoder's. */
async function time(name: string, runs: number, work: () => Promise<string>): Promise<void> {
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  const [times, cpuTimes]: [number[], number[]] = [[], []];
  let over = "";
  stalls.enable();
  for (let run = 0; run < runs; run++) {
    const [startedAt, used] = [performance.now(), process.cpuUsage()];
    over = await work();
    const { user, system } = process.cpuUsage(used);
    times.push(performance.now() - startedAt);
    cpuTimes.push((user + system) / 1000);
  }
  stalls.disable();
  const median = (values: number[]): number => values.toSorted((a, b) => a - b)[runs >> 1] ?? 0;
  rows.push([
    name,
    over,
    ...[median(times), Math.max(...times), median(cpuTimes), stalls.max / 1e6].map((ms) => ms.toFixed(0)),
  ]);
}

const list = async (query = ""): Promise<string> => {
  const { totals } = await ask<GroupPage>(`review${query}`);
  return `${totals.calls} stops in ${totals.groups} groups`;
};
const trying = (changed: string) => async (): Promise<string> => {
  const { stopped, cleared, added, attacks } = await ask<Trial>("trials", { settings: changed });
  return `${stopped.of} calls (${cleared.calls + added.calls} change), ${attacks.of} attacks`;
};
const largest = (await ask<GroupPage>("review")).groups[0] as Group;
await time("the groups", 7, list);
await time("the groups to review", 7, () => list("?state=unmarked"));
await time("the largest group", 7, () => ask(`review/${largest.id}`).then(() => `${largest.calls} stops`));
await time("marking it, then the groups", 7, () =>
  ask("marks", { decision: largest.id, mark: "wrong", group: true }).then(() => list()),
);
await time("trial: an allow-list", 3, trying('tools: { send_email: { allow: ["@swiftparcel.example"] } }'));
await time("trial: trust in records", 3, trying("tools: { search_kb: { trust: records } }"));
await time("trial: known recipients", 3, trying('calls: { knownRecipients: ["@swiftparcel.example"] }'));
await time("trial: a rule", 3, trying(`rules: [{ name: pay, when: '"pay" in call.capabilities', action: hold }]`));
await time("trial: strict", 3, trying("profile: strict"));

console.log(`${await head()} records`);
console.log(table(rows).join("\n"));
await server.close();
await gateway.close();
if (!kept) rmSync(dataDir, { recursive: true });
