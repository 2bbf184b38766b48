import type { Approvals } from "../core/gateway.js";
import { newId } from "../core/ids.js";
import type { Settlement } from "../core/settlement.js";
import type { Hold, OperatorEntry } from "../core/store.js";
import { allowFiles } from "./allowances/book.js";
import type { Context } from "./context.js";

export function isLive(hold: Hold): boolean {
  return hold.expiresAt > Date.now();
}

/** A hold that nobody used in time counts as rejected. */
function asOfNow(hold: Hold): Hold {
  return hold.state === "delivered" || isLive(hold) ? hold : { ...hold, state: "rejected" };
}

export function createApprovals(context: Context): Approvals {
  const { store, tenant } = context;
  const entryOf = (
    kind: OperatorEntry["kind"],
    about: { readonly id: string; readonly session: string; readonly tool: string },
    { by, note }: Settlement,
  ): OperatorEntry => ({ kind, tenant, session: about.session, tool: about.tool, target: about.id, by, note });
  const record = (...given: Parameters<typeof entryOf>): Promise<void> =>
    store.append(entryOf(...given), { durable: true });

  async function settle(id: string, state: "released" | "rejected", settlement: Settlement): Promise<Hold | undefined> {
    const hold = await store.getHold(tenant, id);
    if (!hold || !isLive(hold)) return undefined;
    const entry = entryOf(state === "released" ? "release" : "reject", hold, settlement);
    return (await store.moveHold(tenant, id, "pending", state, entry)) ? hold : undefined;
  }

  async function allowAlways({ tool, session, destinations }: Hold, settlement: Settlement): Promise<void> {
    const known = new Set((await store.listAllowances(tenant, tool)).map(({ destination }) => destination));
    for (const destination of destinations.filter((each) => !known.has(each))) {
      const id = newId();
      await record("allow_always", { id, session, tool }, settlement);
      await store.putAllowance({ id, tenant, tool, destination, by: settlement.by, createdAt: Date.now() });
    }
  }

  return {
    async list(filter = {}) {
      const holds = (await store.listHolds(tenant, filter)).map(asOfNow);
      return holds.filter(({ state }) => !filter.state || state === filter.state);
    },
    async get(id) {
      const hold = await store.getHold(tenant, id);
      return hold && asOfNow(hold);
    },
    async release(id, settlement) {
      const hold = await settle(id, "released", settlement);
      if (hold && settlement.always) await allowAlways(hold, settlement);
      return hold !== undefined;
    },
    async reject(id, settlement) {
      return (await settle(id, "rejected", settlement)) !== undefined;
    },
    async allowances() {
      const scoped = await store.listFacts("allowance", tenant, {});
      return [...(await store.listAllowances(tenant)), ...scoped].sort((a, b) => a.createdAt - b.createdAt);
    },
    allowFiles: (folder, settlement) => allowFiles(context, folder, settlement),
    async revoke(id, settlement) {
      const [scoped] = await store.getFacts("allowance", tenant, [id]);
      const allowance = scoped ?? (await store.listAllowances(tenant)).find((each) => each.id === id);
      const deleting = (): Promise<boolean> =>
        scoped ? store.deleteFact("allowance", tenant, id) : store.deleteAllowance(tenant, id);
      if (!allowance || !(await deleting())) return false;
      await record("revoke", { id, session: "operator", tool: allowance.tool }, settlement);
      return true;
    },
  };
}
