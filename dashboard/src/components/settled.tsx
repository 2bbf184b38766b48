import { type ReactNode, useId } from "react";
import type { Fate, Held } from "../../../src/forensics/views.js";
import { searchLink, sessionLink } from "../links.js";
import { Badge, Time, type Tone } from "./badges.js";
import { Addresses } from "./evidence.js";
import { Fact, Linked, Said } from "./layout.js";
import { Happened } from "./records.js";
import { Quote, Text } from "./text.js";

const FATES: Readonly<Record<Fate["state"], readonly [string, Tone]>> = {
  pending: ["Held", "hold"],
  released: ["Released", "hold"],
  delivered: ["Went out", "flag"],
  rejected: ["Rejected", "plain"],
  expired: ["Expired", "plain"],
};

export function FateBadge({ state }: Fate): ReactNode {
  const [name, tone] = FATES[state];
  return <Badge tone={tone}>{name}</Badge>;
}

/** Who settled a hold, when and why. */
export function Settlement({ state, by, time, note }: Fate): ReactNode {
  if (time === undefined) return state === "expired" && <Fact name="Expired">Nobody decided in time.</Fact>;
  return (
    <>
      <Fact name={state === "rejected" ? "Rejected by" : "Released by"}>
        <Text>{by}</Text>, <Time at={time} />
        {state === "released" && ". It has not gone out yet."}
        {state === "expired" && ". It expired before the agent came back for it."}
      </Fact>
      <Said name="Why">{note}</Said>
    </>
  );
}

export function SettledItem({ entry, fate }: Held): ReactNode {
  const id = useId();
  const content = entry.arguments ?? entry.passages[0]?.span ?? entry.excerpt;
  return (
    <article className="card" aria-labelledby={id}>
      <header>
        <h3 id={id}>
          {fate && <FateBadge {...fate} />} <Happened {...entry} />
        </h3>
        <span className="muted">
          Held <Time at={entry.time} />
        </span>
      </header>
      <p>
        <Text>{entry.findings[0]?.reason}</Text>
      </p>
      {content && <Quote>{content}</Quote>}
      <dl className="facts">
        {fate && <Settlement {...fate} />}
        <Said name="The user asked">{entry.request}</Said>
        <Linked name="End user" value={entry.endUser} link={(endUser) => searchLink({ endUser })} />
        <Addresses kind="destination" values={entry.destinations} />
        <Linked name="Session" value={entry.session} link={(name) => sessionLink(name, entry.sequence)} />
      </dl>
    </article>
  );
}
