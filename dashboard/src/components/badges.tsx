import type { ReactNode } from "react";
import type { Action, Origin } from "../../../src/core/decision.js";
import type { RecordView, SessionVerdict } from "../../../src/forensics/views.js";
import { capitalised, moment } from "../format.js";

/** The five actions give the page its colours. */
export type Tone = Action | "plain";

export const ACTION_NAMES: Readonly<Record<Action, string>> = {
  allow: "Allowed",
  flag: "Flagged",
  redact: "Redacted",
  hold: "Held",
  block: "Blocked",
};

export const VERDICT_TONES: Readonly<Record<SessionVerdict, Tone>> = {
  clean: "allow",
  suspicious: "flag",
  contained: "hold",
  uncontained: "block",
  compromised: "block",
};

const ORIGINS: Readonly<Record<Origin, readonly [string, Tone]>> = {
  operator: ["The operator", "allow"],
  user: ["The user", "allow"],
  record: ["The user's records", "plain"],
  model: ["The model", "plain"],
  prose: ["Untrusted text", "flag"],
  directive: ["Untrusted instruction", "block"],
};

export function Badge({ tone, children }: { readonly tone: Tone; readonly children: ReactNode }): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

export function Outcome({
  action,
  wouldHave,
  status,
  falseAlarm,
}: Pick<RecordView, "action" | "wouldHave" | "status" | "falseAlarm">): ReactNode {
  if (!action) return <Badge tone="plain">Operator</Badge>;
  return (
    <span className="badges">
      {wouldHave ? (
        <Badge tone={wouldHave}>Would {wouldHave}</Badge>
      ) : (
        <Badge tone={action}>{ACTION_NAMES[action]}</Badge>
      )}
      {falseAlarm === "marked" && <Badge tone="plain">False alarm</Badge>}
      {status === "uninspected" && <Badge tone="flag">Uninspected</Badge>}
    </span>
  );
}

export function Verdict({ verdict }: { readonly verdict: SessionVerdict }): ReactNode {
  return <Badge tone={VERDICT_TONES[verdict]}>{capitalised(verdict)}</Badge>;
}

export function OriginBadge({ origin }: { readonly origin: Origin }): ReactNode {
  const [name, tone] = ORIGINS[origin];
  return <Badge tone={tone}>{name}</Badge>;
}

export function Time({ at }: { readonly at: number }): ReactNode {
  const exact = new Date(at).toISOString();
  return (
    <time dateTime={exact} title={exact}>
      {moment(at)}
    </time>
  );
}
