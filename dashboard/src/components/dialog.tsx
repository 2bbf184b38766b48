import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { refreshAll } from "../api/use-api.js";
import { Problem } from "./layout.js";
import { Text } from "./text.js";
import { toast } from "./toasts.js";

export interface DialogProps {
  readonly label: string;
  readonly question: string;
  readonly done: string;
  readonly act: (note: string | undefined) => Promise<unknown>;
  /** False while the operator cannot yet see what would happen. */
  readonly isReady?: boolean;
  readonly onClose: () => void;
  /** What will happen, and to what. */
  readonly children: ReactNode;
}

/** It stays open, with its note, until the gateway has said yes. */
export function Dialog({ label, question, done, act, isReady = true, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<Error>();
  const id = useId();
  useEffect(() => dialog.current?.showModal(), []);
  const submit = async (note: string): Promise<void> => {
    setBusy(true);
    setError(undefined);
    try {
      await act(note || undefined);
      dialog.current?.close();
      toast("allow", done);
      await refreshAll();
    } catch (error) {
      setError(error as Error);
      // Closed meanwhile, it could show nothing.
      if (!dialog.current?.open) toast("block", <Text>{(error as Error).message}</Text>, 12_000);
    }
    setBusy(false);
  };
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (isReady && !isBusy) void submit(String(new FormData(event.currentTarget).get("note")).trim());
        }}
      >
        <h2 id={id}>{question}</h2>
        <div>{children}</div>
        <input name="note" aria-label="Note" placeholder="Note for the record (optional)" maxLength={2000} />
        <Problem error={error} />
        <div className="row end">
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="submit" className="primary" aria-disabled={isBusy || !isReady}>
            {label}
          </button>
        </div>
      </form>
    </dialog>
  );
}
