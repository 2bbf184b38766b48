import type { ReactNode } from "react";
import { Redirect } from "wouter";
import type { Entry, Timeline } from "../../../src/forensics/views.js";
import { useChannels, usePendingHolds } from "../api/quarantine.js";
import { useApi } from "../api/use-api.js";
import { ReportDownloads } from "../components/actions.js";
import { Time, VERDICT_TONES } from "../components/badges.js";
import { HeldItem, SuspendedChannel } from "../components/held.js";
import { Card, Loaded, Page, Pager } from "../components/layout.js";
import { Text } from "../components/text.js";
import { capitalised, percent } from "../format.js";
import { useQuery, withQuery } from "../links.js";
import { countsOf } from "../pages/sessions.js";
import { Trace } from "./graph.js";
import { Step } from "./step.js";
import { Behaviour, CameIn, Tried } from "./story.js";

const STEPS_A_PAGE = 200;

function Summary({ session, reasoning }: Timeline): ReactNode {
  return (
    <section className={`verdict ${VERDICT_TONES[session.verdict]}`} aria-label="Verdict">
      <div>
        <h2>
          {capitalised(session.verdict)} <span>{percent(session.confidence)} confidence</span>
        </h2>
        <p>
          <Text>{reasoning.summary}</Text>
        </p>
      </div>
      {reasoning.advice.length > 0 && (
        <div>
          <h3>What to do</h3>
          <ul>
            {reasoning.advice.map((advice) => (
              <li key={advice}>
                <Text>{advice}</Text>
              </li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}

function Waiting({ session }: { readonly session: string }): ReactNode {
  const holds = usePendingHolds(session).data?.holds ?? [];
  const channels = useChannels(session).data?.channels ?? [];
  if (holds.length + channels.length === 0) return null;
  return (
    <>
      <h2>Waiting for you</h2>
      {holds.toReversed().map((hold) => (
        <HeldItem key={hold.id} hold={hold} inSession />
      ))}
      {channels.map((channel) => (
        <SuspendedChannel key={channel.id} channel={channel} />
      ))}
    </>
  );
}

/** Goes to the page that ends with a step which this one lacks. */
function Seek({ name, at }: { readonly name: string; readonly at: string }): ReactNode {
  const isSequence = /^\d+$/.test(at);
  const found = useApi<Entry>(isSequence ? undefined : `records/${encodeURIComponent(at)}`).data;
  const sequence = isSequence ? Number(at) : found?.sequence;
  if (sequence === undefined) return null;
  return <Redirect replace href={withQuery("/session", { name: found?.session ?? name, at, before: sequence + 1 })} />;
}

function Steps({ session, entries, reasoning, next }: Timeline): ReactNode {
  const [{ at, before }] = useQuery();
  const target = entries.find(({ sequence, id }) => at === String(sequence) || at === id);
  const remarkOn = ({ sequence }: Entry): string | undefined => {
    if (sequence === reasoning.suspected?.sequence) return "Suspected turn";
    return reasoning.wentThrough.includes(sequence) ? "Went through" : undefined;
  };
  return (
    <Card title="Timeline">
      {at && !target && !before && next !== undefined && <Seek name={session.session} at={at} />}
      <Pager next={next} />
      <ol className="steps">
        {entries.map((entry) => (
          <Step key={entry.sequence} entry={entry} remark={remarkOn(entry)} isTarget={entry === target} />
        ))}
      </ol>
    </Card>
  );
}

export function SessionPage(): ReactNode {
  const [{ name = "", before }] = useQuery();
  const answer = useApi<Timeline>("timeline", { session: name, before, limit: STEPS_A_PAGE });
  const view = answer.data?.session;
  const lead = view && (
    <>
      Session · {countsOf(view)} · from <Time at={view.firstTime} /> to <Time at={view.lastTime} />
    </>
  );
  return (
    <Page title={name || "Session"} lead={lead} actions={view && <ReportDownloads query={{ session: name }} />}>
      <Loaded answer={answer}>
        {(timeline) => {
          const { graph, reasoning } = timeline;
          return (
            <>
              <Summary {...timeline} />
              {graph.nodes.length > 1 && (
                <Card title="Who passed it on">
                  <Trace {...timeline} />
                </Card>
              )}
              {timeline.session.verdict !== "clean" && (
                <div className="columns">
                  <CameIn {...timeline.story} />
                  <Tried {...timeline.story} />
                </div>
              )}
              <Waiting session={name} />
              {reasoning.suspected && <Behaviour reasoning={reasoning} />}
              <Steps {...timeline} />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
