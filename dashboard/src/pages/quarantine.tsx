import type { ReactNode } from "react";
import type { HeldPage } from "../../../src/forensics/views.js";
import { LISTED_AT_MOST, useChannels, usePendingHolds } from "../api/quarantine.js";
import { useApi } from "../api/use-api.js";
import { type Choices, TabFilter } from "../components/filters.js";
import { HeldItem, SuspendedChannel } from "../components/held.js";
import { Empty, Loaded, Page, Pager, Problem } from "../components/layout.js";
import { SettledItem } from "../components/settled.js";
import { useQuery } from "../links.js";

const STATES: Choices = [
  ["pending", "Waiting"],
  ["released", "Released"],
  ["rejected", "Rejected"],
  ["expired", "Expired"],
];

function Waiting(): ReactNode {
  const answer = usePendingHolds();
  const { data, error } = useChannels();
  const channels = data?.channels ?? [];
  return (
    <>
      <Loaded answer={answer}>
        {({ holds }) => (
          <>
            {holds.length + channels.length === 0 && <Empty>Nothing is waiting.</Empty>}
            {holds.length === LISTED_AT_MOST && <p className="notice plain">These are the newest {LISTED_AT_MOST}.</p>}
            {/* A new item goes last, so that it cannot slide under a click meant for another. */}
            {holds.toReversed().map((hold) => (
              <HeldItem key={hold.id} hold={hold} />
            ))}
          </>
        )}
      </Loaded>
      <Problem error={data ? undefined : error} />
      {channels.length > 0 && <h2>Suspended channels</h2>}
      {channels.toReversed().map((channel) => (
        <SuspendedChannel key={channel.id} channel={channel} />
      ))}
    </>
  );
}

function Settled({ state, before }: { readonly state: string; readonly before?: string }): ReactNode {
  const answer = useApi<HeldPage>("settled-holds", { state, before, limit: 25 }, { everyMs: 30_000 });
  return (
    <Loaded answer={answer}>
      {({ held, next }) => (
        <>
          {held.length === 0 && <Empty>{next === undefined ? "None." : "None so far. There may be older ones."}</Empty>}
          {held.map((item) => (
            <SettledItem key={item.entry.sequence} {...item} />
          ))}
          <Pager next={next} />
        </>
      )}
    </Loaded>
  );
}

export function Quarantine(): ReactNode {
  const [query] = useQuery();
  const state = STATES.find(([value]) => value === query.state)?.[0] ?? "pending";
  return (
    <Page
      title="Quarantine"
      lead="Calls and messages that wait for your decision. A release lets one through, once."
      actions={<TabFilter name="state" label="State" choices={STATES} byDefault="pending" />}
    >
      {state === "pending" ? <Waiting /> : <Settled state={state} before={query.before} />}
    </Page>
  );
}
