import { type Decision, stops } from "../core/decision.js";
import type { Traces } from "../core/gateway.js";
import type { Runtime, Scope } from "./runtime.js";

const KEPT_MS = 90 * 24 * 60 * 60 * 1000;

export async function keepTrace(runtime: Runtime, { tenant, session }: Scope, decision: Decision): Promise<void> {
  const { id, action, trace: hops } = decision;
  if (!hops || !stops(action)) return;
  const createdAt = Date.now();
  await runtime.store.putFacts("trace", [
    { tenant, id, session, action, hops, createdAt, expiresAt: createdAt + KEPT_MS },
  ]);
}

export function createTraces({ store, tenant }: Runtime): Traces {
  return {
    list: (filter = {}) => store.listFacts("trace", tenant, filter),
    get: async (id) => (await store.getFacts("trace", tenant, [id]))[0],
  };
}
