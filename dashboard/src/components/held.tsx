import { type ReactNode, useId, useState } from "react";
import { Link } from "wouter";
import { apiPath, post } from "../api/client.js";
import type { Channel, Hold } from "../api/quarantine.js";
import { fromNow } from "../format.js";
import { sessionLink } from "../links.js";
import { Confirmed, useWork } from "./actions.js";
import { Badge, Time } from "./badges.js";
import { Addresses } from "./evidence.js";
import { Fact } from "./layout.js";
import { Happened } from "./records.js";
import { Name, Quote, Text } from "./text.js";

/** There is no form, so that Enter in the note settles nothing. */
function Settle({ hold }: { readonly hold: Hold }): ReactNode {
  const [note, setNote] = useState("");
  const [always, setAlways] = useState(false);
  const { isBusy, run } = useWork();
  const settle = (verb: string, done: string, more = {}): Promise<void> =>
    run(
      () => post(apiPath(`holds/${encodeURIComponent(hold.id)}/${verb}`), { note: note.trim() || undefined, ...more }),
      done,
    );
  return (
    <div className="row settle">
      <input
        className="grow"
        aria-label="Note"
        placeholder="Note for the record (optional)"
        maxLength={2000}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
      {!hold.kind && hold.destinations.length > 0 && (
        <label className="check">
          <input type="checkbox" checked={always} onChange={({ target }) => setAlways(target.checked)} />
          Always allow this tool with {hold.destinations.length > 1 ? "these destinations" : "this destination"}
        </label>
      )}
      {/* The second click of a double one could land on the next item, once this one has gone. */}
      <span className="row" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
        <button
          type="button"
          aria-disabled={isBusy}
          onClick={() => settle("release", "Released.", always && { always })}
        >
          Release
        </button>
        <button type="button" className="primary" aria-disabled={isBusy} onClick={() => settle("reject", "Rejected.")}>
          Reject
        </button>
      </span>
    </div>
  );
}

export function HeldItem({ hold, inSession }: { readonly hold: Hold; readonly inSession?: boolean }): ReactNode {
  const id = useId();
  const isPending = hold.state === "pending";
  return (
    <article className="card" aria-labelledby={id}>
      <header>
        <h3 id={id}>
          <Badge tone={isPending ? "hold" : "plain"}>{isPending ? "Held" : hold.state}</Badge>{" "}
          <Happened {...hold} kind={hold.kind ?? "tool_call"} action="hold" />
        </h3>
        <span className="muted">
          <Time at={hold.createdAt} />
          {isPending && `, expires ${fromNow(hold.expiresAt)}`}
        </span>
      </header>
      <p>
        <Text>{hold.reason}</Text>
      </p>
      <Quote>{typeof hold.arguments === "string" ? hold.arguments : JSON.stringify(hold.arguments, null, 2)}</Quote>
      {!inSession && (
        <dl className="facts">
          <Addresses kind="destination" values={hold.destinations} />
          <Fact name="Session">
            <Link href={sessionLink(hold.session)}>
              <Text>{hold.session}</Text>
            </Link>
          </Fact>
        </dl>
      )}
      {isPending && <Settle hold={hold} />}
    </article>
  );
}

export function SuspendedChannel({ channel }: { readonly channel: Channel }): ReactNode {
  const ends = (
    <>
      <Name>{channel.from}</Name> to <Name>{channel.to}</Name>
    </>
  );
  return (
    <article className="card">
      <header>
        <h3>
          <Badge tone="block">Suspended</Badge> Messages from {ends}
        </h3>
        <Confirmed
          label="Resume"
          question="Resume this channel?"
          done="Channel resumed."
          act={(note) => post(apiPath(`channels/${encodeURIComponent(channel.id)}/resume`), { note })}
        >
          Messages from {ends} pass again, and are still inspected.
        </Confirmed>
      </header>
      <p>
        <Text>{channel.reason}</Text>
      </p>
      <p className="muted">
        Since <Time at={channel.createdAt} /> in{" "}
        <Link href={sessionLink(channel.session, channel.decision)}>
          <Text>{channel.session}</Text>
        </Link>
      </p>
    </article>
  );
}
