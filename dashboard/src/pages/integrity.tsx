import { type ReactNode, useState } from "react";
import type { ChainStatus } from "../../../src/forensics/alerts/views.js";
import { apiPath, download, get, Refusal } from "../api/client.js";
import { useWork } from "../components/actions.js";
import { Card } from "../components/layout.js";
import { Text } from "../components/text.js";
import { counted, number } from "../format.js";

function Status({ intact, records, fault }: ChainStatus): ReactNode {
  if (intact) return <p className="notice allow">Intact: {counted(records, "record")} verified.</p>;
  return (
    <p className="notice block">
      Altered at record {number(fault?.sequence ?? records + 1)}: <Text>{fault?.reason}</Text>
    </p>
  );
}

export function Integrity(): ReactNode {
  const [status, setStatus] = useState<ChainStatus>();
  const { isBusy, run } = useWork();
  const verify = async (): Promise<void> => {
    setStatus(undefined);
    setStatus(await get<ChainStatus>(apiPath("integrity")));
  };
  const checkpoint = (): Promise<void> =>
    download(apiPath("checkpoints"), "taintline-checkpoint.json", "POST").catch(async (error: unknown) => {
      // A toast passes, and an altered record should stay on the page.
      if (error instanceof Refusal && error.status === 409) await verify();
      throw error;
    });
  return (
    <Card
      title="The record"
      actions={
        <>
          <button type="button" aria-disabled={isBusy} onClick={() => run(checkpoint)}>
            Download a checkpoint
          </button>
          <button type="button" aria-disabled={isBusy} onClick={() => run(verify)}>
            Verify the chain
          </button>
        </>
      }
    >
      <p className="muted">
        Verifying reads every record, and finds any that was edited, removed or moved. A signed checkpoint, kept on
        another machine, also exposes an end that was cut off. Only an intact chain is signed.
      </p>
      <div role="status">{status && <Status {...status} />}</div>
    </Card>
  );
}
