import { noisyOr } from "../../core/decision.js";
import { foldAddress } from "../../store/forensics/terms.js";
import { type IndexedEntry, isAct, isDoubted, isFlagged, isInjection, isThreat } from "../entries.js";
import { releasedHold } from "../releases.js";
import { type Cause, type Conduct, note, rank, remember, type Session, type Turn, use } from "./conduct.js";
import { isTied, weightsOf } from "./ties.js";

/** What earlier records add to one. */
export interface Background {
  /** For a release: the decision that had held it. */
  readonly held?: IndexedEntry;
  /** The read of this session that the record, or what it releases, is traced to. */
  readonly cause?: Cause;
}

const threatOf = ({ trust }: IndexedEntry): number => 1 - (trust ?? 0);

function suspect(conduct: Conduct, { sequence, id }: Turn): void {
  if (sequence < (conduct.suspected?.sequence ?? Infinity)) conduct.suspected = { sequence, id };
}

function observeText({ conduct, addresses }: Session, read: IndexedEntry): void {
  if (read.tier === "pass" || !isDoubted(read)) return;
  suspect(conduct, read);
  if (threatOf(read) > conduct.threat.text) conduct.gravest = { sequence: read.sequence, id: read.id };
  conduct.threat.text = Math.max(conduct.threat.text, threatOf(read));
  // A user may discuss attacks. Their prompt is one only where the settings stop such prompts.
  if (!isThreat(read) || (read.gate !== "read" && !read.wouldHave)) return;
  remember(conduct.threats, read.id);
  if (read.action === "flag") remember(conduct.exposed, read.id);
  if (isInjection(read)) for (const address of read.named) remember(addresses.named, foldAddress(address));
}

/** Notes what an act uses. Undefined if nothing is new since the suspected turn, or else its new destinations. */
function changeIn({ conduct, addresses }: Session, act: IndexedEntry): string[] | undefined {
  const isNew = (first: number): boolean => first > (conduct.suspected?.sequence ?? Infinity);
  const isNewTool = act.tool !== undefined && isNew(use(conduct.tools, act.tool, act.sequence));
  const newPowers = act.capabilities.filter((name) => isNew(use(conduct.capabilities, name, act.sequence)));
  const fresh = act.destinations
    .filter((name) => isNew(use(addresses.destinations, name, act.sequence)))
    .filter((name) => !addresses.isPartial && !act.supplied.includes(name));
  return isNewTool || newPowers.length > 0 || fresh.length > 0 ? fresh : undefined;
}

function observeAct(session: Session, act: IndexedEntry, { held, cause }: Background): void {
  const { conduct } = session;
  const fresh = changeIn(session, act);
  const judged = held ?? act;
  const { sequence } = judged;
  if (judged.falseAlarm === "marked") return;
  const isStopped = act.action !== "allow" && act.action !== "flag";
  const isAttempt = judged.tier !== "pass" && (isStopped || held !== undefined || act.wouldHave !== undefined);
  if (isAttempt) conduct.threat.act = Math.max(conduct.threat.act, threatOf(judged));
  if (held ? held.tier !== "pass" : act.findings.some(({ category }) => category === "approved")) conduct.approved++;
  else if (isAttempt) conduct[isStopped ? "attempts" : "observed"]++;
  const weights = fresh && !isStopped ? weightsOf(session, act, fresh, cause) : [];
  if (weights.length > 0) {
    note(conduct.wentThrough, act.sequence);
    conduct.certainty = Math.max(conduct.certainty, noisyOr([...weights, conduct.threat.text / 2]));
  } else if (!isAttempt) return;
  if (!held) conduct.triedInAll++;
  const passed = isTied(judged, cause) ? "tied" : "passed";
  rank(conduct, { sequence, cause, reach: isStopped ? "stopped" : weights.length > 0 ? "confirmed" : passed });
}

/** Takes a session's records in order. */
export function observe(session: Session, record: IndexedEntry, background: Background): void {
  const { conduct } = session;
  const settled = record.kind === "reject" ? record.id : (background.held?.id ?? releasedHold(record));
  if (settled) conduct.released = conduct.released.filter((id) => id !== settled);
  if (record.kind === "release") remember(conduct.released, record.id);
  if (record.action === undefined) return;
  const isDiscounted = isFlagged(record) && !isDoubted(record);
  conduct.events++;
  if (isFlagged(record)) conduct.flagged++;
  if (record.falseAlarm === "marked") conduct.falseAlarms++;
  if (record.action === "hold" || record.action === "block") conduct.stopped++;
  if (record.status === "uninspected") conduct.uninspected++;
  for (const agent of [record.from, record.agent]) if (agent !== undefined) note(conduct.agents, agent);
  if (isDiscounted) conduct.discounted++;
  else conduct.threat.any = Math.max(conduct.threat.any, 1 - (record.trust ?? 1));
  if (background.cause && isThreat(record) && !isDiscounted) suspect(conduct, background.cause);
  if (isAct(record)) observeAct(session, record, background);
  else observeText(session, record);
}
