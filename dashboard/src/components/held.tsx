import { type ReactNode, useId, useState } from "react";
import { Link } from "wouter";
import { apiPath, post, Refusal } from "../api/client.js";
import type { Channel, Hold } from "../api/quarantine.js";
import { searchLink, sessionLink } from "../links.js";
import { Confirmed, useWork } from "./actions.js";
import { Badge, Time } from "./badges.js";
import { Countdown } from "./countdown.js";
import { Addresses } from "./evidence.js";
import { Linked, Said } from "./layout.js";
import { Happened } from "./records.js";
import { Name, Quote, Text } from "./text.js";

/** There is no form, so that Enter in the note settles nothing. */
function Settle({ hold }: { readonly hold: Hold }): ReactNode {
  const [note, setNote] = useState("");
  const [always, setAlways] = useState(false);
  const { isBusy, run } = useWork();
  const settle = (verb: string, done: string, more = {}): Promise<void> =>
    run(async () => {
      const path = apiPath(`holds/${encodeURIComponent(hold.id)}/${verb}`);
      await post(path, { note: note.trim() || undefined, ...more }).catch((error: Error) => {
        // Settled or expired meanwhile, the item is about to leave the page with its note.
        const isGone = error instanceof Refusal && [404, 409].includes(error.status);
        throw isGone && note.trim() ? new Error(`${error.message}. Your note was not recorded: ${note}`) : error;
      });
    }, done);
  return (
    <div className="row settle">
      <input
        className="grow"
        aria-label="Note"
        placeholder="Note (optional)"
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
      {note && <p className="detail">If you reject it, the agent is shown your note.</p>}
    </div>
  );
}

export function HeldItem({ hold, inSession }: { readonly hold: Hold; readonly inSession?: boolean }): ReactNode {
  const id = useId();
  return (
    <article className="card" aria-labelledby={id}>
      <header>
        <h3 id={id}>
          <Badge tone="hold">Held</Badge> <Happened {...hold} kind={hold.kind ?? "tool_call"} action="hold" />
        </h3>
        <span className="muted">
          <Time at={hold.createdAt} />, <Countdown to={hold.expiresAt} />
        </span>
      </header>
      <p>
        <Text>{hold.reason}</Text>
      </p>
      <Quote>{typeof hold.arguments === "string" ? hold.arguments : JSON.stringify(hold.arguments, null, 2)}</Quote>
      <dl className="facts">
        <Said name="The user asked">{hold.request}</Said>
        <Linked name="End user" value={hold.endUser} link={(endUser) => searchLink({ endUser })} />
        {!inSession && <Addresses kind="destination" values={hold.destinations} />}
        {!inSession && <Linked name="Session" value={hold.session} link={sessionLink} />}
      </dl>
      <Settle hold={hold} />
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
