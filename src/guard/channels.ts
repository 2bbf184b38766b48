import { hash } from "node:crypto";
import type { Decision } from "../core/decision.js";
import type { Step } from "../core/event.js";
import type { Suspension } from "../core/facts.js";
import type { Channels } from "../core/gateway.js";
import { reasonOf } from "../holds/notice.js";
import type { Runtime, Scope } from "./runtime.js";

/** A suspension outlasts any session, and is still cleared away in the end. */
const KEPT_MS = 365 * 24 * 60 * 60 * 1000;

function channelId({ session, agent = "" }: Scope, { from = "" }: Step): string {
  return `ch_${hash("sha256", JSON.stringify([session, from, agent]), "hex").slice(0, 20)}`;
}

export async function suspensionOf(runtime: Runtime, scope: Scope, message: Step): Promise<Suspension | undefined> {
  return (await runtime.store.getFacts("suspension", scope.tenant, [channelId(scope, message)]))[0];
}

export function suspend(runtime: Runtime, scope: Scope, message: Step, decision: Decision): Promise<void> {
  const { tenant, session, agent: to = "" } = scope;
  const createdAt = Date.now();
  return runtime.store.putFacts("suspension", [
    {
      ...{ tenant, id: channelId(scope, message), session, from: message.from ?? "", to },
      ...{ decision: decision.id, reason: reasonOf(decision), createdAt, expiresAt: createdAt + KEPT_MS },
    },
  ]);
}

export function createChannels({ store, tenant }: Runtime): Channels {
  return {
    list: (filter = {}) => store.listFacts("suspension", tenant, filter),
    async resume(id, { by, note }) {
      const [suspension] = await store.getFacts("suspension", tenant, [id]);
      if (!suspension || !(await store.deleteFact("suspension", tenant, id))) return false;
      const { session, to: agent } = suspension;
      await store.append({ kind: "resume", tenant, session, agent, target: id, by, note }, { durable: true });
      return true;
    },
  };
}
