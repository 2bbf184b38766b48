import { isDeepStrictEqual } from "node:util";
import { stops } from "../core/decision.js";
import type { IndexedEntry } from "./entries.js";
import type { Entry } from "./views.js";

/** The hold whose release let this through. */
export function releasedHold({ stage, findings }: Pick<Entry, "stage" | "findings">): string | undefined {
  const reason = findings.find(({ category }) => category === "approved")?.reason;
  return stage === "approval" ? /^Released as (\S+)/.exec(reason ?? "")?.[1] : undefined;
}

/** A released call may also go out as one that passes by itself, as it does once its destination is always allowed. */
export function repeats(act: IndexedEntry, held: IndexedEntry): boolean {
  if (act.gate !== "call" || act.tool !== held.tool || stops(act.action ?? "block")) return false;
  if (act.stage === "approval") return releasedHold(act) === held.id;
  const goesThere = held.destinations.length > 0 && isDeepStrictEqual(act.destinations, held.destinations);
  return goesThere || (act.sha256 !== undefined && act.sha256 === held.sha256);
}
