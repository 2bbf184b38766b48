import { hash } from "node:crypto";
import type { Decision } from "../core/decision.js";
import type { Step } from "../core/event.js";
import type { Suspension } from "../core/facts.js";
import type { Channels } from "../core/gateway.js";
import type { Context, Owner } from "./context.js";
import { reasonOf } from "./notice.js";

export const SUSPENDED = "channel_suspended";
/** A suspension outlasts any session, and is still cleared away in the end. */
const KEPT_MS = 365 * 24 * 60 * 60 * 1000;

function channelId({ session, agent = "" }: Owner, { from = "" }: Step): string {
  return `ch_${hash("sha256", JSON.stringify([session, from, agent]), "hex").slice(0, 20)}`;
}

export async function suspensionOf(context: Context, owner: Owner, message: Step): Promise<Suspension | undefined> {
  return (await context.store.getFacts("suspension", owner.tenant, [channelId(owner, message)]))[0];
}

export function suspend(context: Context, owner: Owner, message: Step, decision: Decision): Promise<void> {
  const { tenant, session, agent: to = "" } = owner;
  const createdAt = Date.now();
  return context.store.putFacts("suspension", [
    {
      ...{ tenant, id: channelId(owner, message), session, from: message.from ?? "", to },
      ...{ decision: decision.id, reason: reasonOf(decision), createdAt, expiresAt: createdAt + KEPT_MS },
    },
  ]);
}

export function createChannels({ store, tenant }: Context): Channels {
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
