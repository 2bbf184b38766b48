import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { Page } from "../components/layout.js";
import { useQuery, withQuery } from "../links.js";
import { GroupCalls } from "./group.js";
import { Groups } from "./groups.js";
import { useRowKeys } from "./keys.js";
import { Settings } from "./settings.js";
import { Tuning } from "./tuning.js";
import "./review.css";

const VIEWS = [
  [undefined, "Stopped calls"],
  ["settings", "Settings"],
  ["tuning", "Tuning"],
] as const;

export function Review(): ReactNode {
  const [{ view, group }] = useQuery();
  const [path, navigate] = useLocation();
  useRowKeys();
  const tabs = (
    <fieldset className="tabs" aria-label="View">
      {VIEWS.map(([name, label]) => (
        <button
          key={label}
          type="button"
          aria-pressed={name === view}
          onClick={() => navigate(withQuery(path, { view: name }))}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
  return (
    <Page
      title="Review"
      lead="Say which calls were rightly stopped, try a setting before you apply it, and let the model learn."
      actions={tabs}
    >
      {view === "settings" ? (
        <Settings />
      ) : view === "tuning" ? (
        <Tuning />
      ) : group ? (
        <GroupCalls id={group} />
      ) : (
        <Groups />
      )}
    </Page>
  );
}
