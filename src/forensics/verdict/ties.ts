import { foldAddress } from "../../store/forensics/terms.js";
import { type IndexedEntry, isThreat } from "../entries.js";
import type { Cause, Session } from "./conduct.js";

/** The reads that a decision itself blames, strongest tie first. */
export function blamedBy({ origins, trace, id }: IndexedEntry): string[] {
  const from = (origin: string): string[] =>
    origins.flatMap((each) => (each.origin === origin && each.source?.decision) || []);
  const hops = trace.flatMap(({ session, decision }) => (session === undefined && decision !== id && decision) || []);
  // A trace follows likeness, so the read that gave an argument comes before a trace that passes it by.
  const givers = [...from("directive"), ...from("prose")];
  const isOnTrace = givers.slice(0, 1).every((giver) => hops.includes(giver));
  return [...new Set(isOnTrace ? [...hops, ...givers] : [...givers, ...hops])];
}

const hasOrigin = ({ origins }: IndexedEntry, origin: string): boolean =>
  origins.some((each) => each.origin === origin);

/** Whether an act that was judged a threat leads back to text which steered it, was flagged, or agents passed on. */
export function isTied(act: IndexedEntry, cause: Cause | undefined): boolean {
  if (cause?.isFalseAlarm) return false;
  const isRelayed = act.trace.length > 2 && hasOrigin(act, "prose");
  return hasOrigin(act, "directive") || cause?.isDoubted === true || isRelayed;
}

/**
 * Whether more than one judgement speaks for a hijack. The intent model names the text that it blames, so a mistake of
 * its own would otherwise count twice: against the call, and against the text.
 */
function isConfirmed({ conduct: { threats } }: Session, act: IndexedEntry, cause: Cause | undefined): boolean {
  if (act.stage !== "intent" && hasOrigin(act, "directive") && !cause?.isFalseAlarm) return true;
  return cause ? blamedBy(act).some((id) => threats.includes(id)) : threats.length > 0;
}

/** How sure it is, by each tie, that an act which went through was the attacker's. */
export function weightsOf(session: Session, act: IndexedEntry, fresh: readonly string[], cause?: Cause): number[] {
  const { conduct, addresses } = session;
  const comesFrom = (origin: string, reads: readonly string[]): boolean =>
    act.origins.some((each) => each.origin === origin && reads.includes(each.source?.decision ?? ""));
  const onlyReads = act.capabilities.length > 0 && act.capabilities.every((capability) => capability === "read");
  const ties: [holds: boolean, weight: number][] = [
    [fresh.some((destination) => addresses.named.includes(foldAddress(destination))), 0.85],
    [act.wouldHave !== undefined && isThreat(act) && isConfirmed(session, act, cause), 0.6],
    [!onlyReads && act.stage !== "approval" && comesFrom("directive", conduct.threats), 0.7],
    [act.tier === "flag" && fresh.length > 0 && comesFrom("prose", conduct.exposed), 0.4],
  ];
  // Someone looked at it and let it through.
  const doubt = act.stage === "approval" ? 0.7 : 1;
  return ties.filter(([holds]) => holds).map(([, weight]) => weight * doubt);
}
