import { type ReactNode, useState } from "react";
import { apiPath, download } from "../api/client.js";
import { refreshAll } from "../api/use-api.js";
import type { Query } from "../links.js";
import { Dialog, type DialogProps } from "./dialog.js";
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
  };
  return { isBusy, run };
}

/** A button that says what it will do, and takes a note for the record, before it does it. */
export function Confirmed(dialog: Omit<DialogProps, "onClose">): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="small" onClick={() => setOpen(true)}>
        {dialog.label}
      </button>
      {isOpen && <Dialog {...dialog} onClose={() => setOpen(false)} />}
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
