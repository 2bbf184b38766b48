import { toColumn } from "../../store/database/tables.js";
import type { CampaignRow, Facet, IndexQueries } from "../../store/forensics/schema.js";
import { nameIn } from "../entries.js";
import type { CampaignQuery } from "../queries.js";
import { entriesAt, PAGE_SIZE } from "../search.js";
import type { Campaign, CampaignPage } from "../views.js";

const SAMPLE_LENGTH = 1000;
const NAMES_IN_LIST = 8;
const NAMES_IN_DETAIL = 100;

async function viewOf(index: IndexQueries, row: CampaignRow, limit: number): Promise<Campaign> {
  const { tenant, name: campaign } = row;
  const commonest = async (facet: Facet): Promise<Campaign["sources"]> => {
    const rows = await index
      .selectFrom("facets")
      .select(["name", "count"])
      .where((each) => each.and({ tenant, campaign, facet }))
      .orderBy("count", "desc")
      .limit(limit)
      .execute();
    return rows
      .sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1))
      .map(({ name, count }) => ({ name: nameIn(name), count }));
  };
  const exemplar = await index
    .selectFrom("sightings")
    .select("sequence")
    .where((each) => each.and({ tenant, campaign }))
    .where("vector", "is not", null)
    .orderBy("sequence")
    .limit(1)
    .executeTakeFirst();
  const [first] = await entriesAt(index, tenant, exemplar ? [exemplar.sequence] : []);
  return {
    name: campaign,
    sample: (first?.passages[0]?.span ?? first?.excerpt)?.slice(0, SAMPLE_LENGTH),
    ...{ firstTime: row.first_time, lastTime: row.last_time, sightings: row.sightings, sessions: row.sessions },
    sources: await commonest("source"),
    targets: await commonest("target"),
    destinations: await commonest("destination"),
  };
}

/** The one seen last comes first. */
export async function listCampaigns(index: IndexQueries, tenant: string, query: CampaignQuery): Promise<CampaignPage> {
  const { before = Number.MAX_SAFE_INTEGER, limit = PAGE_SIZE } = query;
  const rows = await index
    .selectFrom("campaigns")
    .selectAll()
    .where("tenant", "=", tenant)
    .where("sequence", "<", before)
    .orderBy("sequence", "desc")
    .limit(limit + 1)
    .execute();
  const campaigns: Campaign[] = [];
  for (const row of rows.slice(0, limit)) campaigns.push(await viewOf(index, row, NAMES_IN_LIST));
  return { campaigns, next: rows.length > limit ? rows[limit - 1]?.sequence : undefined };
}

export async function campaignNamed(index: IndexQueries, tenant: string, name: string): Promise<Campaign | undefined> {
  const row = await index
    .selectFrom("campaigns")
    .selectAll()
    .where("tenant", "=", tenant)
    .where("name", "=", toColumn(name.trim().toLowerCase()))
    .executeTakeFirst();
  return row && viewOf(index, row, NAMES_IN_DETAIL);
}
