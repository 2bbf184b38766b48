import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "wouter";
import type { AlertPage, AlertView } from "../../../src/forensics/alerts/views.js";
import { ALERTS_A_PAGE, useOpenAlerts } from "../api/alerts.js";
import { apiPath, post } from "../api/client.js";
import { useApi } from "../api/use-api.js";
import { Confirmed } from "../components/actions.js";
import { Outcome, Time } from "../components/badges.js";
import { type Choices, TabFilter } from "../components/filters.js";
import { Empty, Loaded, Page, Pager, Table } from "../components/layout.js";
import { Name, Text } from "../components/text.js";
import { toast } from "../components/toasts.js";
import { counted } from "../format.js";
import { sessionLink, useQuery } from "../links.js";

const STATES: Choices = [
  ["open", "Open"],
  ["closed", "Closed"],
];

function Title({ alert }: { readonly alert: AlertView }): ReactNode {
  return (
    <Link href={sessionLink(alert.session)}>
      <Text>{alert.title}</Text>
    </Link>
  );
}

/** Announces each alert that opens while the dashboard is up, whatever the page. */
export function useAlertToasts(): void {
  const page = useOpenAlerts().data;
  const known = useRef<AlertPage>(undefined);
  useEffect(() => {
    const before = known.current;
    known.current = page ?? before;
    if (!page || !before) return;
    for (const alert of page.alerts.toReversed()) {
      if (alert.revision <= before.revision || before.alerts.some(({ id }) => id === alert.id)) continue;
      const content = (
        <>
          <Title alert={alert} />
          <p className="detail">
            In <Text>{alert.session}</Text>
          </p>
        </>
      );
      toast(alert.wouldHave ?? alert.action, content, 15_000);
    }
  }, [page]);
}

function Row({ alert }: { readonly alert: AlertView }): ReactNode {
  const who = alert.from ?? alert.agent;
  const close = (note: string | undefined): Promise<unknown> =>
    post(apiPath(`alerts/${encodeURIComponent(alert.id)}/close`), { note });
  return (
    <tr>
      <td className="tight">
        <Outcome {...alert} />
      </td>
      <td className="wide">
        <Title alert={alert} /> {who && <Name>{who}</Name>} {alert.tool && <Name>{alert.tool}</Name>}
        {alert.count > 1 && <span className="muted"> · {counted(alert.count, "time")}</span>}
        <p className="detail">
          <Text>{alert.reason}</Text>
        </p>
      </td>
      <td className="name">
        <Link href={sessionLink(alert.session, alert.lastDecision)}>
          <Text>{alert.session}</Text>
        </Link>
      </td>
      <td className="tight muted">
        <Time at={alert.lastTime} />
      </td>
      {alert.state === "open" ? (
        <td className="tight">
          <Confirmed label="Close" question="Close this alert?" done="Alert closed." act={close}>
            <Text>{alert.title}</Text> in <Name>{alert.session}</Name>. What is held stays held, and a repeat opens a
            new alert.
          </Confirmed>
        </td>
      ) : (
        <td className="muted">
          {alert.isFalseAlarm ? "Marked as a false alarm" : "Closed"} by <Text>{alert.closedBy}</Text>
        </td>
      )}
    </tr>
  );
}

export function Alerts(): ReactNode {
  const [{ state = "open", before }] = useQuery();
  const answer = useApi<AlertPage>("alerts", { state, limit: ALERTS_A_PAGE, before });
  return (
    <Page
      title="Alerts"
      lead="Repeats in one session are grouped. Open one to see what came in and what the agent tried."
      actions={<TabFilter name="state" label="State" choices={STATES} byDefault="open" />}
    >
      <Loaded answer={answer}>
        {({ alerts, next }) =>
          alerts.length === 0 && !before ? (
            <Empty>No {state} alerts.</Empty>
          ) : (
            <div className="card">
              <Table heads={["Decision", "Alert", "Session", "Last seen", "State"]}>
                {alerts.map((alert) => (
                  <Row key={alert.id} alert={alert} />
                ))}
              </Table>
              <Pager next={next} />
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
