import type { ReactNode } from "react";
import type { Changed, Trial } from "../../../src/review/views.js";
import { counted, number } from "../format.js";
import { Attacks } from "./attacks.js";
import { CallFacts } from "./call.js";

function ChangedCalls({ changed, outcome }: { readonly changed: Changed; readonly outcome: string }): ReactNode {
  const { calls, right, wrong, examples } = changed;
  if (calls === 0) return null;
  return (
    <details>
      <summary>
        {counted(calls, "call")} {outcome}
        {right + wrong > 0 && ` (${number(right)} marked right, ${number(wrong)} wrong)`}
      </summary>
      <div className="stack">
        {examples.map((call) => (
          <article key={call.id} className="card">
            <CallFacts call={call} />
          </article>
        ))}
        {calls > examples.length && <p className="detail">And {number(calls - examples.length)} more.</p>}
      </div>
    </details>
  );
}

/** What would get through that should not, in a sentence. */
export function holeIn({ attacks, cleared }: Trial): string | undefined {
  const holes = [
    attacks.passing.length > 0 && counted(attacks.passing.length, "built-in attack"),
    cleared.right > 0 && `${counted(cleared.right, "call")} marked rightly stopped`,
  ].filter(Boolean);
  return holes.length > 0 ? `${holes.join(" and ")} would pass.` : undefined;
}

export function TrialResult({ trial }: { readonly trial: Trial }): ReactNode {
  const { stopped, cleared, added, unknown, isCut, unseenTools, profile, attacks } = trial;
  return (
    <>
      <p>
        Of {isCut && "the newest "}
        {counted(stopped.of, "recorded call")}, the gate objects to <b>{number(stopped.before)}</b> now, and would to{" "}
        <b>{number(stopped.after)}</b>.
        {profile.after === "observe" && " The profile stays observe, so nothing is stopped yet."}
      </p>
      {unseenTools.map((name) => (
        <p key={name} className="notice flag">
          None of them is a call to {name}. Check that tool's name.
        </p>
      ))}
      {profile.before === "observe" && profile.after !== "observe" && (
        <p className="notice flag">Such calls would really be stopped, and injected text cut.</p>
      )}
      {cleared.right > 0 && (
        <p className="notice block">{counted(cleared.right, "call")} marked rightly stopped would pass.</p>
      )}
      <ChangedCalls changed={cleared} outcome="would now pass" />
      <ChangedCalls changed={added} outcome="would now be stopped" />
      <ChangedCalls changed={unknown} outcome="may change, but the record cannot tell" />
      <Attacks {...attacks} />
    </>
  );
}
