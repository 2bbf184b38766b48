import type { ReactNode } from "react";
import type { FalseAlarmView } from "../../../src/forensics/alerts/views.js";
import type { Entry } from "../../../src/forensics/views.js";
import { apiPath, post, remove } from "../api/client.js";
import { useApi } from "../api/use-api.js";
import { Confirmed } from "./actions.js";
import { Badge } from "./badges.js";

export function UndoFalseAlarm({ id }: Pick<FalseAlarmView, "id">): ReactNode {
  return (
    <Confirmed
      label="Undo"
      question="Undo this false alarm?"
      done="The mark is gone."
      act={(note) => remove(apiPath(`false-alarms/${encodeURIComponent(id)}`, { note }))}
    >
      It counts in its session, alert and campaign again. Unless the same content has another mark, it is judged like
      any other.
    </Confirmed>
  );
}

function Marked({ decision }: { readonly decision: string }): ReactNode {
  const mark = useApi<{ falseAlarms: FalseAlarmView[] }>("false-alarms", { decision }).data?.falseAlarms[0];
  return (
    <div className="row">
      <Badge tone="plain">Marked as a false alarm</Badge>
      {mark && <UndoFalseAlarm id={mark.id} />}
    </div>
  );
}

export function FalseAlarmButton({ entry }: { readonly entry: Entry }): ReactNode {
  if (!entry.falseAlarm) return null;
  if (entry.falseAlarm === "marked") return <Marked decision={entry.id} />;
  return (
    <Confirmed
      label="Mark as false alarm"
      question="Was this a false alarm?"
      done="Marked as a false alarm."
      act={(note) => post(apiPath("false-alarms"), { decision: entry.id, note })}
    >
      It no longer counts in the session's verdict, its alert or its campaign, and the bar rises for this content only.
      {entry.action === "hold" && " What is held stays held."} The mark goes into the record, and can be undone.
    </Confirmed>
  );
}
