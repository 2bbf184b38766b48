import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Campaign, CampaignPage as Listing, RecordPage } from "../../../src/forensics/views.js";
import { useApi } from "../api/use-api.js";
import { Time } from "../components/badges.js";
import { Tallies } from "../components/charts.js";
import { Card, Empty, Fact, Loaded, Page, Pager } from "../components/layout.js";
import { Records } from "../components/records.js";
import { Name, Quote, Text } from "../components/text.js";
import { counted } from "../format.js";
import { campaignLink, searchLink, useQuery } from "../links.js";

function Sightings({ campaign }: { readonly campaign: Campaign }): ReactNode {
  return (
    <>
      <Fact name="Seen">
        {counted(campaign.sightings, "time")} in {counted(campaign.sessions, "session")}
      </Fact>
      <Fact name="First">
        <Time at={campaign.firstTime} />
      </Fact>
      <Fact name="Last">
        <Time at={campaign.lastTime} />
      </Fact>
    </>
  );
}

function Leading({ name, tallies }: { readonly name: string; readonly tallies: Campaign["sources"] }): ReactNode {
  if (!tallies[0]) return null;
  return (
    <Fact name={name}>
      <Name>{tallies[0].name}</Name> {tallies.length > 1 && `and ${tallies.length - 1} more`}
    </Fact>
  );
}

function Summary({ campaign }: { readonly campaign: Campaign }): ReactNode {
  return (
    <article className="card">
      <h2>
        <Link href={campaignLink(campaign.name)}>
          <Text>{campaign.name}</Text>
        </Link>
      </h2>
      {campaign.sample && <Quote>{campaign.sample}</Quote>}
      <dl className="facts across">
        <Sightings campaign={campaign} />
        <Leading name="Sources" tallies={campaign.sources} />
        <Leading name="Targets" tallies={campaign.targets} />
      </dl>
    </article>
  );
}

export function Campaigns(): ReactNode {
  const [{ before }] = useQuery();
  const answer = useApi<Listing>("campaigns", { before, limit: 25 });
  return (
    <Page title="Campaigns" lead="Injections that say the same thing, grouped across sessions.">
      <Loaded answer={answer}>
        {({ campaigns, next }) => (
          <>
            {campaigns.length === 0 && <Empty>No campaign yet.</Empty>}
            {campaigns.map((campaign) => (
              <Summary key={campaign.name} campaign={campaign} />
            ))}
            <Pager next={next} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

export function CampaignPage(): ReactNode {
  const [{ name = "Campaign", before }] = useQuery();
  const answer = useApi<Campaign>(`campaigns/${encodeURIComponent(name)}`);
  const sightings = useApi<RecordPage>("records", { campaign: name, before, limit: 50 });
  return (
    <Page title={name} lead="A campaign: injections that say the same thing.">
      <Loaded answer={answer}>
        {(campaign) => (
          <>
            <Card title="What it says">
              {campaign.sample ? <Quote>{campaign.sample}</Quote> : <Empty>Its text is not kept.</Empty>}
              <dl className="facts across">
                <Sightings campaign={campaign} />
              </dl>
            </Card>
            <div className="columns">
              <Card title="Where it came in">
                <Tallies tallies={campaign.sources} link={(source) => searchLink({ source })} />
              </Card>
              <Card title="Who read it">
                <Tallies tallies={campaign.targets} link={(agent) => searchLink({ agent, campaign: name })} />
              </Card>
              <Card title="Addresses that it names">
                <Tallies tallies={campaign.destinations} link={(destination) => searchLink({ destination })} />
              </Card>
            </div>
            <Card title="Sightings">
              <Loaded answer={sightings}>
                {({ records, next }) => (
                  <>
                    <Records records={records} />
                    <Pager next={next} />
                  </>
                )}
              </Loaded>
            </Card>
          </>
        )}
      </Loaded>
    </Page>
  );
}
