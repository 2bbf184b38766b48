import { type ReactNode, useId, useState } from "react";
import { apiPath, download } from "../api/client.js";
import { refreshAll } from "../api/use-api.js";
import type { Query } from "../links.js";
import { Text } from "./text.js";
import { toast } from "./toasts.js";

export interface Work {
  readonly isBusy: boolean;
  /** Tells the operator how it went, then brings the page up to date. */
  run(work: () => Promise<unknown>, done?: string): Promise<void>;
}

export function useWork(): Work {
  const [isBusy, setBusy] = useState(false);
  const run: Work["run"] = async (work, done) => {
    if (isBusy) return;
    setBusy(true);
    try {
      await work();
      if (done) toast("allow", done);
    } catch (error) {
      toast("block", <Text>{(error as Error).message}</Text>, 12_000);
    }
    await refreshAll();
    setBusy(false);
    // The button that had the focus may have left with its item.
    if (document.activeElement === document.body) document.querySelector("main")?.focus({ preventScroll: true });
  };
  return { isBusy, run };
}

interface ConfirmedProps {
  readonly label: string;
  readonly question: string;
  readonly done: string;
  readonly act: (note: string | undefined) => Promise<unknown>;
  /** What will happen, and to what. */
  readonly children: ReactNode;
}

/** A button that says what it will do, and takes a note for the record, before it does it. */
export function Confirmed({ label, question, done, act, children }: ConfirmedProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { isBusy, run } = useWork();
  const id = useId();
  return (
    <>
      <button type="button" className="small" aria-disabled={isBusy} onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <dialog ref={(dialog) => dialog?.showModal()} aria-labelledby={id} onClose={() => setOpen(false)}>
          <form
            className="stack"
            onSubmit={(event) => {
              event.preventDefault();
              const note = String(new FormData(event.currentTarget).get("note")).trim();
              event.currentTarget.closest("dialog")?.close();
              void run(() => act(note || undefined), done);
            }}
          >
            <h2 id={id}>{question}</h2>
            <div>{children}</div>
            <input name="note" aria-label="Note" placeholder="Note for the record (optional)" maxLength={2000} />
            <div className="row end">
              <button type="button" onClick={({ currentTarget }) => currentTarget.closest("dialog")?.close()}>
                Cancel
              </button>
              <button type="submit" className="primary">
                {label}
              </button>
            </div>
          </form>
        </dialog>
      )}
    </>
  );
}

interface DownloadProps {
  readonly route: string;
  readonly query?: Query;
  readonly file: string;
  readonly children: ReactNode;
}

export function Download({ route, query, file, children }: DownloadProps): ReactNode {
  const { isBusy, run } = useWork();
  return (
    <button type="button" aria-disabled={isBusy} onClick={() => run(() => download(apiPath(route, query), file))}>
      {children}
    </button>
  );
}

export function ReportDownloads({ query }: { readonly query: Query }): ReactNode {
  return (
    <>
      <Download route="report" query={{ ...query, format: "html" }} file="taintline-report.html">
        HTML report
      </Download>
      <Download route="report" query={{ ...query, format: "json" }} file="taintline-report.json">
        JSON report
      </Download>
    </>
  );
}
