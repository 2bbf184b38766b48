import { type ReactNode, use, useState } from "react";
import { Link } from "wouter";
import type { Overview, RecordView, SessionPage } from "../../../src/forensics/views.js";
import { FeedContext } from "../api/feed.js";
import { LISTED_AT_MOST, useWaiting } from "../api/quarantine.js";
import { useApi } from "../api/use-api.js";
import { ReportDownloads } from "../components/actions.js";
import type { Tone } from "../components/badges.js";
import { SelectFilter } from "../components/filters.js";
import { Card, Empty, Loaded, Page } from "../components/layout.js";
import { Records } from "../components/records.js";
import { counted, duration, number, percent } from "../format.js";
import { searchLink, useQuery, withQuery } from "../links.js";
import { PERIODS, useSince } from "../period.js";
import { Connect } from "./connect.js";
import { Activity, Breakdowns, Latency, WouldHave } from "./overview-charts.js";
import { SessionTable } from "./sessions.js";

const DEFAULT_PERIOD = "24h";
const FEED_ROWS = 10;

function Tile(props: { label: string; value: string; detail: string; href: string; tone?: Tone | false }): ReactNode {
  return (
    <Link href={props.href} className={`card tile ${props.tone || ""}`}>
      <span>{props.label}</span>
      <b>{props.value}</b>
      <span className="muted">{props.detail}</span>
    </Link>
  );
}

function Tiles({ overview, period }: { readonly overview: Overview; readonly period: string }): ReactNode {
  const { decisions, uninspected, sessions, latency, judge } = overview;
  const waiting = useWaiting();
  const { compromised, uncontained, contained, suspicious } = sessions;
  return (
    <div className="tiles">
      <Tile
        label="Waiting for you"
        value={waiting < LISTED_AT_MOST ? number(waiting) : `${LISTED_AT_MOST}+`}
        detail="calls, messages and channels"
        href={withQuery("/quarantine")}
        tone={waiting > 0 && "hold"}
      />
      <Tile
        label="Compromised sessions"
        value={number(compromised)}
        detail={`${number(uncontained)} uncontained, ${number(contained)} contained, ${number(suspicious)} suspicious`}
        href={withQuery("/sessions", { verdict: compromised > 0 ? "compromised" : "not_clean" })}
        tone={compromised > 0 && "block"}
      />
      <Tile
        label="Decisions"
        value={number(decisions)}
        detail={latency.p50 === undefined ? "in this period" : `median ${duration(latency.p50)}`}
        href={searchLink({ period })}
      />
      <Tile
        label="Uninspected"
        value={percent(decisions && uninspected / decisions)}
        detail={counted(uninspected, "decision")}
        href={searchLink({ only: "uninspected", period })}
        tone={uninspected > 0 && "flag"}
      />
      {judge && (
        <Tile
          label="Judge's tokens"
          value={number(judge.input + judge.output)}
          detail={`${counted(judge.answered + judge.failed, "request")} since the start${judge.failed > 0 ? `, ${number(judge.failed)} failed` : ""}`}
          href={searchLink({ stage: "judge", period })}
          tone={judge.failed > judge.answered && "flag"}
        />
      )}
    </div>
  );
}

function LiveFeed(): ReactNode {
  const { records } = use(FeedContext);
  const [paused, setPaused] = useState<readonly RecordView[]>();
  return (
    <Card
      title="Live feed"
      actions={
        <>
          <Link href={searchLink({})}>All records</Link>
          <button type="button" className="small" onClick={() => setPaused(paused ? undefined : records)}>
            {paused ? "Resume" : "Pause"}
          </button>
        </>
      }
    >
      <Records records={(paused ?? records).slice(0, FEED_ROWS)} />
    </Card>
  );
}

function Attention({ since }: { readonly since: number | undefined }): ReactNode {
  const answer = useApi<SessionPage>("sessions", { verdict: "not_clean", since, limit: 5 }, { steady: true });
  return (
    <Card
      title="Sessions to look at"
      actions={<Link href={withQuery("/sessions", { verdict: "not_clean" })}>See all</Link>}
    >
      <Loaded answer={answer}>
        {({ sessions }) =>
          sessions.length > 0 ? (
            <SessionTable sessions={sessions} />
          ) : (
            <Empty>Every session in this period is clean.</Empty>
          )
        }
      </Loaded>
    </Card>
  );
}

export function OverviewPage(): ReactNode {
  const [{ period = DEFAULT_PERIOD }] = useQuery();
  const since = useSince(period);
  const answer = useApi<Overview>("overview", { since }, { steady: true });
  const profile = answer.data?.profile;
  if (answer.data?.head === 0) return <Connect clientKey={answer.data.clientKey} />;
  return (
    <Page
      title="Overview"
      lead={profile && `Profile: ${profile}`}
      actions={
        <>
          <SelectFilter name="period" label="Period" choices={PERIODS} byDefault={DEFAULT_PERIOD} />
          <ReportDownloads query={{ since }} />
        </>
      }
    >
      <Loaded answer={answer}>
        {(overview) => (
          <>
            {overview.unindexed > 0 && (
              <p className="notice plain">
                These figures do not include the last {counted(overview.unindexed, "record")} yet.
              </p>
            )}
            <Tiles overview={overview} period={period} />
            {profile === "observe" && <WouldHave overview={overview} period={period} />}
            <Attention since={since} />
            <div className="columns">
              <Activity overview={overview} />
              <Latency latency={overview.latency} />
            </div>
            <Breakdowns overview={overview} period={period} />
            {profile !== "observe" && overview.wouldHaveByTool.length > 0 && (
              <WouldHave overview={overview} period={period} />
            )}
            <LiveFeed />
          </>
        )}
      </Loaded>
    </Page>
  );
}
