import { type ReactNode, useEffect, useRef, useState } from "react";
import { deciderOf } from "../../../src/core/decision.js";
import type { Entry } from "../../../src/forensics/views.js";
import { Badge, Outcome, Time } from "../components/badges.js";
import { Addresses, Findings, Origins, Passages } from "../components/evidence.js";
import { FalseAlarmButton } from "../components/false-alarm.js";
import { Linked, Said } from "../components/layout.js";
import { Happened } from "../components/records.js";
import { Quote, Text } from "../components/text.js";
import { duration } from "../format.js";
import { campaignLink, searchLink, sessionLink } from "../links.js";

const NOT_KEPT: Partial<Record<Entry["kept"], string>> = {
  metadata: "The record keeps no content.",
  evidence: "Excerpts are kept only for sessions in which something was found while they were remembered.",
  erased: "The content was erased.",
};

function Evidence({ entry }: { readonly entry: Entry }): ReactNode {
  const { gate, trust, durationMs = 0, kept } = entry;
  const content = entry.arguments ?? (entry.passages.length === 0 && entry.excerpt);
  const signals = Object.entries(entry.signals).map(([name, threat]) => `${name} ${threat.toFixed(2)}`);
  return (
    <div className="stack">
      {content ? <Quote>{content}</Quote> : <Passages passages={entry.passages} />}
      {gate && entry.excerpt === undefined && NOT_KEPT[kept] && <p className="muted">{NOT_KEPT[kept]}</p>}
      <Findings {...entry} />
      <Origins origins={entry.origins} link={(decision) => sessionLink(entry.session, decision)} />
      <dl className="facts">
        <Said name="The user asked">{entry.request}</Said>
        <Said name="Note">{entry.note}</Said>
        <Addresses kind="source" values={entry.source ? [entry.source] : []} />
        <Addresses kind="destination" values={entry.destinations} />
        <Said name="Can">{entry.capabilities.join(", ")}</Said>
        <Said name="Signals">{signals.join(" · ")}</Said>
        <Linked name="Campaign" value={entry.campaign} link={campaignLink} />
        <Linked name="End user" value={entry.endUser} link={(endUser) => searchLink({ endUser })} />
        <Linked name="Trace id" value={entry.traceId} link={(traceId) => searchLink({ traceId })} />
      </dl>
      <div className="row between">
        <span className="detail">
          {gate && (
            <Text>{`Trust ${trust?.toFixed(2)} · ${gate} gate · stage ${deciderOf(entry)} · ${duration(durationMs)} · `}</Text>
          )}
          <Text>{entry.id}</Text>
        </span>
        <FalseAlarmButton entry={entry} />
      </div>
    </div>
  );
}

interface StepProps {
  readonly entry: Entry;
  /** Such as "Suspected turn". A step with one starts open. */
  readonly remark: string | undefined;
  /** The address points at this step. */
  readonly isTarget: boolean;
}

export function Step({ entry, remark, isTarget }: StepProps): ReactNode {
  const action = entry.wouldHave ?? entry.action;
  const [isOpen, setOpen] = useState(action !== "allow" || entry.status === "uninspected" || remark !== undefined);
  const summary = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!isTarget) return;
    setOpen(true);
    // After the shell has put a new page at its top.
    const frame = requestAnimationFrame(() => {
      summary.current?.scrollIntoView({ block: "start" });
      summary.current?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [isTarget]);
  return (
    <li className={`step ${action ?? "plain"}`} aria-current={isTarget}>
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary ref={summary}>
          <span className="muted">
            <Time at={entry.time} />
          </span>
          <Happened {...entry} />
          <span className="preview muted">{!isOpen && <Text>{entry.excerpt}</Text>}</span>
          {remark && <Badge tone="block">{remark}</Badge>}
          <Outcome {...entry} />
        </summary>
        {isOpen && <Evidence entry={entry} />}
      </details>
    </li>
  );
}
