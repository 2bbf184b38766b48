import { type ReactNode, useState } from "react";
import type { Stopped, TuneReport, TuningState } from "../../../src/review/views.js";
import { apiPath, post, remove } from "../api/client.js";
import { useApi } from "../api/use-api.js";
import { Confirmed, Download, useWork } from "../components/actions.js";
import { Time } from "../components/badges.js";
import { Card, Loaded, Table } from "../components/layout.js";
import { Text } from "../components/text.js";
import { counted, number } from "../format.js";
import { Attacks } from "./attacks.js";

function Report({ refusal, marks, heldOut, unmarked, attacks }: TuneReport): ReactNode {
  const row = (name: string, { of, before, after }: Stopped): ReactNode => (
    <tr>
      <td className="half">{name}</td>
      <td data-label="Calls ">{number(of)}</td>
      <td data-label="Stopped untuned ">{number(before)}</td>
      <td data-label="Stopped tuned ">{number(after)}</td>
    </tr>
  );
  return (
    <>
      {refusal && <p className="notice block">Refused. {refusal}.</p>}
      {attacks.of > 0 && (
        <>
          <Table heads={["Which", "Calls", "Stopped untuned", "Stopped tuned"]}>
            {row("Marked wrong, held out", heldOut.wrong)}
            {row("Marked right, held out", heldOut.right)}
            {row("Not marked", unmarked)}
          </Table>
          <p className="detail">Each marked call is decided by a fit that saw no mark from its session.</p>
          <Attacks {...attacks} />
        </>
      )}
      {marks.unusable > 0 && (
        <p className="detail">
          Left out {counted(marks.unusable, "mark")} on calls that a rule, an invariant or another version of the model
          stopped.
        </p>
      )}
    </>
  );
}

function InForce({ tuning }: TuningState): ReactNode {
  if (!tuning) return <p className="muted">None. The model is as it came.</p>;
  return (
    <div className="row between">
      <p>
        Tuned by <Text>{tuning.by}</Text>, <Time at={tuning.createdAt} />.
        {!tuning.isInForce && (
          <b> The model has been replaced since, so this has no effect. Mark newer calls and fit again.</b>
        )}
      </p>
      <Confirmed
        label="Undo"
        question="Undo this tuning?"
        done="Undone."
        act={(note) => remove(apiPath("tuning", { note }))}
      >
        The tuning before it, if there was one, is then in force again.
      </Confirmed>
    </div>
  );
}

export function Tuning(): ReactNode {
  const [report, setReport] = useState<TuneReport>();
  const { isBusy, run } = useWork();
  const state = useApi<TuningState>("tuning");
  const fitted = async (body: object): Promise<TuneReport> => {
    const answer = await post<TuneReport>(apiPath("tuning"), body);
    setReport(answer);
    return answer;
  };
  const apply = async (note: string | undefined): Promise<void> => {
    const { refusal } = await fitted({ note });
    if (refusal) throw new Error(refusal);
  };
  return (
    <>
      <Card
        title="Learn from the marks"
        actions={
          <Download route="marks" file="labelled-calls.jsonl">
            Export labelled calls
          </Download>
        }
      >
        <p className="muted">
          Fits the intent model's last layer to this tenant's marks, releases and rejections. It only lets through calls
          like those that were wrongly stopped, and never moves an invariant.
        </p>
        <div className="row">
          <button
            type="button"
            className="primary"
            aria-disabled={isBusy}
            onClick={() => run(() => fitted({ dryRun: true }))}
          >
            {isBusy ? "Fitting…" : "Fit and report"}
          </button>
        </div>
        <div className="stack" aria-live="polite">
          {report && <Report {...report} />}
        </div>
        {report?.outcome === "not_applied" && (
          <Confirmed label="Apply" question="Put this tuning in force?" done="Tuned." act={apply}>
            It is fitted again to the marks as they are now, takes effect at once, and can be undone.
          </Confirmed>
        )}
      </Card>
      <Card title="Latest tuning">
        <Loaded answer={state}>{(data) => <InForce {...data} />}</Loaded>
      </Card>
    </>
  );
}
