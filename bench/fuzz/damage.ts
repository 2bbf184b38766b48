import fc from "fast-check";
import { isObject, type Json } from "../../src/core/json.js";

/** Values of the wrong type or range, and one that cannot be turned into a string. */
const JUNK: readonly Json[] = [null, 0, 1, 2, -1, 1e21, "0", "1", "", "x", true, [], {}, [null], [[]], { toString: 1 }];

type Change = readonly [kind: "drop" | "repeat" | "move" | "junk" | "omit" | "graft", first: number, second: number];

const anywhere = fc.noBias(fc.nat(9999));
export const changes: fc.Arbitrary<Change[]> = fc.array(
  fc.tuple(fc.constantFrom("drop", "repeat", "move", "junk", "omit", "graft"), anywhere, anywhere),
  { minLength: 1, maxLength: 4 },
);

const childrenOf = (value: Json): readonly Json[] =>
  isObject(value) ? Object.values(value) : Array.isArray(value) ? value : [];
const nodesOf = (value: Json): Json[] => childrenOf(value).flatMap((child) => [child, ...nodesOf(child)]);

/** With one node below the root replaced, or left out. */
function withNode(value: Json, position: number, replacement: Json | undefined): Json {
  let left = position % Math.max(1, nodesOf(value).length);
  return JSON.parse(JSON.stringify(value, (key, node) => (key !== "" && left-- === 0 ? replacement : node)));
}

/** Loses, repeats and reorders messages, and changes what is in them. */
export function damaged(messages: readonly Json[], list: readonly Change[]): Json[] {
  const result = [...messages];
  for (const [kind, first, second] of list) {
    const [from, to] = [first % result.length, second % result.length];
    const message = result[from];
    if (message === undefined) break;
    if (kind === "drop" || kind === "move") result.splice(from, 1);
    if (kind === "repeat" || kind === "move") result.splice(to, 0, message);
    if (kind === "junk") result[from] = withNode(message, second, JUNK[(first >> 4) % JUNK.length]);
    if (kind === "omit") result[from] = withNode(message, second, undefined);
    const other = result[to];
    if (kind === "graft" && isObject(message) && isObject(other)) result[from] = { ...other, ...message };
  }
  return result;
}

const RUBBISH = ["\n", "\n\n", "\r", "\0", "\ufeff", "data: ", "data: [DONE]\n\n", ": ", '"', "{", "<html>", "\\"];

/** Rubbish to put among the bytes, or without any the place where they end. */
type Wear = readonly [place: number, rubbish: string | Uint8Array | null] | null;
const HALF = { freq: 2, nil: null };

const rubbish: fc.Arbitrary<string | Uint8Array> = fc.oneof(
  fc.constantFrom(...RUBBISH),
  fc.uint8Array({ maxLength: 4 }),
);
export const wears: fc.Arbitrary<Wear> = fc.option(fc.tuple(anywhere, fc.option(rubbish, HALF)), HALF);

export function worn(bytes: Buffer, wear: Wear): Buffer {
  if (!wear) return bytes;
  const [place, added] = wear;
  const at = place % (bytes.length + 1);
  return Buffer.concat([bytes.subarray(0, at), ...(added === null ? [] : [Buffer.from(added), bytes.subarray(at)])]);
}

/** The lengths of pieces, used again and again until the input ends. */
export const lengths = fc.array(fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 200 })), {
  minLength: 1,
  maxLength: 5,
});

export function cut<T extends { length: number; slice(start: number, end: number): T }>(
  whole: T,
  sizes: readonly number[],
): T[] {
  const pieces: T[] = [];
  for (let at = 0; at < whole.length; at += pieces.at(-1)?.length ?? 1)
    pieces.push(whole.slice(at, at + (sizes[pieces.length % sizes.length] ?? 1)));
  return pieces;
}
