import type { ReactNode } from "react";
import { type Hold, LISTED_AT_MOST, useChannels } from "../api/quarantine.js";
import { useApi } from "../api/use-api.js";
import { type Choices, TabFilter } from "../components/filters.js";
import { HeldItem, SuspendedChannel } from "../components/held.js";
import { Empty, Loaded, Page, Problem } from "../components/layout.js";
import { useQuery } from "../links.js";

const STATES: Choices = [
  ["pending", "Waiting"],
  ["released", "Released"],
  ["delivered", "Delivered"],
  ["rejected", "Rejected"],
];

export function Quarantine(): ReactNode {
  const [{ state = "pending" }] = useQuery();
  const isPending = state === "pending";
  const answer = useApi<{ holds: Hold[] }>("holds", { state, masked: true, limit: LISTED_AT_MOST });
  const { data, error } = useChannels();
  const channels = isPending ? (data?.channels ?? []) : [];
  return (
    <Page
      title="Quarantine"
      lead="Calls and messages that wait for your decision. A release lets one through, once."
      actions={<TabFilter name="state" label="State" choices={STATES} byDefault="pending" />}
    >
      <Loaded answer={answer}>
        {({ holds }) => (
          <>
            {holds.length + channels.length === 0 && <Empty>{isPending ? "Nothing is waiting." : "None."}</Empty>}
            {holds.length === LISTED_AT_MOST && <p className="notice plain">These are the newest {LISTED_AT_MOST}.</p>}
            {/* A new item goes last, so that it cannot slide under a click meant for another. */}
            {(isPending ? holds.toReversed() : holds).map((hold) => (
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
    </Page>
  );
}
