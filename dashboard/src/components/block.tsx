import { type ReactNode, useState } from "react";
import type { BlockPreviewView, BlockView } from "../../../src/forensics/alerts/views.js";
import { apiPath, post } from "../api/client.js";
import { type Answer, useApi } from "../api/use-api.js";
import { counted } from "../format.js";
import { Badge } from "./badges.js";
import { Dialog } from "./dialog.js";
import { Loaded } from "./layout.js";
import { Name, Text } from "./text.js";

type Target = Pick<BlockView, "kind" | "value">;

const REACHES: Readonly<Record<BlockPreviewView["reach"], string>> = {
  domain: ", its subdomains and every mail address there",
  path: " and everything below it",
  address: "",
  name: "",
};

function usePreview({ kind, value }: Target): Answer<BlockPreviewView> {
  return useApi(value.trim() ? "block-preview" : undefined, { kind, value: value.trim() }, { live: false });
}

function Effects({ kind, preview }: { readonly kind: Target["kind"]; readonly preview: BlockPreviewView }): ReactNode {
  const { key, reach, isTool, pending, released, coveredBy } = preview;
  return (
    <>
      <p>
        {kind === "source" ? "No agent can read what comes from " : "No agent can send anything to "}
        <Name>{key}</Name>
        {REACHES[reach]}, whoever asks for it.
      </p>
      {kind === "source" && (isTool || reach === "name") && (
        <p className={isTool ? "notice flag" : undefined}>
          {isTool ? "This is a tool's name. All" : "If a tool has this name, all"} its results are kept back, in every
          session and whatever they say.
        </p>
      )}
      {kind === "destination" && (
        <p className={released > 0 ? "notice flag" : undefined}>
          Held calls to it are rejected, even those already released that have not gone out. That is now{" "}
          {counted(pending, "waiting call")} and {counted(released, "released call")}.
        </p>
      )}
      <p className="muted">
        {coveredBy && <Text>{`A block on ${coveredBy.value} covers it already. `}</Text>}
        You can undo the block under Controls{kind === "destination" && ", but not a rejection"}.
      </p>
    </>
  );
}

function BlockDialog({ onClose, ...first }: Target & { readonly onClose: () => void }): ReactNode {
  const [target, setTarget] = useState(first);
  const { kind, value } = target;
  const preview = usePreview(target);
  const domain = preview.data?.domain;
  return (
    <Dialog
      label="Block"
      question={`Block this ${kind}?`}
      done="Blocked."
      act={(note) => post(apiPath("blocks"), { kind, value, note })}
      isReady={preview.data !== undefined}
      onClose={onClose}
    >
      <div className="stack">
        <div className="row">
          <input
            className="grow mono"
            aria-label="What to block"
            placeholder="Address, domain, path or name"
            required
            maxLength={2000}
            value={value}
            onChange={(event) => setTarget({ kind, value: event.target.value })}
          />
          <select
            aria-label="Block it as"
            value={kind}
            onChange={(event) => setTarget({ value, kind: event.target.value as Target["kind"] })}
          >
            <option value="destination">As a destination</option>
            <option value="source">As a source</option>
          </select>
        </div>
        {domain && (
          <button type="button" className="small" onClick={() => setTarget({ kind, value: domain })}>
            Widen to all of <Text>{domain}</Text>
          </button>
        )}
        {value.trim() && <Loaded answer={preview}>{(data) => <Effects kind={kind} preview={data} />}</Loaded>}
      </div>
    </Dialog>
  );
}

/** The operator can change what is blocked, so `value` may be empty. */
export function BlockButton({ label, ...target }: Target & { readonly label?: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const isBlocked = usePreview(target).data?.coveredBy !== undefined;
  return (
    <>
      {isBlocked ? (
        <Badge tone="block">Blocked {target.kind}</Badge>
      ) : (
        <button type="button" className="small" onClick={() => setOpen(true)}>
          {label ?? `Block ${target.kind}`}
        </button>
      )}
      {isOpen && <BlockDialog {...target} onClose={() => setOpen(false)} />}
    </>
  );
}
