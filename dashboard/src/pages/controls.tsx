import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Allowance } from "../../../src/core/allowance.js";
import type { BlockView, FalseAlarmView } from "../../../src/forensics/alerts/views.js";
import { apiPath, remove } from "../api/client.js";
import { useApi } from "../api/use-api.js";
import { Confirmed, Download } from "../components/actions.js";
import { Time } from "../components/badges.js";
import { BlockButton } from "../components/block.js";
import { UndoFalseAlarm } from "../components/false-alarm.js";
import { Card, Loaded, Page, Table } from "../components/layout.js";
import { Happened } from "../components/records.js";
import { Name, Text } from "../components/text.js";
import { capitalised } from "../format.js";
import { searchLink, sessionLink } from "../links.js";
import { Integrity } from "./integrity.js";

interface RulesProps<Rule> {
  readonly rules: readonly Rule[];
  readonly none: string;
  readonly describe: (rule: Rule) => ReactNode;
  readonly undo: (rule: Rule) => ReactNode;
}

function Rules<Rule extends Pick<BlockView, "id" | "by" | "createdAt">>(props: RulesProps<Rule>): ReactNode {
  if (props.rules.length === 0) return <p className="muted">{props.none}</p>;
  return (
    <Table heads={["What", "By", "Since", "Change"]}>
      {props.rules.map((rule) => (
        <tr key={rule.id}>
          <td className="wide">{props.describe(rule)}</td>
          <td className="name">
            <Text>{rule.by}</Text>
          </td>
          <td className="tight muted">
            <Time at={rule.createdAt} />
          </td>
          <td className="tight">{props.undo(rule)}</td>
        </tr>
      ))}
    </Table>
  );
}

const removing =
  (route: string, id: string) =>
  (note: string | undefined): Promise<void> =>
    remove(apiPath(`${route}/${encodeURIComponent(id)}`, { note }));

function Blocks(): ReactNode {
  return (
    <Card
      title="Blocked destinations and sources"
      actions={<BlockButton kind="destination" value="" label="Add a block" />}
    >
      <Loaded answer={useApi<{ blocks: BlockView[] }>("blocks")}>
        {({ blocks }) => (
          <Rules
            rules={blocks}
            none="None. Add one here, from a session, or from a search."
            describe={({ kind, value }) => (
              <>
                {capitalised(kind)} <Name>{value}</Name>{" "}
                <Link className="aside" href={searchLink({ [kind]: value })}>
                  Search
                </Link>
              </>
            )}
            undo={({ id, kind, value }) => (
              <Confirmed
                label="Unblock"
                question={`Unblock this ${kind}?`}
                done="Unblocked."
                act={removing("blocks", id)}
              >
                <Name>{value}</Name> is judged like any other again.
              </Confirmed>
            )}
          />
        )}
      </Loaded>
    </Card>
  );
}

function Allowances(): ReactNode {
  const describe = ({ tool, destination }: Allowance): ReactNode => (
    <>
      <Name>{tool}</Name> with <Name>{destination}</Name>
    </>
  );
  return (
    <Card title="Always allowed">
      <Loaded answer={useApi<{ allowances: Allowance[] }>("allowances")}>
        {({ allowances }) => (
          <Rules
            rules={allowances}
            none="None. Tick “Always allow” when you release a call."
            describe={describe}
            undo={(allowance) => (
              <Confirmed
                label="Revoke"
                question="Revoke this allowance?"
                done="Revoked."
                act={removing("allowances", allowance.id)}
              >
                {describe(allowance)} can be held again.
              </Confirmed>
            )}
          />
        )}
      </Loaded>
    </Card>
  );
}

function FalseAlarms(): ReactNode {
  const answer = useApi<{ falseAlarms: FalseAlarmView[] }>("false-alarms", { limit: 1000 });
  const exporting = (
    <Download route="false-alarm-export" file="false-alarms.yaml">
      Export as training data
    </Download>
  );
  return (
    <Card title="False alarms" actions={answer.data?.falseAlarms[0] && exporting}>
      <Loaded answer={answer}>
        {({ falseAlarms }) => (
          <Rules
            rules={falseAlarms}
            none="None. Mark one in a session's timeline."
            describe={(mark) => (
              <>
                <Happened {...mark} /> in{" "}
                <Link href={sessionLink(mark.session, mark.decision)}>
                  <Text>{mark.session}</Text>
                </Link>
              </>
            )}
            undo={UndoFalseAlarm}
          />
        )}
      </Loaded>
    </Card>
  );
}

export function Controls(): ReactNode {
  return (
    <Page
      title="Controls"
      lead="What operators have changed, and the state of the record. Each change is itself recorded."
    >
      <Blocks />
      <Allowances />
      <FalseAlarms />
      <Integrity />
    </Page>
  );
}
