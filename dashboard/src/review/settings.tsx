import { type ReactNode, useState } from "react";
import useSWR from "swr";
import type { GroupDetail, Trial } from "../../../src/review/views.js";
import { apiPath, post } from "../api/client.js";
import { useApi } from "../api/use-api.js";
import { Confirmed } from "../components/actions.js";
import { Card, Loaded, Problem } from "../components/layout.js";
import { Quote } from "../components/text.js";
import { useQuery } from "../links.js";
import { AppliedSettings } from "./applied.js";
import { holeIn, TrialResult } from "./trial.js";

const EXAMPLE = 'calls:\n  knownRecipients: ["@ourco.example"]\ntools:\n  search_wiki: { trust: records }';

interface Asked {
  readonly settings: string;
  /** Sets one press of Try apart from the next. */
  readonly at: number;
}

function Editor({ preset }: { readonly preset: string }): ReactNode {
  const [text, setText] = useState(preset);
  const [asked, setAsked] = useState<Asked | undefined>(() =>
    preset ? { settings: preset, at: Date.now() } : undefined,
  );
  const tried = ({ settings }: Asked): Promise<Trial> => post(apiPath("trials"), { settings });
  const { data: trial, error } = useSWR<Trial, Error>(asked, tried, {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
    shouldRetryOnError: false,
  });
  // Only what has been tried can be applied.
  const shown = asked?.settings === text ? asked : undefined;
  const apply = async (note: string | undefined): Promise<void> => {
    await post(apiPath("settings"), { settings: text, note });
    setText("");
  };
  return (
    <Card title="Try settings">
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          setAsked({ settings: text, at: Date.now() });
        }}
      >
        <label className="field">
          Settings, as in the settings file: profile, calls.knownRecipients, tools or rules
          <textarea
            rows={6}
            required
            spellCheck={false}
            placeholder={EXAMPLE}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </label>
        <div className="row">
          <button type="submit" className="primary">
            Try
          </button>
          <span className="detail">Decides the recorded calls and the built-in attacks again. It changes nothing.</span>
        </div>
      </form>
      <div className="stack" aria-live="polite">
        {shown &&
          (trial ? (
            <TrialResult trial={trial} />
          ) : error ? (
            <Problem error={error} />
          ) : (
            <p className="empty loading">Trying…</p>
          ))}
      </div>
      {shown && trial && (
        <Confirmed
          label={holeIn(trial) ? "Apply anyway" : "Apply"}
          question="Apply these settings?"
          done="Applied."
          act={apply}
        >
          <div className="stack">
            <Quote>{text}</Quote>
            {holeIn(trial) && <p className="notice block">{holeIn(trial)}</p>}
            <p>They take effect at once for this tenant, and last until they are undone.</p>
          </div>
        </Confirmed>
      )}
    </Card>
  );
}

export function Settings(): ReactNode {
  const [{ for: id, enforce }] = useQuery();
  const group = useApi<GroupDetail>(id && `review/${encodeURIComponent(id)}`, {}, { live: false });
  return (
    <>
      {id ? (
        <Loaded answer={group}>{({ suggestion }) => <Editor key={id} preset={suggestion.settings ?? ""} />}</Loaded>
      ) : (
        <Editor key={enforce} preset={enforce ? "profile: balanced\n" : ""} />
      )}
      <AppliedSettings />
    </>
  );
}
