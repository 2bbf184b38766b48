import { sql } from "kysely";
import { reading } from "../forensics/search.js";
import { groupingOf } from "../forensics/stops/group.js";
import { stopOf } from "../forensics/stops/indexer.js";
import type { IndexQueries } from "../store/forensics/schema.js";
import { shortened } from "../text/shortened.js";
import type { ReviewContext } from "./context.js";
import { callsAt, type MarkedCall, stopView } from "./stops.js";
import { suggestionFor } from "./suggestion.js";
import type { Group, GroupDetail, GroupPage, GroupQuery } from "./views.js";

const GROUPS_PER_PAGE = 50;
const CALLS_PER_PAGE = 25;
/** A setting is suggested for a group's newest calls. */
const SAMPLE = 100;

interface Tally {
  readonly key: string;
  readonly calls: number;
  readonly right: number;
  readonly wrong: number;
  /** Of its newest call. */
  readonly sequence: number;
}

const TALLY = sql`group_key as key, count(*) as calls, max(sequence) as sequence,
  count(*) filter (where mark = 'right') as "right", count(*) filter (where mark = 'wrong') as wrong`;

const opening = (text: string | undefined): string | undefined => text && shortened(text.replaceAll(/\s+/g, " "), 240);

async function groupsOf(index: IndexQueries, tenant: string, tallies: readonly Tally[]): Promise<Group[]> {
  const newest = await callsAt(
    index,
    tenant,
    tallies.map(({ sequence }) => ({ sequence, mark: null, marked_by: null })),
  );
  return newest.map((call) => {
    const { key, calls, right, wrong } = tallies.find(({ sequence }) => sequence === call.sequence) as Tally;
    const reason = call.findings[0]?.reason ?? "A check of it failed";
    const example = { request: opening(call.request), arguments: opening(call.arguments) };
    return { id: call.id, key, ...groupingOf(call), reason, ...example, calls, right, wrong, lastTime: call.time };
  });
}

/** What was or would have been stopped, by tool, destination and reason. */
export function listGroups({ scope, runtime }: ReviewContext, query: GroupQuery): Promise<GroupPage> {
  const { state = "all", offset = 0, limit = GROUPS_PER_PAGE } = query;
  const { tenant } = scope;
  const all = sql`select ${TALLY} from stops where tenant = ${tenant} group by group_key`;
  const isListed = state === "all" ? sql`true` : sql`"right" + wrong < calls`;
  return reading(scope, async (index) => {
    // One pass over the index gives both: first the totals, under an empty key, and then the page.
    const { rows } = await sql<Tally>`with tallies as materialized (${all})
      select '' as key, cast(coalesce(sum(calls), 0) as bigint) as calls, count(*) as sequence,
        cast(coalesce(sum("right"), 0) as bigint) as "right", cast(coalesce(sum(wrong), 0) as bigint) as wrong from tallies
      union all select * from (
        select * from tallies where ${isListed} order by calls desc, sequence desc limit ${limit + 1} offset ${offset}
      ) as page`.execute(index);
    const { calls, right, wrong, sequence: groups } = rows.find(({ key }) => key === "") as Tally;
    const page = rows.filter(({ key }) => key !== "").sort((a, b) => b.calls - a.calls || b.sequence - a.sequence);
    return {
      groups: await groupsOf(index, tenant, page.slice(0, limit)),
      next: page.length > limit ? offset + limit : undefined,
      totals: { groups, calls, right, wrong },
      profile: runtime.policy.config.profile,
    };
  });
}

/** The group of any stopped call, with its calls and the narrowest setting that would clear it. */
export async function groupOf(context: ReviewContext, id: string, before?: number): Promise<GroupDetail | undefined> {
  const { scope } = context;
  const { tenant } = scope;
  const found = await reading(scope, async (index) => {
    const stop = await stopOf(index, tenant, id);
    if (!stop) return undefined;
    const inGroup = sql`from stops where tenant = ${tenant} and group_key = ${stop.group_key}`;
    const newest = async (limit: number, end = Number.MAX_SAFE_INTEGER): Promise<MarkedCall[]> => {
      // By way of the group's own index, which SQLite would pass over for the order of the table's key.
      const sequences = sql<number>`(select sequence ${inGroup} and sequence < ${end} order by sequence desc limit ${limit})`;
      const stops = index
        .selectFrom("stops")
        .selectAll()
        .where("tenant", "=", tenant)
        .where("sequence", "in", sequences);
      return callsAt(index, tenant, await stops.orderBy("sequence", "desc").execute());
    };
    const [group] = await groupsOf(
      index,
      tenant,
      (await sql<Tally>`select ${TALLY} ${inGroup} group by group_key`.execute(index)).rows,
    );
    const sample = await newest(SAMPLE);
    return group && { group, sample, page: before === undefined ? sample : await newest(CALLS_PER_PAGE + 1, before) };
  });
  if (!found) return undefined;
  const { group, sample, page } = found;
  return {
    group,
    calls: page.slice(0, CALLS_PER_PAGE).map(stopView),
    next: page[CALLS_PER_PAGE] && page[CALLS_PER_PAGE - 1]?.sequence,
    suggestion: await suggestionFor(context, sample),
  };
}
