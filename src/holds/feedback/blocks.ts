import { hash } from "node:crypto";
import type { Decision } from "../../core/decision.js";
import { InputError } from "../../core/errors.js";
import type { Step } from "../../core/event.js";
import { type Block, NEVER } from "../../core/facts.js";
import type { Blocks } from "../../core/feedback.js";
import { isPrincipal } from "../../core/steps.js";
import type { Hold, Store } from "../../core/store.js";
import type { Blocklist } from "../../detect/urls/blocklist.js";
import type { Concern } from "../../history/concern.js";
import { decide } from "../../policy/decide.js";
import { valuesOf } from "../../text/values.js";
import { createApprovals, isLive } from "../approvals.js";
import type { Context } from "../context.js";
import { noticeFor } from "../notice.js";
import { keyOf, keysCovering, reachOf } from "./places.js";

export const BLOCKED = { destination: "blocked_destination", source: "blocked_source" } as const;

const MAX_BLOCKS = 1000;
/** Past this age a copy is renewed behind the request; past the next, before it. */
const FRESH_MS = 1000;
const STALE_MS = 3000;

/** A tenant's blocks, kept in memory so that events do not wait for the store. */
class BlockCopy {
  #ids = new Map<string, string>();
  #readAt = Number.NEGATIVE_INFINITY;
  #reading?: Promise<void>;

  constructor(
    private readonly store: Store,
    private readonly tenant: string,
  ) {}

  /** Reads after any reading that is under way, so the result includes what this process has just changed. */
  renew(): Promise<void> {
    const reading = Promise.resolve(this.#reading).then(async () => {
      // While the store is away, the last copy stays in force.
      const blocks = await this.store.listFacts("block", this.tenant, {}).catch(() => undefined);
      if (blocks) this.#ids = new Map(blocks.map(({ kind, key, id }) => [`${kind} ${key}`, id]));
      this.#readAt = performance.now();
      if (this.#reading === reading) this.#reading = undefined;
    });
    this.#reading = reading;
    return reading;
  }

  /** A function that gives the id of the block that covers a value. Undefined when there are no blocks. */
  async finder(kind: Block["kind"]): Promise<((value: string) => string | undefined) | undefined> {
    const age = performance.now() - this.#readAt;
    const reading = age > FRESH_MS ? (this.#reading ?? this.renew()) : undefined;
    if (age > STALE_MS) await reading;
    const ids = this.#ids;
    if (ids.size === 0) return undefined;
    return (value) =>
      keysCovering(value)
        .map((key) => ids.get(`${kind} ${key}`))
        .find(Boolean);
  }
}

const copies = new WeakMap<Store, Map<string, BlockCopy>>();

function copyOf({ store, tenant }: Context): BlockCopy {
  const byTenant = copies.get(store) ?? new Map<string, BlockCopy>();
  const copy = byTenant.get(tenant) ?? new BlockCopy(store, tenant);
  copies.set(store, byTenant.set(tenant, copy));
  return copy;
}

/** Forbids a call to a blocked destination, whoever asked for it. */
export async function blockOn(context: Context, destinations: readonly string[]): Promise<Concern | undefined> {
  const find = destinations.length > 0 && (await copyOf(context).finder("destination"));
  const id = find && destinations.map(find).find(Boolean);
  if (!id) return undefined;
  const reason = `An operator has blocked its destination (${id})`;
  return { category: BLOCKED.destination, score: 1, reason, weight: "forbidden" };
}

/** The blocklist for links in an answer, with the blocked destinations. */
export async function linkBlocklist(context: Context): Promise<Blocklist | undefined> {
  const { blocklist } = context.policy;
  const find = await copyOf(context).finder("destination");
  return find ? { has: (url) => find(url) !== undefined || blocklist?.has(url) === true } : blocklist;
}

/** Keeps back a read whose sender or tool is blocked, or an address or path in the call that it answers. */
export async function refusalOfSource(
  context: Context,
  step: Step,
  call: Step | undefined,
  pathOf: () => string | undefined,
): Promise<Decision | undefined> {
  const find = !isPrincipal(step) && (await copyOf(context).finder("source"));
  if (!find) return undefined;
  const addresses = call ? valuesOf(call.content).flatMap(({ address }) => address?.text ?? []) : [];
  const id = [step.from, step.tool ?? call?.tool, pathOf(), ...addresses]
    .map((name) => name && find(name))
    .find(Boolean);
  if (!id) return undefined;
  const { config } = context.policy;
  const reason = `An operator has blocked its source (${id})`;
  const findings = [{ category: BLOCKED.source, severity: "high", detector: "operator", reason }] as const;
  const decision = decide("read", { score: 1, findings, failures: [], stage: "policy" }, config, {
    adapt: () => "block",
  });
  if (decision.wouldHave) return decision;
  return { ...decision, notice: noticeFor(decision, { name: step.kind, outcome: "blocked" }, config) };
}

async function holdsCovered({ store, tenant }: Context, key: string): Promise<Hold[]> {
  const open = [
    ...(await store.listHolds(tenant, { state: "pending" })),
    ...(await store.listHolds(tenant, { state: "released" })),
  ];
  return open.filter((hold) => isLive(hold) && hold.destinations.some((each) => keysCovering(each).includes(key)));
}

/** Otherwise a user's "approve" could still send a call that was held before the block. */
async function withdrawHolds(context: Context, { id, key, by }: Block): Promise<void> {
  const approvals = createApprovals(context);
  for (const hold of await holdsCovered(context, key)) {
    await context.store.moveHold(context.tenant, hold.id, "released", "pending");
    await approvals.reject(hold.id, { by, note: `Its destination was blocked (${id})` });
  }
}

function checkedKey(value: string): string {
  const key = keyOf(value);
  if (key === "" || value.includes("[masked]"))
    throw new InputError("Give a host, URL, mail address, account, path, sender or tool, with nothing masked in it");
  return key;
}

export function createBlocks(context: Context): Blocks {
  const { store, tenant } = context;
  const record = (kind: "block" | "unblock", block: Block, by: string, note?: string): Promise<void> => {
    const said = [`${block.kind} ${block.value}`, note].filter(Boolean).join("\n");
    return store.append({ kind, tenant, session: block.session, target: block.id, by, note: said }, { durable: true });
  };
  return {
    list: () => store.listFacts("block", tenant, {}),
    async preview({ kind, value }) {
      const [key, keys] = [checkedKey(value), keysCovering(value)];
      const holds = kind === "destination" ? await holdsCovered(context, key) : [];
      const released = holds.filter(({ state }) => state === "released").length;
      const standing = await store.listFacts("block", tenant, {});
      const coveredBy = standing.find((each) => each.kind === kind && keys.includes(each.key));
      return { key, ...reachOf(value), pending: holds.length - released, released, coveredBy };
    },
    async add({ kind, value, session = "operator" }, { by, note }) {
      const key = checkedKey(value);
      const id = `bl_${hash("sha256", `${kind} ${key}`).slice(0, 20)}`;
      const standing = await store.listFacts("block", tenant, {});
      const earlier = standing.find((each) => each.id === id);
      if (earlier) return earlier;
      if (standing.length >= MAX_BLOCKS)
        throw new InputError(`There are ${MAX_BLOCKS} blocks already. Undo some, or use \`blocklist import\` for URLs`);
      const block = {
        tenant,
        id,
        session,
        kind,
        value: value.trim(),
        key,
        by,
        createdAt: Date.now(),
        expiresAt: NEVER,
      };
      await record("block", block, by, note);
      await store.putFacts("block", [block]);
      await copyOf(context).renew();
      if (kind === "destination") await withdrawHolds(context, block);
      return block;
    },
    async undo(id, { by, note }) {
      const [block] = await store.getFacts("block", tenant, [id]);
      if (!block || !(await store.deleteFact("block", tenant, id))) return false;
      await copyOf(context).renew();
      await record("unblock", block, by, note);
      return true;
    },
  };
}
