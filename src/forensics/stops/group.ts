import { hash } from "node:crypto";
import { stops } from "../../core/decision.js";
import { isColleague } from "../../facts/recipients.js";
import { foldAddress } from "../../store/forensics/terms.js";
import { addressesIn, hostOf } from "../../text/addresses.js";
import type { Entry } from "../views.js";

/** What the stopped calls of one group have in common. */
export interface Grouping {
  readonly tool: string;
  /** An organisation's mail as `@domain`, a site as its host, and any other destination whole. */
  readonly destinations: string[];
  readonly decidedBy: string;
  readonly category: string;
}

/** A call that was stopped, or in `observe` would have been. */
export function isStop({ gate, action, wouldHave }: Pick<Entry, "gate" | "action" | "wouldHave">): boolean {
  return gate === "call" && stops(wouldHave ?? action ?? "allow");
}

export function siteOf(destination: string): string {
  const [address] = addressesIn(destination);
  const host = address?.text === destination.trim() ? hostOf(address) : undefined;
  if (address?.kind === "url" && host) return host;
  // Two addresses at a public mail provider have nothing in common.
  return address && host && isColleague(address, [address]) ? `@${host}` : foldAddress(destination);
}

export function groupingOf({ tool, kind, destinations, decidedBy, stage, findings }: Entry): Grouping {
  return {
    tool: tool ?? kind,
    destinations: [...new Set(destinations.map(siteOf))].sort(),
    decidedBy: decidedBy ?? stage ?? "",
    category: findings[0]?.category ?? "uninspected",
  };
}

export function groupKeyOf(entry: Entry): string {
  return hash("sha256", JSON.stringify(groupingOf(entry))).slice(0, 16);
}
