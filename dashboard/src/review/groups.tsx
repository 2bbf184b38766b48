import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Group, GroupPage } from "../../../src/review/views.js";
import { useApi } from "../api/use-api.js";
import { Badge, Time } from "../components/badges.js";
import { TabFilter } from "../components/filters.js";
import { Empty, Loaded } from "../components/layout.js";
import { Name, Text } from "../components/text.js";
import { counted, number } from "../format.js";
import { useQuery } from "../links.js";
import { groupLink, trialLink } from "./links.js";
import { KeyHelp, MarkButtons } from "./marks.js";

const PER_PAGE = 50;

interface RowProps {
  readonly group: Group;
  /** What the row leads to. */
  readonly children?: ReactNode;
}

export function GroupRow({ group, children }: RowProps): ReactNode {
  const { id, tool, destinations, reason, decidedBy, calls, right, wrong, lastTime } = group;
  const mark = right === calls ? "right" : wrong === calls ? "wrong" : undefined;
  return (
    <article className="card review-row" data-row tabIndex={-1}>
      <header>
        <h3>
          {counted(calls, "call")} of <Name>{tool}</Name>
          {destinations.length > 0 && " to "}
          {destinations.length > 0 && <Name>{destinations.join(", ")}</Name>}
        </h3>
        <span className="row muted">
          {right > 0 && <Badge tone="allow">{number(right)} right</Badge>}
          {wrong > 0 && <Badge tone="hold">{number(wrong)} wrong</Badge>}
          <Time at={lastTime} />
        </span>
      </header>
      <p>
        <Text>{reason}</Text>{" "}
        <span className="detail">
          (<Text>{decidedBy}</Text>)
        </span>
      </p>
      {group.arguments && (
        <p className="detail">
          Newest:{" "}
          {group.request && (
            <>
              asked “<Text>{group.request}</Text>”,{" "}
            </>
          )}
          called with{" "}
          <span className="mono">
            <Text>{group.arguments}</Text>
          </span>
        </p>
      )}
      {children}
      <MarkButtons decision={id} mark={mark} canUnmark={right + wrong > 0} group />
    </article>
  );
}

function Summary({ totals, profile }: GroupPage): ReactNode {
  const { calls, groups, right, wrong } = totals;
  return (
    <p className={`notice ${profile === "observe" ? "flag" : "plain"}`}>
      {counted(calls, "call")} in {counted(groups, "group")}, with {number(right)} marked right and {number(wrong)}{" "}
      wrong.{" "}
      {profile === "observe" ? (
        <>
          The gateway only observes, and stops nothing. <Link href={trialLink({ enforce: true })}>Try enforcing</Link>
        </>
      ) : (
        `The gateway enforces, in the ${profile} profile.`
      )}
    </p>
  );
}

export function Groups(): ReactNode {
  const [{ state, offset: given }, change] = useQuery();
  const offset = Number(given ?? 0);
  // Not live: a row must not move between the glance and the key.
  const answer = useApi<GroupPage>("review", { state, offset: given, limit: PER_PAGE }, { live: false });
  return (
    <Loaded answer={answer}>
      {(page) => (
        <>
          <Summary {...page} />
          <div className="row between">
            <KeyHelp
              more={
                <>
                  <kbd>Enter</kbd> open
                </>
              }
            />
            <TabFilter
              name="state"
              label="Groups"
              choices={[
                ["", "All"],
                ["unmarked", "To review"],
              ]}
            />
          </div>
          {page.groups.length === 0 && (
            <Empty>
              {page.totals.calls > 0
                ? "There is nothing more to review."
                : "No call has been stopped, or would have been."}
            </Empty>
          )}
          {page.groups.map((group) => (
            <GroupRow key={group.key} group={group}>
              <Link href={groupLink(group.id)} aria-keyshortcuts="Enter">
                See the calls, and what would clear them
              </Link>
            </GroupRow>
          ))}
          {(offset > 0 || page.next !== undefined) && (
            <div className="row pager">
              <button
                type="button"
                disabled={offset === 0}
                onClick={() => change({ offset: Math.max(0, offset - PER_PAGE) || undefined })}
              >
                Larger groups
              </button>
              <button type="button" disabled={page.next === undefined} onClick={() => change({ offset: page.next })}>
                Smaller groups
              </button>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
