import { InputError } from "../../core/errors.js";
import { campaignNamed, listCampaigns } from "../../forensics/campaigns/list.js";
import { reading } from "../../forensics/search.js";
import type { Campaign } from "../../forensics/views.js";
import { counted, excerpt, indent, table } from "../format.js";
import { defanged, investigate, type ReaderOptions, timeOf } from "../investigate.js";
import { print, printJson, tell } from "../terminal.js";

function campaignLines(campaign: Campaign, sampleLength: number): string[] {
  const { name, sightings, sessions, firstTime, lastTime, sample = "" } = campaign;
  const listed = (counts: Campaign["sources"]): string =>
    counts.map(({ name, count }) => `${name} (${count})`).join(", ");
  const details = [
    ["seen", `${timeOf(firstTime)} to ${timeOf(lastTime)}`],
    ["text", excerpt(sample, sampleLength)],
    ["sources", listed(campaign.sources)],
    ["targets", listed(campaign.targets)],
    ["names", listed(campaign.destinations)],
  ];
  return [
    `${name}  ${counted(sightings, "sighting")} in ${counted(sessions, "session")}`,
    ...indent(table(details.filter(([, value]) => value))).map(defanged),
  ];
}

export function campaigns(name: string | undefined, options: ReaderOptions): Promise<void> {
  const show = (campaign: Campaign, sampleLength: number): Promise<void> =>
    options.json ? printJson(campaign) : print(campaignLines(campaign, sampleLength));
  return investigate(options, { campaigns: true }, async (scope) => {
    if (name !== undefined) {
      const campaign = await reading(scope, (index) => campaignNamed(index, scope.tenant, name));
      if (!campaign) throw new InputError(`No campaign is named ${name}. \`taintline campaigns\` lists them.`);
      return show(campaign, 1000);
    }
    const page = await reading(scope, (index) => listCampaigns(index, scope.tenant, { limit: options.limit }));
    for (const campaign of page.campaigns) await show(campaign, 120);
    if (page.campaigns.length === 0 && !options.json) tell("No campaigns.");
    if (page.next !== undefined) tell("There are more: raise --limit.");
  });
}
