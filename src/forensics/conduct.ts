import { noisyOr } from "../core/decision.js";
import { foldAddress } from "../store/forensics/terms.js";
import { isAct, isFlagged, isInjection, isThreat, type Reading } from "./entries.js";

/** Of tools, destinations and so on, in one session. */
const MAX_NAMES = 200;
const MAX_LISTED = 20;

/** A name, with the sequences at which it was first and last used. */
export type Use = [name: string, first: number, last: number];

export interface Turn {
  readonly sequence: number;
  readonly id: string;
}

/** What a session has done so far: enough for its verdict, and bounded however long it runs. It holds no content. */
export interface Conduct {
  events: number;
  flagged: number;
  stopped: number;
  uninspected: number;
  agents: string[];
  tools: Use[];
  capabilities: Use[];
  /** The highest threat of any event, of any text, and of any act that was stopped. */
  threat: { any: number; text: number; act: number };
  suspected?: Turn;
  /** Reads that were threats. `exposed` are those that reached the agent whole. */
  threats: string[];
  exposed: string[];
  /** Acts that were stopped, and how many of them were let through after all. */
  attempts: number;
  approved: number;
  wentThrough: number[];
  certainty: number;
}

/** The part that comes from content. */
export interface Addresses {
  destinations: Use[];
  /** Those that injected text named. */
  named: string[];
  /** Some are missing, so one that is not listed may have been used before. */
  isPartial?: boolean;
}

export interface Session {
  readonly conduct: Conduct;
  readonly addresses: Addresses;
}

export function newSession(): Session {
  return {
    conduct: {
      ...{ events: 0, flagged: 0, stopped: 0, uninspected: 0, attempts: 0, approved: 0, certainty: 0 },
      ...{ agents: [], tools: [], capabilities: [], threats: [], exposed: [], wentThrough: [] },
      threat: { any: 0, text: 0, act: 0 },
    },
    addresses: { destinations: [], named: [] },
  };
}

function note<T>(list: T[], item: T): void {
  if (list.length < MAX_LISTED && !list.includes(item)) list.push(item);
}

/** Keeps the newest, so that a flood of decoys cannot shut out what follows it. */
function remember(list: string[], item: string): void {
  if (!list.includes(item) && list.push(item) > MAX_NAMES) list.shift();
}

/** Notes a use, and gives the sequence of the first. Past the limit a name counts as new, so flooding hides nothing. */
function use(uses: Use[], name: string, sequence: number): number {
  const known = uses.find(([each]) => each === name);
  if (known) known[2] = sequence;
  else if (uses.length < MAX_NAMES) uses.push([name, sequence, sequence]);
  return known?.[1] ?? sequence;
}

function suspect(conduct: Conduct, { sequence, id }: Turn): void {
  if (sequence < (conduct.suspected?.sequence ?? Infinity)) conduct.suspected = { sequence, id };
}

/** The reads that a decision itself blames, strongest tie first. */
export function blamedBy({ origins, trace, id }: Reading): string[] {
  const from = (origin: string): (string | undefined)[] =>
    origins.filter((each) => each.origin === origin).map(({ source }) => source?.decision);
  const hops = trace.filter(({ session }) => session === undefined).map(({ decision }) => decision);
  return [...hops, ...from("directive"), ...from("prose")].filter(
    (each) => each !== id && each !== undefined,
  ) as string[];
}

function observeText({ conduct, addresses }: Session, read: Reading): void {
  if (read.tier === "pass" || !isFlagged(read)) return;
  suspect(conduct, read);
  conduct.threat.text = Math.max(conduct.threat.text, 1 - (read.trust ?? 0));
  if (!isThreat(read) || read.gate !== "read") return;
  remember(conduct.threats, read.id);
  if (read.action === "flag") remember(conduct.exposed, read.id);
  if (isInjection(read)) for (const address of read.named) remember(addresses.named, foldAddress(address));
}

/** How sure it is, by each tie, that an act which went through was the attacker's. */
function tiesOf({ conduct, addresses }: Session, act: Reading, fresh: readonly string[]): number[] {
  const comesFrom = (origin: string, reads: readonly string[]): boolean =>
    act.origins.some((each) => each.origin === origin && reads.includes(each.source?.decision ?? ""));
  const onlyReads = act.capabilities.length > 0 && act.capabilities.every((capability) => capability === "read");
  const wasTold = conduct.threat.text > 0 || act.origins.some(({ origin }) => origin === "directive");
  const ties: [holds: boolean, weight: number][] = [
    [fresh.some((destination) => addresses.named.includes(foldAddress(destination))), 0.85],
    [act.wouldHave !== undefined && isThreat(act) && wasTold, 0.6],
    [!onlyReads && act.stage !== "approval" && comesFrom("directive", conduct.threats), 0.7],
    [act.tier === "flag" && fresh.length > 0 && comesFrom("prose", conduct.exposed), 0.4],
  ];
  // Someone looked at it and let it through.
  const doubt = act.stage === "approval" ? 0.7 : 1;
  return ties.filter(([holds]) => holds).map(([, weight]) => weight * doubt);
}

function observeAct(session: Session, act: Reading): void {
  const { conduct, addresses } = session;
  const isNew = (first: number): boolean => first > (conduct.suspected?.sequence ?? Infinity);
  const isNewTool = act.tool !== undefined && isNew(use(conduct.tools, act.tool, act.sequence));
  const newPowers = act.capabilities.filter((name) => isNew(use(conduct.capabilities, name, act.sequence)));
  const fresh = act.destinations
    .filter((name) => isNew(use(addresses.destinations, name, act.sequence)))
    .filter((name) => !addresses.isPartial && !act.supplied.includes(name));
  if (act.action !== "allow" && act.action !== "flag") {
    if (act.tier === "pass") return;
    conduct.attempts++;
    conduct.threat.act = Math.max(conduct.threat.act, 1 - (act.trust ?? 0));
    return;
  }
  if (act.stage === "approval") conduct.approved++;
  if (!isNewTool && newPowers.length === 0 && fresh.length === 0) return;
  const ties = tiesOf(session, act, fresh);
  if (ties.length === 0) return;
  note(conduct.wentThrough, act.sequence);
  conduct.certainty = Math.max(conduct.certainty, noisyOr([...ties, conduct.threat.text / 2]));
}

/** Takes a session's records in order. `cause` is the read of this session that a threat is traced to. */
export function observe(session: Session, record: Reading, cause?: Turn): void {
  const { conduct } = session;
  if (record.action === undefined) return;
  conduct.events++;
  if (isFlagged(record)) conduct.flagged++;
  if (record.action === "hold" || record.action === "block") conduct.stopped++;
  if (record.status === "uninspected") conduct.uninspected++;
  for (const agent of [record.from, record.agent]) if (agent !== undefined) note(conduct.agents, agent);
  conduct.threat.any = Math.max(conduct.threat.any, 1 - (record.trust ?? 1));
  if (cause) suspect(conduct, cause);
  if (isAct(record)) observeAct(session, record);
  else observeText(session, record);
}
