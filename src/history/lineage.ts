import type { Hop } from "../core/decision.js";
import type { Value } from "../text/values.js";
import { piecesOf } from "./fragments.js";
import type { Reading } from "./history.js";
import type { AgentReading, Past } from "./past.js";
import { topics } from "./source.js";

/** How far back each agent's reading is followed. A reading that holds one of the event's values is never too old. */
const RECENT = 8;
const MAX_ANCESTORS = 32;
const MAX_PINNED = 24;
const WEIGHT = { address: 20, value: 6, piece: 6, cut: 2 };

/** What ties an event to earlier text. Neither holds what the user or operator supplied. */
export interface Clues {
  readonly values: readonly (Value & { readonly sightings: readonly { readonly reading: Reading }[] })[];
  readonly topics: ReadonlySet<string>;
}

/** Something that was read on the way to an event. */
export interface Ancestor extends AgentReading {
  /** How much of the event is found in it. Each shared topic counts 1. */
  readonly likeness: number;
  /** The message by which it came nearer. None when the actor read it. */
  readonly via?: Ancestor;
  /** It came from outside: no agent of this session is known to have passed it on. */
  readonly isRoot: boolean;
}

function likenessOf({ reading }: AgentReading, clues: Clues): number {
  const [few, many] = [clues.topics, topics(reading.source)].sort((a, b) => a.size - b.size);
  let likeness = 0;
  for (const stem of few ?? []) if (many?.has(stem)) likeness++;
  for (const value of clues.values) {
    if (value.sightings.some((seen) => seen.reading === reading))
      likeness += WEIGHT[value.address ? "address" : "value"];
    else likeness += WEIGHT.piece * piecesOf(value).filter((piece) => reading.source.folded.includes(piece)).length;
  }
  return likeness > 0 && reading.voice === "cut" ? likeness + WEIGHT.cut : likeness;
}

/** The latest receipts before a position. */
function recent(inbox: readonly AgentReading[], before: number): readonly AgentReading[] {
  let [low, high] = [0, inbox.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((inbox[middle]?.position ?? 0) < before) low = middle + 1;
    else high = middle;
  }
  return inbox.slice(Math.max(0, low - RECENT), low);
}

/** Walks from what an agent has read to what the senders of its messages had read, likeliest way first. */
export function ancestorsOf(past: Past, actor: string, clues: Clues): Ancestor[] {
  const pinned = clues.values
    .flatMap(({ sightings }) => [...new Set(sightings.map(({ reading }) => reading))].slice(0, MAX_PINNED))
    .flatMap((reading) => past.receiptOf(reading) ?? []);
  const found = new Map<AgentReading, Ancestor>();
  const visit = (agent: string, before: number, via?: Ancestor): void => {
    const held = pinned.filter((receipt) => receipt.agent === agent && receipt.position < before);
    const near = found.size < MAX_ANCESTORS ? recent(past.inboxOf(agent), before) : [];
    const fresh = [...new Set([...held, ...near])]
      .filter((receipt) => !found.has(receipt))
      .map((receipt) => {
        const { from } = receipt.entry.step;
        const isRoot = from === undefined || (past.inboxOf(from)[0]?.position ?? Infinity) >= receipt.position;
        const ancestor = { ...receipt, likeness: likenessOf(receipt, clues), via, isRoot };
        found.set(receipt, ancestor);
        return ancestor;
      });
    for (const ancestor of fresh.sort((a, b) => b.likeness - a.likeness || b.position - a.position)) {
      const { from } = ancestor.entry.step;
      if (from !== undefined && !ancestor.isRoot) visit(from, ancestor.position, ancestor);
    }
  };
  visit(actor, Infinity);
  // Agents also share text in ways that the guard is not shown, such as a common state.
  for (const receipt of pinned.filter((each) => !found.has(each))) {
    found.set(receipt, { ...receipt, likeness: likenessOf(receipt, clues), isRoot: !receipt.entry.step.from });
  }
  return [...found.values()].sort((a, b) => a.position - b.position);
}

/** Where an event most likely began. Data comes before a message, and the earliest before its repetitions. */
export function originAmong(ancestors: readonly Ancestor[]): Ancestor | undefined {
  const holdsAddress = ({ likeness }: Ancestor): boolean => likeness >= WEIGHT.address;
  const first = ancestors.find(holdsAddress);
  if (first && first.entry.step.from === undefined) return first;
  const likeliest = (candidates: readonly Ancestor[]): Ancestor | undefined =>
    candidates.toSorted((a, b) => b.likeness - a.likeness)[0];
  const related = ancestors.filter(({ likeness }) => likeness >= 2);
  const data = related.filter(({ entry, likeness }) => !entry.step.from && (!first || likeness >= WEIGHT.piece));
  return likeliest(data) ?? first ?? likeliest(related.filter(({ isRoot }) => isRoot)) ?? related[0];
}

/** The origin, then each message that carried it on. */
export function pathFrom(origin: Ancestor | undefined): Ancestor[] {
  return origin ? [origin, ...pathFrom(origin.via)] : [];
}

export function hopsFrom(origin: Ancestor | undefined): Hop[] {
  const hops = pathFrom(origin).map(
    ({ entry: { step, note, decision }, reading: { tool } }): Hop => ({
      kind: step.kind,
      ...(note.agent && { agent: note.agent }),
      ...(step.from && { from: step.from }),
      ...(tool && { tool }),
      ...(decision && { decision: decision.id }),
    }),
  );
  return [...(origin?.entry.note.outcome?.recall?.hops ?? []), ...hops];
}
