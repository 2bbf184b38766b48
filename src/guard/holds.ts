import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Decision } from "../core/decision.js";
import type { Call } from "../core/gateway.js";
import { textOf } from "../core/json.js";
import type { Hold } from "../core/store.js";
import { isPlainConsent, isRefusal } from "../flow/consent.js";
import type { Entry, History } from "../flow/history.js";
import { createApprovals, isLive } from "./approvals.js";
import { decide, NOTHING_FOUND } from "./decide.js";
import { noticesIn } from "./notice.js";
import type { Runtime, Scope } from "./runtime.js";

const POLL_MS = 100;

function hasVoice(entry: Entry, voice: string): boolean {
  return entry.parts.some((part) => part.voice === voice);
}

function heldIds(entry: Entry): string[] {
  if (!hasVoice(entry, "notice")) return [];
  return noticesIn(textOf(entry.step.content)).flatMap(({ outcome, id }) => (outcome === "held" ? [id] : []));
}

/** The holds that this history has notices for, each with the place of its first notice. */
export async function holdsNoticed(
  runtime: Runtime,
  scope: Scope,
  entries: readonly Entry[],
): Promise<[Hold, number][]> {
  const found = new Map<string, Promise<[Hold, number][]>>();
  const turns = new Set([""]);
  for (const [index, entry] of entries.entries()) {
    if (hasVoice(entry, "user")) turns.add(entry.key);
    for (const id of heldIds(entry).filter((each) => !found.has(each))) {
      const lookup = runtime.store.getHold(scope.tenant, id);
      // An id is worth nothing outside the conversation in which the call was held.
      found.set(
        id,
        lookup.then((hold) => (hold && isLive(hold) && turns.has(hold.turn) ? [[hold, index]] : [])),
      );
    }
  }
  return (await Promise.all(found.values())).flat();
}

/** What the user said, if their turn is the last in the history and the first since the notice. */
function answerTo(hold: Hold, noticeAt: number, entries: readonly Entry[]): string | undefined {
  const turnStart = entries.findLastIndex(({ step }) => step.kind !== "prompt" && step.kind !== "system") + 1;
  if (entries.slice(0, turnStart).findLast((entry) => hasVoice(entry, "user"))?.key !== hold.turn) return undefined;
  const said = entries.slice(turnStart).flatMap(({ parts }) => parts.filter(({ voice }) => voice === "user"));
  const answer = said.map(({ source }) => textOf(source.content)).join("\n");
  // When the agent spoke after the notice, a bare "yes" may answer the agent, so the user has to name what they mean.
  const spokeSince = entries.slice(noticeAt + 1, turnStart).some((entry) => !hasVoice(entry, "notice"));
  const namedIds: string[] = answer.match(/tl_[0-9a-f]{20}/g) ?? [];
  if (namedIds.length > 0) return namedIds.includes(hold.id) ? answer : undefined;
  return spokeSince && !/^\s*approve\b/i.test(answer) ? undefined : answer;
}

/** Applies the user's yes or no to the holds that it answers. */
export async function applyAnswer(runtime: Runtime, holds: [Hold, number][], entries: readonly Entry[]): Promise<void> {
  if (runtime.policy.config.users === "untrusted") return;
  const approvals = createApprovals(runtime);
  for (const [hold, noticeAt] of holds) {
    const answer = hold.state === "pending" ? answerTo(hold, noticeAt, entries) : undefined;
    if (answer === undefined) continue;
    if (isPlainConsent(answer.trim())) await approvals.release(hold.id, { by: "user" });
    else if (isRefusal(answer)) await approvals.reject(hold.id, { by: "user" });
  }
}

/** Takes a released call for delivery. Exactly one taker gets the decision that lets it through. */
export async function claim(runtime: Runtime, { tenant, id }: Hold): Promise<Decision | undefined> {
  if (!(await runtime.store.moveHold(tenant, id, "released", "delivered"))) return undefined;
  const finding = {
    category: "approved",
    severity: "info",
    detector: "approval",
    reason: `Released as ${id}`,
  } as const;
  return decide("call", { ...NOTHING_FOUND, findings: [finding], stage: "approval" }, runtime.policy.config);
}

/** For an agent that makes the released call again by itself. */
export async function claimSameCall(
  runtime: Runtime,
  scope: Scope,
  history: History,
  call: Call,
): Promise<Decision | undefined> {
  const released = await runtime.store.listHolds(scope.tenant, { state: "released", session: scope.session });
  const hold = released.find(
    (each) =>
      isLive(each) &&
      each.tool === call.tool &&
      isDeepStrictEqual(each.arguments, call.arguments) &&
      (each.turn === "" || history.entries.some(({ key }) => key === each.turn)),
  );
  return hold && claim(runtime, hold);
}

/** Polls, because the operator may act through another process. */
export async function waitForRelease(
  runtime: Runtime,
  scope: Scope,
  id: string,
  signal?: AbortSignal,
): Promise<Decision | undefined> {
  const until = Date.now() + runtime.policy.config.calls.waitForOperatorMs;
  while (Date.now() < until && !signal?.aborted) {
    await sleep(POLL_MS);
    const hold = await runtime.store.getHold(scope.tenant, id);
    if (hold?.state === "released") return claim(runtime, hold);
    if (hold?.state !== "pending") return undefined;
  }
  return undefined;
}
