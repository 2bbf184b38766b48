import type { ReactNode } from "react";
import { Link } from "wouter";
import type { SessionPage, SessionView } from "../../../src/forensics/views.js";
import { useApi } from "../api/use-api.js";
import { Time, VERDICT_TONES, Verdict } from "../components/badges.js";
import { type Choices, TabFilter, TextFilter } from "../components/filters.js";
import { Empty, Loaded, Page, Pager, Table } from "../components/layout.js";
import { Text } from "../components/text.js";
import { capitalised, counted, number } from "../format.js";
import { sessionLink, useQuery } from "../links.js";

const VERDICTS: Choices = [
  ["", "All"],
  ["not_clean", "Not clean"],
  ...Object.keys(VERDICT_TONES).map((verdict) => [verdict, capitalised(verdict)] as const),
];

export function countsOf({ events, flagged, stopped, uninspected }: SessionView): string {
  const notable = Object.entries({ flagged, stopped, uninspected }).filter(([, count]) => count > 0);
  return [counted(events, "event"), ...notable.map(([name, count]) => `${number(count)} ${name}`)].join(" · ");
}

export function SessionTable({ sessions }: { readonly sessions: readonly SessionView[] }): ReactNode {
  return (
    <Table heads={["Verdict", "Session", "Agents", "Activity", "Last seen"]}>
      {sessions.map((view) => (
        <tr key={view.session}>
          <td className="tight">
            <Verdict verdict={view.verdict} />
          </td>
          <td>
            <Link href={sessionLink(view.session)}>
              <Text>{view.session}</Text>
            </Link>
          </td>
          <td className="wide">
            <Text>{view.agents.join(", ")}</Text>
          </td>
          <td className="muted">{countsOf(view)}</td>
          <td className="tight muted">
            <Time at={view.lastTime} />
          </td>
        </tr>
      ))}
    </Table>
  );
}

export function Sessions(): ReactNode {
  const [{ q, verdict, before }] = useQuery();
  const answer = useApi<SessionPage>("sessions", { q, verdict, before, limit: 50 });
  return (
    <Page title="Sessions" lead="Most recently active first.">
      <search className="row">
        <TextFilter name="q" label="Session name" />
        <TabFilter name="verdict" label="Verdict" choices={VERDICTS} />
      </search>
      <Loaded answer={answer}>
        {({ sessions, next }) => (
          <div className="card">
            {sessions.length > 0 ? <SessionTable sessions={sessions} /> : <Empty>No session matches.</Empty>}
            <Pager next={next} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
