import { chainStatus } from "../../store/integrity/status.js";
import { campaignNamed, listCampaigns } from "../campaigns/list.js";
import { entryOf, nameIn } from "../entries.js";
import { overviewOf } from "../overview.js";
import type { RecordQuery, ReportQuery } from "../queries.js";
import { findRecords, findSessions, reading, type Scope } from "../search.js";
import { timelineOf } from "../timeline.js";
import { type Campaign, type Entry, type Overview, SESSION_VERDICTS, type Timeline } from "../views.js";

const MAX_ENTRIES = 5000;
/** In a report on a period. */
const MAX_SESSIONS = 50;
const MAX_FLAGGED_ENTRIES = 50;
const PAGE_SIZE = 250;

export interface SessionReport extends Omit<Timeline, "next"> {
  /** How many of its decisions are not among `entries`. */
  readonly leftOut: number;
}

export interface Report {
  readonly version: 1;
  readonly generatedAt: number;
  readonly tenant: string;
  readonly integrity: Awaited<ReturnType<typeof chainStatus>>;
  /** Only in a report on a period. */
  readonly overview?: Overview;
  /** The gravest first. On a broken chain, every confidence is 0. */
  readonly sessions: readonly SessionReport[];
  /** Sessions that were not clean and found no room. */
  readonly hasMoreSessions: boolean;
  readonly campaigns: readonly Campaign[];
}

async function newest(scope: Scope, query: RecordQuery, max: number): Promise<Entry[]> {
  const entries: Entry[] = [];
  let before: number | undefined;
  do {
    const page = await findRecords(scope, { ...query, before, limit: Math.min(PAGE_SIZE, max - entries.length) });
    entries.unshift(...page.found.map(entryOf));
    before = page.next;
  } while (before !== undefined && entries.length < max);
  return entries;
}

async function sessionReport(scope: Scope, session: string, isWhole: boolean): Promise<SessionReport | undefined> {
  const timeline = await timelineOf(scope, { session, limit: 1 }, { fromChain: true });
  if (!timeline) return undefined;
  const { next: _next, ...rest } = timeline;
  const entries = await (isWhole
    ? newest(scope, { session }, MAX_ENTRIES)
    : newest(scope, { session, only: "flagged" }, MAX_FLAGGED_ENTRIES));
  const shown = entries.filter(({ action }) => action !== undefined).length;
  return { ...rest, entries, leftOut: Math.max(0, timeline.session.events - shown) };
}

async function gravestSessions(scope: Scope, period: Pick<ReportQuery, "since" | "until">): Promise<string[]> {
  const names = new Set<string>();
  for (const verdict of SESSION_VERDICTS.slice(1).toReversed()) {
    let before: number | undefined;
    do {
      const page = await findSessions(scope, { ...period, verdict, before });
      for (const { session } of page.sessions) names.add(session);
      if (names.size > MAX_SESSIONS) return [...names];
      before = page.next;
    } while (before !== undefined);
  }
  return [...names];
}

type Findings = Pick<Report, "overview" | "sessions" | "hasMoreSessions" | "campaigns">;

async function onSession(scope: Scope, name: string): Promise<Findings | undefined> {
  const session = await sessionReport(scope, name, true);
  if (!session) return undefined;
  const campaigns: Campaign[] = [];
  for (const each of new Set(session.entries.flatMap(({ campaign }) => campaign ?? []))) {
    const campaign = await reading(scope, (index) => campaignNamed(index, scope.tenant, each));
    if (campaign) campaigns.push(campaign);
  }
  return { sessions: [session], hasMoreSessions: false, campaigns };
}

async function onPeriod(scope: Scope, query: ReportQuery): Promise<Findings> {
  const overview = await reading(scope, (index) => overviewOf(index, scope.tenant, query));
  const { since, until } = overview;
  const names = await gravestSessions(scope, { since, until });
  const sessions: SessionReport[] = [];
  for (const name of names.slice(0, MAX_SESSIONS)) {
    const session = await sessionReport(scope, name, false);
    if (session) sessions.push(session);
  }
  const latest = await reading(scope, (index) => listCampaigns(index, scope.tenant, {}));
  const campaigns = latest.campaigns.filter(({ firstTime, lastTime }) => firstTime < until && lastTime >= since);
  return { overview, sessions, hasMoreSessions: names.length > MAX_SESSIONS, campaigns };
}

/** Verifies the tenant's whole chain. Undefined when the session is unknown, and the chain cannot be the reason. */
export async function buildReport(scope: Scope, query: ReportQuery): Promise<Report | undefined> {
  const tenant = nameIn(scope.tenant);
  const findings = await (query.session === undefined ? onPeriod(scope, query) : onSession(scope, query.session));
  const integrity = await chainStatus(scope.database, tenant);
  if (!findings && integrity.intact) return undefined;
  const { sessions = [], hasMoreSessions = false, campaigns = [], overview } = findings ?? {};
  const doubted = sessions.map((each) => ({ ...each, session: { ...each.session, confidence: 0 } }));
  return {
    ...{ version: 1, generatedAt: Date.now(), tenant, integrity, overview },
    ...{ sessions: integrity.intact ? sessions : doubted, hasMoreSessions, campaigns },
  };
}
