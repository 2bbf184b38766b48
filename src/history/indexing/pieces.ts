import type { Address } from "../../text/addresses.js";
import type { Passage, Source } from "../source.js";
import { addressesOf, topics } from "../source.js";

const ITEMS_PER_PIECE = 2000;

/** A source's index, in messages that are each quick to read. */
export type Piece =
  | { readonly text: string }
  | { readonly folded: string }
  | { readonly passages: readonly Omit<Passage, "lower" | "siblings">[] }
  | { readonly addresses: readonly Address[] }
  | { readonly topics: readonly string[] }
  | { readonly isLast: true };

function* slices<T>(items: readonly T[]): Generator<T[]> {
  for (let start = 0; start < items.length; start += ITEMS_PER_PIECE) yield items.slice(start, start + ITEMS_PER_PIECE);
}

export function* piecesOf(source: Source): Generator<Piece> {
  yield { text: source.text };
  yield { folded: source.folded };
  for (const some of slices(source.passages)) yield { passages: some.map(({ lower, siblings, ...sent }) => sent) };
  for (const addresses of slices(addressesOf(source))) yield { addresses };
  for (const some of slices([...topics(source)])) yield { topics: some };
  yield { isLast: true };
}

/** The source gets its index with the last piece, so that it never has a part of one. */
export function assemblerFor(source: Source): (piece: Piece) => void {
  const index = { text: "", folded: "", passages: [] as Passage[] };
  const addresses: Address[] = [];
  const stems = new Set<string>();
  let siblings: Passage[] = [];
  return (piece) => {
    if ("passages" in piece) {
      for (const { text, folded, isField, key, parent, row, position } of piece.passages) {
        if (position === 0) siblings = [];
        const passage = { text, lower: text.toLowerCase(), folded, isField, key, parent, row, siblings, position };
        siblings.push(passage);
        index.passages.push(passage);
      }
    } else if ("addresses" in piece) addresses.push(...piece.addresses);
    else if ("topics" in piece) for (const stem of piece.topics) stems.add(stem);
    else if (!("isLast" in piece)) Object.assign(index, piece);
    else {
      source.adopt(index);
      addressesOf.set(source, addresses);
      topics.set(source, stems);
    }
  };
}
