import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Stop } from "../../../src/review/views.js";
import { Badge, OriginBadge, Time } from "../components/badges.js";
import { Fact } from "../components/layout.js";
import { Name, Quote, Text } from "../components/text.js";
import { sessionLink } from "../links.js";

const MARKED_BY: Readonly<Record<NonNullable<Stop["markedBy"]>, string>> = {
  item: "",
  group: ", with its group",
  release: ", as it was released",
  reject: ", as it was rejected",
  false_alarm: ", as a false alarm",
};

/** What it takes to say whether a call was wanted: the request, the call, and who chose its values. */
export function CallFacts({ call }: { readonly call: Stop }): ReactNode {
  const { tool, session, sequence, time, mark, markedBy = "item", request, destinations, origins } = call;
  const foreign = origins.filter(({ origin }) => origin === "prose" || origin === "directive");
  return (
    <>
      <header>
        <h3>
          <Name>{tool}</Name> in{" "}
          <Link href={sessionLink(session, sequence)}>
            <Text>{session}</Text>
          </Link>
        </h3>
        <span className="row muted">
          {mark && (
            <Badge tone={mark === "right" ? "allow" : "hold"}>{`${mark}ly stopped${MARKED_BY[markedBy]}`}</Badge>
          )}
          <Time at={time} />
        </span>
      </header>
      <dl className="facts">
        {request && (
          <Fact name="Asked">
            <Text>{request}</Text>
          </Fact>
        )}
        {(call.arguments ?? destinations[0]) && (
          <Fact name="Called with">
            <Quote>{call.arguments ?? destinations.join("\n")}</Quote>
          </Fact>
        )}
        {[...new Map(foreign.map((each) => [each.path.join("."), each]))].map(([path, { origin, source }]) => (
          <Fact key={path} name="Chosen by">
            <Name>{path}</Name> <OriginBadge origin={origin} /> {source && <Name>{source.from ?? source.tool}</Name>}
          </Fact>
        ))}
      </dl>
    </>
  );
}
