import type { OpenGateway } from "../../gateway.js";
import { policyOfKey } from "../../policy/keys.js";
import type { ReviewContext } from "../../review/context.js";
import type { Context } from "../api/endpoint.js";
import { forensicsOf } from "../operator/forensics.js";

/** A page is answered from the index as it stands. Whatever acts on the record waits for `complete`. */
export async function reviewOf(context: Context, freshness: "recent" | "complete"): Promise<ReviewContext> {
  const { gateway, tenant, signal } = context;
  const scope = await forensicsOf(context)[freshness](tenant);
  // The record does not say by which key a call came.
  const key = gateway.config.access.keys.find((each) => each.tenant === tenant);
  const { runtime, adjustments } = (
    key ? gateway.forTenant({ ...policyOfKey(key), tenant, way: "client" }) : gateway
  ) as OpenGateway;
  return { scope, runtime, adjustments, signal };
}
