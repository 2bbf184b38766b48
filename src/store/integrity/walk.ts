import { setImmediate as nextTurn } from "node:timers/promises";
import type { Database } from "../database/database.js";
import { GENESIS } from "../record/chain.js";
import { boundsOf } from "./bounds.js";
import { type Link, pageReader, RECORDS_PER_PAGE } from "./pages.js";

export interface Fault {
  readonly sequence: number;
  readonly reason: string;
}

export interface End {
  readonly sequence: number;
  readonly hash: string;
}

export interface Progress {
  /** How many records were found sound. */
  records: number;
  /** How many older ones retention has removed. */
  pruned: number;
  /** How many checkpoints were found to match. */
  checkpoints: number;
}

/** The hashes that checkpoints give, by sequence. Two that differ cannot both be right. */
export type Pins = ReadonlyMap<number, ReadonlySet<string>>;

interface Walking {
  readonly pins?: Pins;
  /** An end up to which the chain is known to be sound. */
  readonly from?: End;
  /** Ends the walk early, with no fault. */
  readonly signal?: AbortSignal;
}

function checkLink(link: Link, last: End): string | undefined {
  if (link.sequence !== last.sequence + 1) return "the record is missing";
  if (link.previous !== last.hash) return "the record is out of order, or the one before it was replaced";
  if (!link.hasSoundColumns) return "the record was edited";
  return link.hasSoundContent ? undefined : "the record's content no longer matches its hash";
}

/** A chain cut short is still a chain, so its end is compared with the head noted at the last write. */
function checkEnd(end: End, head: End = GENESIS): Fault | undefined {
  if (end.sequence < head.sequence) return { sequence: end.sequence + 1, reason: "the record is missing" };
  if (end.sequence > head.sequence)
    return { sequence: head.sequence + 1, reason: "the record lies past the chain's noted end" };
  return end.hash === head.hash ? undefined : { sequence: end.sequence, reason: "the record was replaced" };
}

function checkPinsAtEnd(end: End, pins: Pins, matched: number): Fault | undefined {
  const newest = [...pins.keys()].reduce((a, b) => Math.max(a, b), 0);
  if (newest > end.sequence)
    return { sequence: end.sequence + 1, reason: `the end was cut off: a checkpoint names record ${newest}` };
  // Anyone who can write the database can also feign retention, to be rid of a checkpoint.
  if (newest === 0 || matched > 0) return undefined;
  return { sequence: newest, reason: "the newest checkpoint's record is gone, and the chain says retention took it" };
}

/**
 * Checks one chain, a page at a time, and returns its first fault. Each page is a transaction of its own, so a gateway
 * goes on writing and pruning meanwhile. `tenant` is as stored.
 */
export async function walkChain(
  database: Database,
  tenant: string,
  progress: Progress,
  { pins = new Map(), from, signal }: Walking = {},
): Promise<Fault | undefined> {
  const { dialect } = database;
  const readPage = await database.read((queries) => pageReader(queries, dialect));
  const matchedBefore = progress.checkpoints;
  const checkPin = ({ sequence, hash }: End): Fault | undefined => {
    const hashes = pins.get(sequence);
    if (!hashes) return undefined;
    if (hashes.size > 1 || !hashes.has(hash))
      return { sequence, reason: "this record or an earlier one was rewritten: a checkpoint gives another hash" };
    progress.checkpoints++;
    return undefined;
  };

  let last: End = from ?? GENESIS;
  for (let after = from?.sequence ?? Number.MIN_SAFE_INTEGER; !signal?.aborted; after = last.sequence) {
    const { links, head, lowest, pruned } = await database.read(async (queries) => ({
      links: await readPage(queries, tenant, after),
      ...(await boundsOf(queries, dialect, tenant)),
    }));
    const [first] = links;
    if (first?.sequence === lowest && lowest > last.sequence + 1 && pruned > last.sequence) {
      if (lowest > pruned + 1) return { sequence: pruned + 1, reason: "the record is missing" };
      progress.pruned += lowest - 1 - last.sequence;
      last = { sequence: lowest - 1, hash: first.previous };
      const fault = checkPin(last);
      if (fault) return fault;
    }
    for (const link of links) {
      const reason = checkLink(link, last);
      const fault = reason ? { sequence: last.sequence + 1, reason } : checkPin(link);
      if (fault) return fault;
      last = link;
      progress.records++;
    }
    if (links.length < RECORDS_PER_PAGE)
      return checkEnd(last, head) ?? checkPinsAtEnd(last, pins, progress.checkpoints - matchedBefore);
    await nextTurn();
  }
  return undefined;
}
