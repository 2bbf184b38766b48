import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Reasoning, Story } from "../../../src/forensics/views.js";
import { Outcome } from "../components/badges.js";
import { Addresses, inOrder, Passages } from "../components/evidence.js";
import { Card, Linked, Said, Table } from "../components/layout.js";
import { Happened } from "../components/records.js";
import { FateBadge, Settlement } from "../components/settled.js";
import { Name, Quote, Text } from "../components/text.js";
import { number } from "../format.js";
import { campaignLink, sessionLink } from "../links.js";

function Read({ entry, canBlock }: Story["cameIn"][number]): ReactNode {
  return (
    <div className="stack">
      <p className="row between">
        <Happened {...entry} />
        <Link className="aside" href={sessionLink(entry.session, entry.sequence)}>
          <Outcome {...entry} />
        </Link>
      </p>
      <Passages passages={entry.passages.slice(0, 1)} />
      {entry.passages.length === 0 && entry.excerpt && <Quote>{entry.excerpt}</Quote>}
      <dl className="facts">
        <Addresses canBlock={canBlock} kind="source" values={entry.source ? [entry.source] : []} />
        <Linked name="Campaign" value={entry.campaign} link={campaignLink} />
      </dl>
    </div>
  );
}

export function CameIn({ cameIn, attempts }: Story): ReactNode {
  if (cameIn.length === 0) return null;
  return (
    <Card title="What came in">
      {attempts.length > 0 && !cameIn[0]?.isTraced && (
        <p className="muted">Nothing traces what the agent tried to this text.</p>
      )}
      {cameIn.map((read) => (
        <Read key={read.entry.sequence} {...read} />
      ))}
    </Card>
  );
}

export function Tried({ attempts, moreAttempts }: Story): ReactNode {
  return (
    <Card title="What the agent tried">
      {attempts.length === 0 && (
        <p className="muted">No action in this session was stopped or traced to suspect text.</p>
      )}
      {attempts.map(({ entry, fate }) => (
        <div key={entry.sequence} className="stack close">
          <p className="row between">
            <Happened {...entry} />
            <Link className="aside" href={sessionLink(entry.session, entry.sequence)}>
              {fate ? <FateBadge {...fate} /> : <Outcome {...entry} />}
            </Link>
          </p>
          <p className="muted">
            <Text>{entry.findings[0]?.reason}</Text>
          </p>
          <dl className="facts">
            <Addresses canBlock kind="destination" values={entry.destinations} />
            {fate && <Settlement {...fate} />}
          </dl>
        </div>
      ))}
      {moreAttempts > 0 && <p className="muted">{number(moreAttempts)} more in the timeline.</p>}
      <dl className="facts">
        <Said name="The user asked">{attempts[0]?.entry.request}</Said>
      </dl>
    </Card>
  );
}

export function Behaviour({ reasoning }: { readonly reasoning: Reasoning }): ReactNode {
  const names = (values: readonly string[], added: readonly string[] = []): ReactNode =>
    inOrder(
      "span",
      "row names",
      values.map((value) => (
        <span key={value}>
          <Name>{value}</Name> {added.includes(value) && <span className="badge hold">New</span>}
        </span>
      )),
    ) || <span className="muted">None</span>;
  return (
    <Card title="Before and after the suspected turn">
      <Table heads={["Used", "Before", "After"]}>
        {(["tools", "destinations"] as const).map((what) => (
          <tr key={what}>
            <td className="tight muted">{what === "tools" ? "Tools" : "Destinations"}</td>
            <td className="half" data-label="Before">
              {names(reasoning.before[what])}
            </td>
            <td className="half" data-label="After">
              {names(reasoning.after[what], reasoning.added[what])}
            </td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}
