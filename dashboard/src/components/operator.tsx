import type { ReactNode } from "react";
import { type Answer, useApi } from "../api/use-api.js";
import { Text } from "./text.js";

export function useOperator(): Answer<{ name: string; tenant: string; tenants: string[] }> {
  return useApi("operator", {}, { live: false });
}

/** Who is signed in, and for which tenant. Choosing another loads the page afresh, so that nothing carries over. */
export function Operator(): ReactNode {
  const me = useOperator().data;
  if (!me) return null;
  const tenants = [...new Set([...me.tenants, me.tenant])];
  return (
    <>
      {tenants.length > 1 && (
        <select
          aria-label="Tenant"
          value={me.tenant}
          onChange={({ target }) => location.assign(`/dashboard/?${new URLSearchParams({ tenant: target.value })}`)}
        >
          {tenants.map((tenant) => (
            <option key={tenant}>{tenant}</option>
          ))}
        </select>
      )}
      {me.name !== "operator" && (
        <span className="who">
          <Text>{me.name}</Text>
        </span>
      )}
    </>
  );
}
