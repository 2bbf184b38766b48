import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Entry, Reasoning, Timeline } from "../../../src/forensics/views.js";
import { useApi } from "../api/use-api.js";
import { Outcome } from "../components/badges.js";
import { Addresses, inOrder, Passages } from "../components/evidence.js";
import { Card, Fact, Table } from "../components/layout.js";
import { Happened } from "../components/records.js";
import { Name, Quote, Text } from "../components/text.js";
import { campaignLink, sessionLink } from "../links.js";

const ATTEMPTS_SHOWN = 3;

export function CameIn({ id }: { readonly id: string }): ReactNode {
  const entry = useApi<Entry>(`records/${encodeURIComponent(id)}`, {}, { live: false }).data;
  return (
    <Card title="What came in" actions={entry && <Outcome {...entry} />}>
      {entry && (
        <>
          <p>
            <Happened {...entry} />
          </p>
          <Passages passages={entry.passages.slice(0, 1)} />
          {entry.passages.length === 0 && entry.excerpt && <Quote>{entry.excerpt}</Quote>}
          <dl className="facts">
            <Addresses canBlock kind="source" values={entry.source ? [entry.source] : []} />
            {entry.campaign && (
              <Fact name="Campaign">
                <Link href={campaignLink(entry.campaign)}>
                  <Text>{entry.campaign}</Text>
                </Link>
              </Fact>
            )}
          </dl>
        </>
      )}
    </Card>
  );
}

function attemptsOf({ entries, graph, reasoning }: Timeline): Entry[] {
  const traced = graph.nodes.filter(({ role }) => role === "action").map(({ sequence }) => sequence);
  const sequences = new Set([...reasoning.wentThrough, ...traced]);
  return entries.filter(({ sequence, action }) => sequences.has(sequence) || action === "hold" || action === "block");
}

export function Tried({ timeline }: { readonly timeline: Timeline }): ReactNode {
  const attempts = attemptsOf(timeline);
  const request = attempts.at(-1)?.request;
  return (
    <Card title="What the agent tried">
      {attempts.length === 0 && <p className="muted">Nothing in the events below was stopped or traced to it.</p>}
      {attempts.slice(-ATTEMPTS_SHOWN).map((entry) => (
        <div key={entry.sequence} className="stack close">
          <p className="row between">
            <Happened {...entry} />
            <Link className="aside" href={sessionLink(entry.session, entry.sequence)}>
              <Outcome {...entry} />
            </Link>
          </p>
          <p className="muted">
            <Text>{entry.findings[0]?.reason}</Text>
          </p>
          <dl className="facts">
            <Addresses canBlock kind="destination" values={entry.destinations} />
          </dl>
        </div>
      ))}
      {attempts.length > ATTEMPTS_SHOWN && (
        <p className="muted">{attempts.length - ATTEMPTS_SHOWN} more in the timeline.</p>
      )}
      {request && (
        <dl className="facts">
          <Fact name="The user asked">
            <Text>{request}</Text>
          </Fact>
        </dl>
      )}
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
