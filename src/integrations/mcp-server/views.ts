import type { Decision } from "../../core/decision.js";
import type { Report } from "../../forensics/report/build.js";
import type { Entry, Reasoning, SessionView, Timeline } from "../../forensics/views.js";
import type { Names } from "./names.js";

// A model reads these, so each field is picked by hand: numbers, fixed words and checked names. Recorded text,
// arguments, notes and reasons, which can name a source, are left out, and so is any field that the record gains later.

const MAX_FINDINGS = 50;
const MAX_REPORT_EVENTS = 20;

const timeOf = (ms: number): string => new Date(ms).toISOString();

export function decisionView({ status, verdict, trust, findings, failures }: Decision): object {
  return {
    ...{ status, verdict, trust },
    findings: findings
      .slice(0, MAX_FINDINGS)
      .map(({ category, severity, detector, reason, span }) => ({ category, severity, detector, reason, span })),
    findingsLeftOut: Math.max(0, findings.length - MAX_FINDINGS),
    failedDetectors: failures?.map(({ detector }) => detector),
  };
}

export function sessionView(view: SessionView, names: Names): object {
  const { verdict, confidence, events, flagged, stopped, uninspected } = view;
  return {
    session: names.show(view.session),
    ...{ verdict, confidence, events, flagged, stopped, uninspected },
    first: timeOf(view.firstTime),
    last: timeOf(view.lastTime),
    agents: view.agents.map((agent) => names.show(agent)),
  };
}

function eventView(entry: Entry, names: Names): object {
  const { sequence, kind, gate, action, wouldHave, status, trust } = entry;
  const name = (text?: string): string | undefined => text && names.show(text);
  const domains = entry.destinations.flatMap((address) => names.domain(address) ?? []);
  const findings = entry.findings.map(({ severity, category }) => `${severity} ${names.show(category)}`);
  return {
    ...{ sequence, time: timeOf(entry.time), kind, gate, action, wouldHave, status, trust },
    ...{ tool: name(entry.tool), agent: name(entry.agent), from: name(entry.from), campaign: name(entry.campaign) },
    findings: findings.length > 0 ? [...new Set(findings)] : undefined,
    destinations:
      entry.destinations.length > 0 ? { count: entry.destinations.length, domains: [...new Set(domains)] } : undefined,
    chosenBy: entry.origins.length > 0 ? [...new Set(entry.origins.map(({ origin }) => origin))] : undefined,
  };
}

function reasoningView({ summary, advice, suspected, wentThrough }: Reasoning): object {
  return { summary, adviceForTheUser: advice, suspectedSequence: suspected?.sequence, wentThrough };
}

export function timelineView({ session, reasoning, entries, next }: Timeline, names: Names): object {
  return {
    ...sessionView(session, names),
    ...reasoningView(reasoning),
    timeline: entries.map((entry) => eventView(entry, names)),
    next,
  };
}

export function reportView({ generatedAt, integrity, overview, ...report }: Report, names: Names): object {
  const counts = (tallies: readonly { name: string; count: number }[]): object =>
    Object.fromEntries(tallies.map(({ name, count }) => [names.show(name), count]));
  return {
    generatedAt: timeOf(generatedAt),
    record: { intact: integrity.intact, verified: integrity.records, firstAltered: integrity.fault?.sequence },
    period: overview && {
      ...{ since: timeOf(overview.since), until: timeOf(overview.until) },
      ...{ decisions: overview.decisions, uninspected: overview.uninspected, sessions: overview.sessions },
      ...{ byAction: counts(overview.byAction), byCategory: counts(overview.byCategory) },
    },
    sessions: report.sessions.map(({ session, reasoning, entries }) => ({
      ...sessionView(session, names),
      ...reasoningView(reasoning),
      newestFlagged: entries
        .filter(({ action }) => action !== "allow")
        .slice(-MAX_REPORT_EVENTS)
        .map((entry) => eventView(entry, names)),
    })),
    hasMoreSessions: report.hasMoreSessions,
    campaigns: report.campaigns.map(({ name, sightings, sessions, lastTime }) => ({
      ...{ name: names.show(name), sightings, sessions, last: timeOf(lastTime) },
    })),
  };
}
