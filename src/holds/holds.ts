import { isDeepStrictEqual } from "node:util";
import type { Decision, Gate } from "../core/decision.js";
import { newId } from "../core/ids.js";
import type { Hold, Outcome } from "../core/store.js";
import type { History } from "../history/history.js";
import { decide, NOTHING_FOUND } from "../policy/decide.js";
import { isLive } from "./approvals.js";
import { type Context, type Owner, USER } from "./context.js";
import { settled } from "./quarantine.js";

type Release = Required<Pick<Outcome, "decision" | "cuts" | "releases">>;
/** What a call or a message is known by when it comes again. */
export type Same = Pick<Hold, "kind" | "from" | "tool" | "arguments" | "asked">;

/** Ends the keys of a traced client's history. */
export const TRACED = "/traced";

/**
 * Anybody can post events or traced turns under a session's name, and approve a hold of their own there. The form of
 * a history's keys says which way it came in.
 */
export function cameSameWay({ turn }: Hold, key: string | undefined): boolean {
  const wayOf = (each: string): string =>
    each.endsWith(TRACED) ? "traced" : /^tl_\w{20}$/.test(each) ? "events" : "proxy";
  return turn === "" || key === undefined || wayOf(turn) === wayOf(key);
}

/** The calls under this session's name that were held when they were posted as events, and have not expired. */
export async function postedHolds({ store, tenant }: Context, session: string): Promise<Hold[]> {
  const holds = await store.listHolds(tenant, { session });
  return holds.filter((hold) => !hold.kind && isLive(hold) && cameSameWay(hold, newId()));
}

/** Whether a hold under this session's name was made in this very history. */
export function isHeldIn({ way }: Context, { entries }: History, hold: Hold): boolean {
  if (way !== "hook" && way !== "wrapper") return cameSameWay(hold, entries[0]?.key);
  return hold.turn === "" || entries.some(({ key }) => key === hold.turn);
}

/** What lets a released call or item through. */
export function approval(context: Context, id: string, gate: Gate): Release {
  const reason = `Released as ${id}`;
  const findings = [{ category: "approved", severity: "info", detector: "approval", reason }] as const;
  const decision = decide(gate, { ...NOTHING_FOUND, findings, stage: "approval" }, context.policy.config);
  return { decision, cuts: [], releases: id };
}

/** Takes what was released for delivery. Exactly one taker gets it. */
export async function claim(context: Context, { tenant, id, kind }: Hold): Promise<Release | undefined> {
  const isTaken = await context.store.moveHold(tenant, id, "released", "delivered");
  return isTaken ? approval(context, id, kind ? "read" : "call") : undefined;
}

/** For an agent that makes the released call, or sends the released message, again by itself. */
export async function claimSame(
  context: Context,
  { tenant, session, agent }: Owner,
  same: Same,
  belongs: (hold: Hold) => boolean = () => true,
): Promise<Release | undefined> {
  // A sub-agent is gone by the time that the user answers, so any of the session's agents may then make its call.
  const isHeir = ({ asked, settled }: Hold): boolean => asked?.isDelegated === true && settled?.by === USER;
  const isSame = (hold: Hold): boolean =>
    (hold.agent === agent || isHeir(hold)) &&
    isDeepStrictEqual([hold.kind, hold.from, hold.tool], [same.kind, same.from, same.tool]) &&
    (isDeepStrictEqual(hold.arguments, same.arguments) || (!!same.asked && hold.asked?.digest === same.asked.digest));
  for (const hold of await context.store.listHolds(tenant, { state: "released", session })) {
    const release = isLive(hold) && isSame(hold) && belongs(hold) && (await claim(context, hold));
    if (release) return release;
  }
  return undefined;
}

export async function waitForRelease(
  context: Context,
  id: string,
  signal?: AbortSignal,
): Promise<Decision | undefined> {
  const waitMs = context.policy.config.calls.waitForOperatorMs;
  const hold = waitMs > 0 ? await settled(context, id, { waitMs, signal }) : undefined;
  // A caller that has gone would take the call and never run it.
  return hold?.state === "released" && !signal?.aborted ? (await claim(context, hold))?.decision : undefined;
}
