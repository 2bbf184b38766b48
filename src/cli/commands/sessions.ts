import { deciderOf } from "../../core/decision.js";
import { InputError } from "../../core/errors.js";
import type { SessionQuery } from "../../forensics/queries.js";
import { findSessions, PAGE_SIZE, type Scope } from "../../forensics/search.js";
import { timelineOf } from "../../forensics/timeline.js";
import type { Entry, SessionView, Timeline } from "../../forensics/views.js";
import { excerpt, indent, table } from "../format.js";
import { defanged, investigate, type ReaderOptions, timeOf } from "../investigate.js";
import { print, printJson, tell } from "../terminal.js";

type Options = ReaderOptions & Pick<SessionQuery, "verdict">;

const percent = (share: number): string => `${Math.round(share * 100)}%`;

async function list(scope: Scope, { verdict, since, until, json, limit = PAGE_SIZE }: Options): Promise<void> {
  const all: SessionView[] = [];
  let before: number | undefined;
  do {
    const page = await findSessions(scope, { verdict, since, until, before, limit: Math.min(250, limit - all.length) });
    all.push(...page.sessions);
    before = page.next;
  } while (before !== undefined && all.length < limit);
  if (json) return print(all.map((session) => JSON.stringify(session)));
  if (all.length === 0) return tell("No sessions.");
  const rows = all.map(({ verdict, confidence, lastTime, events, flagged, stopped, session }) =>
    [verdict, percent(confidence), timeOf(lastTime), events, flagged, stopped, defanged(session)].map(String),
  );
  await print(table([["verdict", "confidence", "last seen", "events", "flagged", "stopped", "session"], ...rows]));
  if (before !== undefined) tell("There are more: raise --limit.");
}

function entryLines(entry: Entry): string[] {
  const { sequence, time, kind, tool, server, from, agent, action, wouldHave, actor } = entry;
  const outcome = action === undefined ? `by ${actor}` : wouldHave ? `${action} (would ${wouldHave})` : action;
  const subject = [kind, tool, server && `on ${server}`, from && `from ${from}`, agent && `(${agent})`]
    .filter(Boolean)
    .join(" ");
  const reasons = entry.findings.filter(({ severity }) => severity !== "info").map(({ reason }) => reason);
  const details = [
    ...[...new Set(reasons)].map((reason) => ["why", reason]),
    ["decided by", deciderOf(entry)],
    ...entry.passages.map(({ span }) => ["span", excerpt(span, 300)]),
    ["source", entry.source ?? ""],
    ["arguments", excerpt(entry.arguments ?? "", 300)],
    ["goes to", entry.destinations.join(", ")],
    ["request", excerpt(entry.request ?? "", 300)],
    ["campaign", entry.campaign ?? ""],
    ["note", entry.note ?? ""],
  ];
  return [
    `${sequence}  ${timeOf(time)}  ${outcome}  ${subject}`,
    ...(action === "allow" ? [] : indent(table(details.filter(([, value]) => value)), 4)),
  ];
}

function timelineLines({ session, reasoning, graph, entries }: Timeline): string[] {
  const { added, suspected, summary, advice } = reasoning;
  const label = (id: string): string | undefined => graph.nodes.find((node) => node.id === id)?.label;
  const facts = [
    ["suspected turn", suspected ? `record ${suspected.sequence}` : ""],
    ["new tools", added.tools.join(", ")],
    ["new destinations", added.destinations.join(", ")],
    ...graph.edges.map(({ from, to }) => ["way", `${label(from)}  =>  ${label(to)}`]),
    ...advice.map((step) => ["to do", step]),
  ];
  return [
    `${session.session}: ${session.verdict} (${percent(session.confidence)})`,
    summary,
    ...indent(table(facts.filter(([, value]) => value))),
    "",
    ...entries.flatMap(entryLines),
  ];
}

export function sessions(name: string | undefined, options: Options): Promise<void> {
  return investigate(options, { campaigns: name !== undefined }, async (scope) => {
    if (name === undefined) return list(scope, options);
    const timeline = await timelineOf(scope, { session: name, limit: options.limit ?? PAGE_SIZE });
    if (!timeline) throw new InputError(`No session is named ${name}. \`taintline sessions\` lists them.`);
    await (options.json ? printJson(timeline) : print(timelineLines(timeline).map(defanged)));
    if (timeline.next !== undefined) tell("It has earlier records: raise --limit.");
  });
}
