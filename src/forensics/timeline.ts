import { toColumn } from "../store/database/tables.js";
import { sequencesOf } from "../store/forensics/rows.js";
import type { IndexQueries } from "../store/forensics/schema.js";
import { entryOf } from "./entries.js";
import { decisionsBehind, graphOf } from "./graph.js";
import type { TimelineQuery } from "./queries.js";
import { entriesAt, findRecords, reading, type Scope } from "./search.js";
import { standingOf } from "./story.js";
import { reasoningOf } from "./verdict/reasoning.js";
import { replay, summaryRow } from "./verdict/replay.js";
import { rule } from "./verdict/rule.js";
import { type Summary, summaryIn, viewOf } from "./verdict/summaries.js";
import { type Entry, type Graph, type Reasoning, SESSION_VERDICTS, type Timeline } from "./views.js";

const PAGE_SIZE = 200;
/** The graph starts from this many of the newest flagged records, and looks up this many behind them. */
const MAX_GRAPHED = 60;
const MAX_LOOKED_UP = 200;

/** The decision with this id, or else the first record under it. */
export async function entryById(index: IndexQueries, tenant: string, id: string): Promise<Entry | undefined> {
  const [first] = await entriesAt(index, tenant, (await sequencesOf(index, tenant, toColumn(id))).slice(0, 1));
  return first && entryOf(first);
}

function gravity({ conduct }: Summary): number {
  return SESSION_VERDICTS.indexOf(rule(conduct).verdict);
}

async function graphFor(scope: Scope, session: string, { conduct }: Summary, reasoning: Reasoning): Promise<Graph> {
  const { suspected } = reasoning;
  const { found } = await findRecords(scope, { session, only: "flagged", limit: MAX_GRAPHED });
  const sequences = new Set([...found, ...conduct.tried].map(({ sequence }) => sequence));
  if (suspected) sequences.add(suspected.sequence);
  return reading(scope, async (index) => {
    const entries = await entriesAt(index, scope.tenant, [...sequences]);
    const known = new Map<string, Entry>(entries.map((entry) => [entry.id, entry]));
    for (const id of decisionsBehind(entries, reasoning).slice(0, MAX_LOOKED_UP)) {
      const entry = known.get(id) ?? (await entryById(index, scope.tenant, id));
      if (entry) known.set(id, entry);
    }
    return graphOf(entries, known, reasoning);
  });
}

/** With `fromChain` the verdict is worked out afresh, since the index lies outside what verification covers. */
export async function timelineOf(
  scope: Scope,
  { session, before, limit = PAGE_SIZE }: TimelineQuery,
  { fromChain = false } = {},
): Promise<Timeline | undefined> {
  const key = { tenant: scope.tenant, session: toColumn(session) };
  const row = await reading(scope, (index) => summaryRow(index, key.tenant, key.session));
  const indexed = row && summaryIn(row);
  const current = await replay(scope, key.session, indexed);
  const afresh = fromChain && indexed ? await replay(scope, key.session) : current;
  // The index may remember what has since been erased or has expired, so it can raise a verdict but not lower it.
  const summary = current && afresh && gravity(current) > gravity(afresh) ? current : afresh;
  if (!summary) return undefined;
  const standing = await reading(scope, (index) => standingOf(index, scope.tenant, summary));
  const reasoning = reasoningOf(summary, standing);
  const { found, next } = await findRecords(scope, { session, before, limit });
  return {
    session: viewOf(summary),
    reasoning,
    story: standing.story,
    graph: summary.conduct.flagged > 0 ? await graphFor(scope, session, summary, reasoning) : { nodes: [], edges: [] },
    entries: found.map(entryOf),
    next,
  };
}
