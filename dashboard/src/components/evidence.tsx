import { createElement, type ReactNode } from "react";
import { Link } from "wouter";
import type { Severity } from "../../../src/core/decision.js";
import type { Entry, OriginView } from "../../../src/forensics/views.js";
import { capitalised, words } from "../format.js";
import { searchLink } from "../links.js";
import { OriginBadge, type Tone } from "./badges.js";
import { BlockButton } from "./block.js";
import { Fact, Table } from "./layout.js";
import { Highlighted, Name, Text } from "./text.js";

const SEVERITY_TONES: Readonly<Record<Severity, Tone>> = { info: "plain", low: "plain", medium: "flag", high: "block" };

/** For lists that never change order, and whose items have no key of their own. */
export const inOrder = (tag: string, className: string, items: readonly ReactNode[]): ReactNode =>
  items.length > 0 && createElement(tag, { className }, ...items);

export function Findings({ findings, failures }: Readonly<Pick<Entry, "findings" | "failures">>): ReactNode {
  const found = findings.map(({ category, severity, detector, reason }) => (
    <li key={detector} className={`key ${SEVERITY_TONES[severity]}`}>
      <Text>{reason}</Text>{" "}
      <span className="muted">
        <Text>{`${capitalised(words(category))} · ${severity} · ${detector}`}</Text>
      </span>
    </li>
  ));
  const failed = failures.map(({ detector, reason }) => (
    <li key={detector} className="key flag">
      <Text>{`Not inspected by ${detector}: ${reason}`}</Text>
    </li>
  ));
  return inOrder("ul", "findings", [...found, ...failed]);
}

export function Passages({ passages }: Pick<Entry, "passages">): ReactNode {
  return passages.map((passage) => (
    <div key={JSON.stringify(passage)}>
      {passage.path && passage.path.length > 0 && (
        <p className="detail">
          In <Name>{passage.path.join(".")}</Name>
        </p>
      )}
      <Highlighted {...passage} />
    </div>
  ));
}

interface OriginsProps {
  readonly origins: readonly OriginView[];
  /** The address of a decision in the timeline. */
  readonly link?: (decision: string) => string;
}

export function Origins({ origins, link }: OriginsProps): ReactNode {
  if (origins.length === 0) return null;
  const where = ({ tool, from, decision }: NonNullable<OriginView["source"]>): ReactNode => {
    const name = <Text>{from ? `message from ${from}` : (tool ?? "an earlier read")}</Text>;
    return <span className="muted"> in {decision && link ? <Link href={link(decision)}>{name}</Link> : name}</span>;
  };
  return (
    <Table heads={["Argument", "Value", "Chosen by"]}>
      {origins.map(({ path, value, origin, source }) => (
        <tr key={JSON.stringify([path, value, origin])}>
          <td className="name">
            <Name>{path.join(".") || "arguments"}</Name>
          </td>
          <td className="wide mono">
            <Text>{value}</Text>
          </td>
          <td className="origin">
            <OriginBadge origin={origin} />
            {source && where(source)}
          </td>
        </tr>
      ))}
    </Table>
  );
}

interface AddressesProps {
  readonly kind: "destination" | "source";
  readonly values: readonly string[];
  readonly canBlock?: boolean;
}

/** A recorded address is never a link to itself: the link beside it searches the record. */
export function Addresses({ kind, values, canBlock }: AddressesProps): ReactNode {
  if (values.length === 0) return null;
  return (
    <Fact name={capitalised(kind)}>
      {[...new Set(values)].map((value) => (
        <div key={value} className="row">
          <Name>{value}</Name>
          <Link className="aside" href={searchLink({ [kind]: value })}>
            Search
          </Link>
          {canBlock && <BlockButton kind={kind} value={value} label="Block" />}
        </div>
      ))}
    </Fact>
  );
}
