import type { ReactNode } from "react";
import type { BlockView } from "../../../src/forensics/alerts/views.js";
import { apiPath, post } from "../api/client.js";
import { useApi } from "../api/use-api.js";
import { Confirmed } from "./actions.js";
import { Badge } from "./badges.js";
import { Name } from "./text.js";

const EFFECTS = {
  destination: "No agent can send anything to it from now on.",
  source: "No agent can read what comes from it from now on.",
};

export function BlockButton({
  kind,
  value,
  isBrief,
}: Pick<BlockView, "kind" | "value"> & { isBrief?: boolean }): ReactNode {
  const blocks = useApi<{ blocks: BlockView[] }>("blocks").data?.blocks;
  if (blocks?.some((block) => block.kind === kind && block.value.toLowerCase() === value.toLowerCase())) {
    return <Badge tone="block">Blocked {kind}</Badge>;
  }
  return (
    <Confirmed
      label={isBrief ? "Block" : `Block ${kind}`}
      question={`Block this ${kind}?`}
      done="Blocked."
      act={(note) => post(apiPath("blocks"), { kind, value, note })}
    >
      <p>
        <Name>{value}</Name>
      </p>
      <p>{EFFECTS[kind]} You can undo this under Controls.</p>
    </Confirmed>
  );
}
