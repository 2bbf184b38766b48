import type { ReactNode } from "react";
import { Link } from "wouter";
import type { GroupDetail } from "../../../src/review/views.js";
import { useApi } from "../api/use-api.js";
import { Loaded, Pager } from "../components/layout.js";
import { Quote } from "../components/text.js";
import { useQuery, withQuery } from "../links.js";
import { CallFacts } from "./call.js";
import { GroupRow } from "./groups.js";
import { trialLink } from "./links.js";
import { KeyHelp, MarkButtons } from "./marks.js";

export function GroupCalls({ id }: { readonly id: string }): ReactNode {
  const [{ before }] = useQuery();
  const answer = useApi<GroupDetail>(`review/${encodeURIComponent(id)}`, { before }, { live: false });
  return (
    <>
      <div className="row between">
        <KeyHelp
          more={
            <>
              <kbd>t</kbd> try the setting
            </>
          }
        />
        <Link href={withQuery("/review")}>All groups</Link>
      </div>
      <Loaded answer={answer}>
        {({ group, calls, next, suggestion: { settings, effect } }) => (
          <>
            <GroupRow group={group}>
              {settings && <p className="muted">The narrowest setting that would clear them:</p>}
              {settings && <Quote>{settings}</Quote>}
              <p>
                {effect}{" "}
                {settings && (
                  <Link href={trialLink({ for: group.id })} aria-keyshortcuts="t">
                    Try this setting
                  </Link>
                )}
              </p>
            </GroupRow>
            {calls.map((call) => (
              <article key={call.id} className="card review-row" data-row tabIndex={-1}>
                <CallFacts call={call} />
                <MarkButtons decision={call.id} mark={call.mark} canUnmark={call.mark !== undefined} />
              </article>
            ))}
            <Pager next={next} />
          </>
        )}
      </Loaded>
    </>
  );
}
