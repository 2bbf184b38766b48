import type { ReactNode } from "react";
import type { MarkWord } from "../../../src/review/views.js";
import { apiPath, post } from "../api/client.js";
import { refreshAll } from "../api/use-api.js";
import { Text } from "../components/text.js";
import { toast } from "../components/toasts.js";

let sending = Promise.resolve();

/** One after another, so that quick keys lose nothing and a correction comes last. */
function send(decision: string, mark: MarkWord, group: boolean | undefined): void {
  sending = sending
    .then(() => post<void>(apiPath("marks"), { decision, mark, group }))
    .then(
      () => void refreshAll(),
      (error: Error) => toast("block", <Text>{`Not marked. ${error.message}`}</Text>, 12_000),
    );
}

interface MarkProps {
  readonly decision: string;
  readonly mark?: "right" | "wrong";
  readonly canUnmark: boolean;
  readonly group?: boolean;
}

export function MarkButtons({ decision, mark, canUnmark, group }: MarkProps): ReactNode {
  const button = (word: "right" | "wrong", label: string): ReactNode => (
    <button
      type="button"
      className={`small mark ${word === "right" ? "allow" : "hold"}`}
      aria-pressed={mark === word}
      aria-keyshortcuts={word[0]}
      data-advances
      onClick={() => send(decision, word, group)}
    >
      {label}
    </button>
  );
  return (
    <span className="row">
      {button("right", "Rightly stopped")}
      {button("wrong", "Wrongly stopped")}
      <button
        type="button"
        className="small"
        aria-disabled={!canUnmark}
        aria-keyshortcuts="u"
        onClick={() => send(decision, "none", group)}
      >
        Unmark
      </button>
    </span>
  );
}

export function KeyHelp({ more }: { readonly more: ReactNode }): ReactNode {
  return (
    <p className="detail keys">
      <kbd>j</kbd> <kbd>k</kbd> move, <kbd>r</kbd> rightly stopped, <kbd>w</kbd> wrongly stopped, <kbd>u</kbd> unmark,{" "}
      {more}
    </p>
  );
}
