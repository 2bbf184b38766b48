import type { ReactNode } from "react";
import { Refusal } from "../api/client.js";
import { useApi } from "../api/use-api.js";
import { Problem } from "../components/layout.js";
import { useOperator } from "../components/operator.js";
import { Name } from "../components/text.js";
import { TENANT } from "../links.js";

/** Shows the pages unless the address names a tenant that is refused, or that has neither a key nor a record. */
export function KnownTenant({ children }: { readonly children: ReactNode }): ReactNode {
  const { data: me, error } = useOperator();
  const isUnlisted = me !== undefined && !me.tenants.includes(me.tenant);
  const records = useApi<{ records: unknown[] }>(isUnlisted ? "records" : undefined, { limit: 1 }).data?.records;
  const isRefused = TENANT !== undefined && error instanceof Refusal && [400, 403].includes(error.status);
  if (!isRefused && records?.length !== 0) return children;
  return (
    <main className="sign-in">
      <title>Wrong tenant · Taintline</title>
      <div className="card stack">
        <h1>Wrong tenant</h1>
        <p>
          The address asks for the tenant <Name>{TENANT}</Name>
          {isRefused ? ", which the gateway refuses." : ", which has no client key and no record."}
        </p>
        <Problem error={error} />
        <a href="/dashboard/">Go to your own tenant</a>
      </div>
    </main>
  );
}
