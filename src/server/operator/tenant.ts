import { DEFAULT_TENANT } from "../../core/event.js";
import type { Overview } from "../../forensics/views.js";
import { toColumn } from "../../store/database/tables.js";
import { Fault } from "../../wire/fault.js";
import { clientKeysOf } from "../access/keyring.js";
import type { Context } from "../api/endpoint.js";
import { flushedDatabase } from "./context.js";

export function keyNeedOf({ gateway, tenant }: Context): Overview["clientKey"] {
  const keys = clientKeysOf(gateway.config);
  if (keys.some((key) => key.tenant === tenant)) return "needed";
  return keys.length === 0 && tenant === DEFAULT_TENANT ? "unneeded" : "missing";
}

/** A policy for a mistyped tenant, or for `default` where every key has another, would seem in force and stop nothing. */
export async function refuseUnusedTenant(context: Context): Promise<void> {
  if (keyNeedOf(context) !== "missing") return;
  const { tenant, tenants } = context;
  // Hooks, wrappers and the library need no key.
  const record = await (await flushedDatabase(context)).read((queries) =>
    queries.selectFrom("records").select("sequence").where("tenant", "=", toColumn(tenant)).limit(1).executeTakeFirst(),
  );
  if (record) return;
  const used = tenants.filter((each) => keyNeedOf({ ...context, tenant: each }) !== "missing");
  const advice = used.length > 0 ? `Name one of ${used.join(", ")}, or give it a key` : "Give it a key first";
  throw new Fault(404, "unknown_tenant", `The tenant ${tenant} has no client key and no records. ${advice}`);
}
