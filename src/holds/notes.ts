import type { Hold, Outcome } from "../core/store.js";
import type { Entry } from "../history/history.js";
import { decide, NOTHING_FOUND } from "../policy/decide.js";
import { hasVoice } from "./answers/turn.js";
import type { Context } from "./context.js";
import { markOf } from "./notice.js";
import { noteOn } from "./quarantine.js";

/** What the agent is told of a call that an operator rejected. */
export function rejectionOf(hold: Hold): string {
  const note = noteOn(hold);
  const mark = markOf({ outcome: "rejected", subject: hold.tool, id: hold.id });
  return `${mark} An operator rejected this call, and it did not run.${note ? ` Their note: ${note}` : ""}`;
}

const keyOf = ({ key }: Entry, session: string): string => `${key}/note/${session}`;

/**
 * The operators' notes for a model, by the step that each follows. A new one goes after the newest step, which a provider
 * that keeps the history does not have yet. Like a redaction, it then repeats there on every turn.
 */
export async function notesIn(
  { store, tenant, policy }: Context,
  whose: string,
  entries: readonly Entry[],
  holds: readonly Hold[],
): Promise<Map<Entry, string>> {
  const first = entries.findIndex((entry) => hasVoice(entry, "notice"));
  if (first < 0) return new Map();
  const carriers = entries
    .slice(first)
    .filter(({ step }) => ["prompt", "tool_result"].includes(step.kind) && !step.perRequest && !step.unreadable);
  const stored = await store.getOutcomes(
    tenant,
    carriers.map((entry) => keyOf(entry, whose)),
  );
  const told = [...stored.values()].map(({ suffix }) => suffix).join();
  const fresh = holds.filter((hold) => noteOn(hold) && !told.includes(hold.id));
  const answeredAt = entries.findLastIndex(({ step }) => step.kind === "output" || step.kind === "tool_call");
  const last = carriers.findLast(({ step }) => typeof step.content === "string");
  if (fresh.length > 0 && last && entries.indexOf(last) > answeredAt) {
    const suffix = fresh.map((hold) => `\n\n${rejectionOf(hold)}`).join("");
    const outcome: Outcome = { decision: decide("read", NOTHING_FOUND, policy.config), cuts: [], marker: "", suffix };
    stored.set(keyOf(last, whose), await store.putOutcome(tenant, keyOf(last, whose), outcome, { durable: true }));
  }
  return new Map(
    carriers.flatMap((entry) => {
      const suffix = stored.get(keyOf(entry, whose))?.suffix;
      return suffix ? [[entry, suffix] as const] : [];
    }),
  );
}
