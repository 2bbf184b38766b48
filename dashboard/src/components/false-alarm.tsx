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
      Its content is judged like any other again.
    </Confirmed>
  );
}

export function FalseAlarmButton({ entry }: { readonly entry: Entry }): ReactNode {
  const isAlarm = (entry.wouldHave ?? entry.action ?? "allow") !== "allow" && entry.findings.length > 0;
  const marks = useApi<{ falseAlarms: FalseAlarmView[] }>(isAlarm ? "false-alarms" : undefined, {
    session: entry.session,
  });
  if (!isAlarm) return null;
  const mark = marks.data?.falseAlarms.find(({ decision }) => decision === entry.id);
  if (mark) {
    return (
      <div className="row">
        <Badge tone="plain">Marked as a false alarm</Badge>
        <UndoFalseAlarm id={mark.id} />
      </div>
    );
  }
  return (
    <Confirmed
      label="Mark as false alarm"
      question="Was this a false alarm?"
      done="Marked as a false alarm."
      act={(note) => post(apiPath("false-alarms"), { decision: entry.id, note })}
    >
      The bar rises for this content only. The mark goes into the record, and can be undone.
    </Confirmed>
  );
}
